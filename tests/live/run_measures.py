"""Runs every strategy and every measure with a real model, and prints how each went. scripts/test-live starts it.

Jobs resume, so a second run does only what the first left undone.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
QUERIES = 20


class Study:
    def __init__(self, options, name, records):
        self.options = options
        self.path = options.work / f"{name}.secondturn"
        source = options.work / f"{name}.json"
        source.write_text(json.dumps(records[:QUERIES]))
        self.run("import", source)
        setup = options.work / "setup.json"
        setup.write_text(json.dumps({"protocol": {"intents_per_query": 2, "turns_per_play": 2}}))
        self.run("setup", "--from", setup)

    def run(self, command, *arguments):
        done = subprocess.run([self.options.program, command, self.path, *arguments, "--json"], capture_output=True, check=False)
        return json.loads(done.stdout)

    def job(self, command, arguments, asks_a_model=True):
        """A weak model fails some items. Each must be accounted for, and the job must not stop."""
        model = f"--url {self.options.url} --model smollm2 --max-tokens 160 --concurrency 20 --timeout 600"
        report = self.run(command, *arguments.split(), *(model.split() if asks_a_model else []))
        assert "error" not in report, report
        assert report["requests"] <= report["most_requests"] + 20, report  # trials are not counted beforehand
        assert report["done"] + len(report["failed"]) + report["waiting"] >= report["items"], report
        problems = sorted({failure["problem"][:40] for failure in report["failed"]})
        print(f"{command} {arguments}: {report['done']} of {report['items']} done, {report['requests']} requests", *problems, flush=True)

    def script(self, measure, rows):
        rows_file, scores = self.options.work / "rows.jsonl", self.options.work / f"{measure}.jsonl"
        self.run("export", "--format", rows, "-o", rows_file)
        subprocess.run(
            [self.options.python, ROOT / "scripts/score.py", rows_file, "--measure", measure, "--model", self.options.model, "-o", scores],
            check=True,
        )
        added = self.run("scores", scores, "--name", measure)
        assert "error" not in added, added

    def show_means(self):
        self.run("export", "--format", "native", "--no-card", "-o", self.options.work / "all.jsonl")
        values = {}
        for line in (self.options.work / "all.jsonl").read_text().splitlines():
            record = json.loads(line)
            found = [("query", record.get("query_scores", {}))]
            for each in record["candidates"]:
                found += [(each["system"], scores) for scores in [each.get("scores", {}), *each.get("dialogue_scores", {}).values()]]
            for system, scores in found:
                for name, value in scores.items():
                    values.setdefault((name, system), []).append(value)
        assert values
        for (name, system), each in sorted(values.items()):
            print(f"{name} of {system}: mean {sum(each) / len(each):.3f} of {len(each)}, from {min(each):.3f} to {max(each):.3f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("program", "work", "python", "ambignq", "noisytoolbench"):
        parser.add_argument(name, type=Path)
    parser.add_argument("url")
    parser.add_argument("model", help="its name on the Hugging Face Hub")
    options = parser.parse_args()
    records = json.loads(options.ambignq.read_text())
    ambiguous = [each for each in records if all(note["type"] == "multipleQAs" for note in each["annotations"])]

    study = Study(options, "measures", ambiguous)
    for strategy in ("direct", "clarify"):
        study.job("generate", f"--strategy {strategy} --system {strategy}")
    study.job("simulate", "--no-gain")
    study.job("judge", "", asks_a_model=False)
    for name in ("expected-gain", "uot"):
        study.job("measure", f"--name {name}", asks_a_model=False)
    for name in ("expected-gain", "uot", "multi-turn-reward", "preferences-elicited"):
        study.job("measure", f"--name {name}")
    study.job("generate", "--contrast focus")
    study.script("information-gain", "dialogues-to-score")
    study.script("perceived-ambiguity", "queries-to-score")
    study.show_means()
    for arguments in ("--format dpo --rule contrast:focus", "--format sft --rule score:information-gain"):
        report = study.run("export", *arguments.split(), "-o", options.work / "set.jsonl")
        print(f"export {arguments}:", report.get("written", report.get("error")))
    for name, standing in study.run("audit", "--all-scores", "--annotators", "model")["agreement"].items():
        print(f"{name} agrees with the gold answers:", standing["final"], flush=True)

    tools = Study(options, options.noisytoolbench.stem, json.loads(options.noisytoolbench.read_text()))
    tools.job("generate", "--strategy ask-when-needed --system agent")
    tools.job("generate", "--strategy clarify --system asker")
    tools.job("measure", "--name tool-evaluator")
    tools.show_means()

    others = Study(options, "strategies", records)
    for strategy in sorted(each.stem for each in (ROOT / "resources/strategies").glob("*.json")):
        if strategy not in ("direct", "clarify", "ask-when-needed"):
            others.job("generate", f"--strategy {strategy} --system {strategy}")


if __name__ == "__main__":
    sys.exit(main())
