"""Times the real program on generated studies, beside references taken in the same run. Prints Markdown."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, starmap
from pathlib import Path

BUILD = Path(sys.argv[1]).resolve()
PROGRAM = BUILD / "secondturn"
TOOL = BUILD / "tools" / "secondturn_bench"
TEAM = ",".join(f"annotator-{number}" for number in range(1, 13))
FILTERS = ["the", "zebrafinch", "天气", "tag:false-premise", "kind:refuse", "meta.topic:trare", "id:q9999",
           "system:base case:wrong-guess", "annotator:annotator-3 case:flipped", "case:flagged"]
# The usual study has 3,000 queries and 18,000 judgments. So have the three with more people, and the others ten times one thing.
SHAPES = {"The usual": "", "1,000 annotators": "annotators=1000", "10 raters of each query": "queries=900 raters=10",
          "100 raters of each query": "queries=90 annotators=100 raters=100", "40 systems": "systems=40", "40 tags": "tags=40",
          "40 candidates": "candidates=40", "20 intents": "intents=20", "40 keys in meta": "meta=40", "Texts ten times as long": "text=10",
          "20 earlier messages": "history=10", "10 revisions of each judgment": "revisions=162000"}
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
    os.sync()  # or the disk would still be busy with the last step's files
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


def forget_analyses() -> None:
    shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"], "secondturn"), ignore_errors=True)


def lead_window(study: Path) -> list[object]:
    return [PROGRAM, study, "--annotator", "bench", "--lead"]


def page_seconds(study: Path) -> tuple[float, float, float]:
    """After a fresh start: until Analyze shows its first charts, until it is complete, and until Team is."""
    marks, _ = drive(lead_window(study), "await queryText;wait 500;mark up;press Ctrl+3;await plot;mark first;"
                     "await notes !first figures;mark all;press Ctrl+5;await headline Labels;mark team")
    up, first, whole, team = (marks[name].seconds for name in ("up", "first", "all", "team"))
    return first - up, whole - up, team - whole


def analysis_figures(study: Path, size: int) -> Iterator[Figure]:
    forget_analyses()
    stats = run(PROGRAM, "stats", study, "--json")
    speedup = reference("bootstrap", size) / stats.seconds
    yield "`stats` from nothing", f"{stats.seconds:.1f} s, {speedup:.1f}× as fast as the bootstrap, {stats.megabytes:.0f} MB"
    yield "Its cache", f"{sum(each.stat().st_size for each in Path(os.environ['XDG_CACHE_HOME']).rglob('*.tallies')) / 1e6:,.0f} MB"
    yield "`stats` again", f"{run(PROGRAM, 'stats', study, '--json').seconds:.2f} s"
    run(TOOL, "revise", study, 100)
    yield "`stats` after 100 scattered judgments", f"{run(PROGRAM, 'stats', study, '--json').seconds:.1f} s"
    forget_analyses()
    first, whole, team = page_seconds(study)
    yield "Analyze's first charts and all of them, and Team, from nothing", f"{first:.1f} s, {whole:.1f} s, {team:.1f} s"
    _, whole, team = page_seconds(study)
    yield "Analyze and Team after a restart", f"{whole:.2f} s, {team:.2f} s"
    run(TOOL, "revise", study, 100)
    _, whole, team = page_seconds(study)
    yield "Analyze and Team after 100 scattered judgments", f"{whole:.1f} s, {team:.1f} s"


def tour(study: Path) -> dict[str, Mark]:
    tabs = "".join(f"click {tab}Tab;wait 300;" for tab in ("clarification", "agreement", "preference", "annotators"))
    return drive(lead_window(study), "await queryText;mark up;press Ctrl+2;await status  of ;wait 300;mark browse;"
                 f"press Ctrl+3;await status Click;await notes !first figures;wait 300;{tabs}mark analyze;press Ctrl+4;wait 300;mark study;"
                 "press Ctrl+5;await headline Labels;click disputesTab;wait 300;mark team;"
                 "press Ctrl+6;await summary shared;wait 300;mark compare")[0]


def window_figures(study: Path) -> Iterator[Figure]:
    window = lead_window(study)
    starts = [(drive([TOOL, "window"], "mark up")[0]["up"].seconds, drive(window, "await queryText;mark up")[0]["up"].seconds)
              for _ in range(5)]
    empty, start = map(statistics.median, zip(*starts, strict=True))
    yield "Start to first task", f"{start:.2f} s, {start / empty:.1f}× an empty window"
    yield "A bare durable commit, p99", f"{1000 * reference('commit', study.with_name('commits')):.1f} ms"

    marks, times = drive(window, "await queryText;mark up;label 300;mark end")
    yield "Submit to next task painted, p99", f"{statistics.quantiles(times, n=100)[-1]:.1f} ms"
    yield "Memory while annotating", f"{marks['end'].megabytes:.0f} MB"
    stall = marks["end"].stall
    _, times = drive(window, "await queryText;" + "press Ctrl+3;wait 30;press Ctrl+1;label 10;" * 30)
    yield "The same while an analysis runs", f"{statistics.quantiles(times, n=100)[-1]:.1f} ms"

    marks = tour(study)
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
    run(TOOL, "label-for", study, "annotator-1", early := folder / "early.secondturn")
    shutil.copy(study, spare := folder / "spare.secondturn")
    run(PROGRAM, "hand-in", early, "-o", handed_in := folder / "handed-in.secondturn")
    verified = run(PROGRAM, "exclude", spare, "--annotator", "annotator-1", "--undo")  # which changes nothing
    merged = run(PROGRAM, "merge", spare, handed_in)
    yield "Merge of 100 judgments", f"{merged.seconds:.1f} s, where verifying the study takes {verified.seconds:.1f} s"
    early.unlink()
    spare.unlink()
    run(TOOL, "label", study, packs)
    yield "Merge of 12 packs", f"{run(PROGRAM, 'merge', study, *sorted(packs.iterdir())).seconds:.1f} s"
    for pack in packs.iterdir():
        pack.unlink()
    yield "The study", f"{study.stat().st_size / 1e6:,.0f} MB"

    yield from analysis_figures(study, size)
    slowest = max(statistics.median(run(PROGRAM, "search", study, each, "--limit", 30).seconds for _ in range(3)) for each in FILTERS)
    yield "First rows, the slowest of 10 filters", f"{1000 * slowest:.0f} ms"
    exported = run(PROGRAM, "export", study, "--format", "dpo", "-o", folder / "dpo.jsonl")
    yield "Export of `dpo`", f"{exported.seconds:.1f} s, {exported.seconds / imported.seconds:.2f}× the import, {exported.megabytes:.0f} MB"
    yield from window_figures(study)


def growth_figures(changes: str, folder: Path) -> Iterator[Figure]:
    source, study = folder / "queries.jsonl", folder / "study.secondturn"
    run(TOOL, "shape", source, *(each for each in changes.split() if not each.startswith("revisions")))
    yield "JSON Lines", f"{source.stat().st_size / 1e6:,.0f} MB"
    commands: dict[str, list[object]] = {"import": [source], "stats": ["--json"], "progress": [], "report": ["-o", folder / "report.html"],
                                         "export": ["--format", "dpo", "-o", folder / "dpo.jsonl"]}
    for command, arguments in commands.items():
        forget_analyses()
        done = run(PROGRAM, command, study, *arguments)
        yield f"`{command}`", f"{done.seconds:.1f} s, {done.megabytes:.0f} MB"
        if command == "import" and "revisions" in changes:
            run(TOOL, "revise", study, changes.rpartition("=")[2])
    yield "The report", f"{(folder / 'report.html').stat().st_size / 1e6:.1f} MB"
    forget_analyses()
    marks = tour(study)
    yield "A tour of the pages", f"{marks['compare'].seconds - marks['up'].seconds:.1f} s, {marks['compare'].megabytes:.0f} MB"
    yield "Its longest stall", f"{max(mark.stall for name, mark in marks.items() if name != 'up'):.0f} ms"


def measured(name: str, measure: Callable[[Path], Iterator[Figure]]) -> dict[str, str]:
    found = {}
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        os.environ.update(dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"), folder), LANGUAGE="en")
        for what, figure in measure(Path(folder)):
            print(f"{name}: {what}: {figure}", file=sys.stderr, flush=True)
            found[what] = figure
    return found


def growth_between(smaller: dict[str, str], larger: dict[str, str]) -> str:
    steps = ("Assign", "Merge of 12 packs", "Export of `dpo`")
    return ", ".join(f"{float(larger[step].split()[0]) / float(smaller[step].split()[0]):.1f}×" for step in steps)


def print_table(rows: list[list[str]]) -> None:
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("| " + " | ".join(row) + " |")


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["growth"]:
        runs = {name: measured(name, partial(growth_figures, SHAPES[name])) for name in arguments[1:] or SHAPES}
        print_table([["Study", *next(iter(runs.values()))], *([name, *found.values()] for name, found in runs.items())])
        return
    sizes = {f"{size:,}": measured(f"{size:,}", partial(figures, size)) for size in map(int, arguments or (10_000, 100_000, 1_000_000))}
    rows = [[what, *(found[what] for found in sizes.values())] for what in next(iter(sizes.values()))]
    growth = ["Assign, merge and export, against the size before", "", *starmap(growth_between, pairwise(sizes.values()))]
    print_table([["Queries", *sizes], *rows, growth])


if __name__ == "__main__":
    main(sys.argv[2:])
