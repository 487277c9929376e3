"""Measures the rule that guesses a missing kind, on datasets that state theirs.

Usage: python3 scripts/measure-kind-guess.py build/secondturn FILE...
The files are imported, their kinds are taken away, and the guesses are compared with what they said.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

ASKING = {"clarify", "generic"}


def through_study(program: str, files: list[str], study: Path) -> list[dict[str, Any]]:
    native = study.with_suffix(".jsonl")
    for command in (["import", str(study), *files], ["export", str(study), "--format", "native", "-o", str(native)]):
        subprocess.run([program, *command], check=True, stdout=subprocess.DEVNULL)
    with native.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def main(program: str, files: list[str]) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        stated = [
            (f"{query['dataset']} {candidate['system']}", candidate)
            for query in through_study(program, files, folder / "stated.secondturn")
            for candidate in query["candidates"]
            if candidate["text"].strip() and not candidate.get("kind_guessed")
        ]
        bare = folder / "bare.jsonl"
        records = ({"id": i, "query": "q", "candidates": [candidate["text"]]} for i, (_, candidate) in enumerate(stated))
        bare.write_text("".join(json.dumps(record) + "\n" for record in records))
        guessed = through_study(program, [str(bare)], folder / "guessed.secondturn")

    total: Counter[str] = Counter()
    right: Counter[str] = Counter()
    for (source, candidate), query in zip(stated, guessed):
        asks = candidate["kind"] in ASKING
        for row in (f"{source}, {'asks' if asks else 'does not ask'}", "total"):
            total[row] += 1
            right[row] += (query["candidates"][0]["kind"] in ASKING) == asks
    for row in sorted(total):
        print(f"{row:58} {right[row]:5} of {total[row]:5}  {right[row] / total[row]:6.1%}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
