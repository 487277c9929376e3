"""Times the real program on generated studies, beside references taken in the same run. Prints Markdown."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
PROGRAM = BUILD / "secondturn"
TOOL = BUILD / "tools" / "secondturn_bench"
TEAM = ",".join(f"annotator-{number}" for number in range(1, 13))
FILTERS = ["the", "zebrafinch", "天气", "tag:false-premise", "kind:refuse", "meta.topic:trare", "id:q9999",
           "system:base case:wrong-guess", "annotator:annotator-3 case:flipped", "case:flagged"]
Figure = tuple[str, str]


@dataclass
class Run:
    seconds: float
    megabytes: float


@dataclass
class Mark:
    seconds: float  # since the program was started
    stall: float  # the longest, in milliseconds
    megabytes: float


def run(*command: object) -> Run:
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def reference(*arguments: object) -> float:
    return float(subprocess.check_output([sys.executable, Path(__file__).with_name("references.py"), *map(str, arguments)]))


def drive(command: list[object], script: str) -> tuple[dict[str, Mark], list[float]]:
    """Returns the script's marks, and the milliseconds of each submission."""
    robot = {"QT_QPA_GENERIC_PLUGINS": "robot", "QT_PLUGIN_PATH": str(BUILD / "plugins"),
             "ROBOT_SCRIPT": script.replace(";", "\n") + "\nquit"}
    start = time.time()
    output = subprocess.check_output([str(word) for word in command], env=os.environ | robot, text=True)
    lines = [line.split() for line in output.splitlines()]
    marks = {w[1]: Mark(int(w[2]) / 1000 - start, float(w[3]), float(w[4])) for w in lines if w[0] == "mark"}
    return marks, [float(words[1]) for words in lines if words[0] == "submitted"]


def window_figures(study: Path) -> Iterator[Figure]:
    window: list[object] = [PROGRAM, study, "--annotator", "bench", "--lead"]
    starts = [(drive([TOOL, "window"], "mark up")[0]["up"].seconds, drive(window, "await queryText;mark up")[0]["up"].seconds)
              for _ in range(5)]
    empty, start = map(statistics.median, zip(*starts))
    yield "Start to first task", f"{start:.2f} s, {start / empty:.1f}× an empty window"
    yield "A bare durable commit, p99", f"{1000 * reference('commit', study.with_name('commits')):.1f} ms"

    marks, times = drive(window, "await queryText;mark up;label 300;mark end")
    yield "Submit to next task painted, p99", f"{statistics.quantiles(times, n=100)[-1]:.1f} ms"
    yield "Memory while annotating", f"{marks['end'].megabytes:.0f} MB"
    stall = marks["end"].stall
    _, times = drive(window, "await queryText;" + "press Ctrl+3;wait 30;press Ctrl+1;label 10;" * 30)
    yield "The same while an analysis runs", f"{statistics.quantiles(times, n=100)[-1]:.1f} ms"

    tabs = "".join(f"click {tab}Tab;wait 300;" for tab in ("clarification", "agreement", "preference", "annotators"))
    marks, _ = drive(window, "await queryText;mark up;press Ctrl+2;await status  of ;wait 300;mark browse;"
                     f"press Ctrl+3;await status Click;wait 300;{tabs}mark analyze;press Ctrl+4;wait 300;mark study;"
                     "press Ctrl+5;await headline Labels;click disputesTab;wait 300;mark team")
    stalls = {"annotate": stall} | {name: mark.stall for name, mark in marks.items() if name != "up"}
    page = max(stalls, key=lambda name: stalls[name])
    yield "Longest stall of the window", f"{stalls[page]:.0f} ms, in {page}"


def figures(size: int, folder: Path) -> Iterator[Figure]:
    source, study, packs = folder / "queries.jsonl", folder / "study.secondturn", folder / "packs"
    run(TOOL, "generate", size, source)
    plain = reference("import", source, folder / "plain")
    (folder / "plain").unlink()
    imported = run(PROGRAM, "import", study, source)
    yield "JSON Lines", f"{source.stat().st_size / 1e6:,.0f} MB"
    yield "Import", f"{imported.seconds:.1f} s, {imported.seconds / plain:.2f}× Python, {imported.megabytes:.0f} MB"
    source.unlink()

    yield "Assign", f"{run(PROGRAM, 'assign', study, '--annotators', TEAM, '--overlap', 2, '--share', 0.5).seconds:.1f} s"
    packs.mkdir()
    run(TOOL, "label", study, packs)
    yield "Merge of 12 packs", f"{run(PROGRAM, 'merge', study, *sorted(packs.iterdir())).seconds:.1f} s"
    for pack in packs.iterdir():
        pack.unlink()
    yield "The study", f"{study.stat().st_size / 1e6:,.0f} MB"

    stats = run(PROGRAM, "stats", study, "--json")
    speedup = reference("bootstrap", size) / stats.seconds
    yield "`stats`", f"{stats.seconds:.1f} s, {speedup:.1f}× as fast as the bootstrap, {stats.megabytes:.0f} MB"
    slowest = max(statistics.median(run(PROGRAM, "search", study, each, "--limit", 30).seconds for _ in range(3)) for each in FILTERS)
    yield "First rows, the slowest of 10 filters", f"{1000 * slowest:.0f} ms"
    exported = run(PROGRAM, "export", study, "--format", "dpo", "-o", folder / "dpo.jsonl")
    yield "Export of `dpo`", f"{exported.seconds:.1f} s, {exported.seconds / imported.seconds:.2f}× the import, {exported.megabytes:.0f} MB"
    yield from window_figures(study)


def main(sizes: list[int]) -> None:
    table: dict[str, list[str]] = {}
    for size in sizes:
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, XDG_RUNTIME_DIR=folder, LANGUAGE="en")
            for name, figure in figures(size, Path(folder)):
                print(f"{size:,}: {name}: {figure}", file=sys.stderr, flush=True)
                table.setdefault(name, []).append(figure)
    for row in [["Queries", *(f"{size:,}" for size in sizes)], ["---"] * (len(sizes) + 1), *([name, *row] for name, row in table.items())]:
        print("| " + " | ".join(row) + " |")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[2:]] or [10_000, 100_000, 1_000_000])
