"""Times `secondturn serve` under simulated annotators, who send each action as a page does. Prints Markdown."""

import os
import random
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from client import Client, Server, next_actions, run_json
from kills import acknowledged_through_kills

BUILD = Path(sys.argv[1]).resolve()
PROGRAM = BUILD / "secondturn"
ANNOTATORS = 500
PACE = 10.0  # seconds for a task
KILLS = 200


def paced(server: Server, token: str, until: float) -> list[float]:
    """Spreads a task's actions over its time. Returns the milliseconds from each submit to the next task."""
    chance = random.Random(token)
    client = Client(server, token)
    time.sleep(chance.uniform(0, PACE))
    client.look()
    times: list[float] = []
    due = time.monotonic()
    while (due := due + PACE) < until:
        while (actions := next_actions(client.state["task"], "a")) is not None:
            time.sleep(max(0.0, min(chance.uniform(0, PACE / 10), due - time.monotonic())))
            client.act(*actions)
        time.sleep(max(0.0, due - time.monotonic()))
        start = time.perf_counter()
        client.act({"do": "advance"})
        times.append(1000 * (time.perf_counter() - start))
    return times


def flat_out(server: Server, tokens: list[str], until: float) -> int:
    """Takes turns among annotators, so that none meets the limit on requests."""
    clients = [Client(server, token) for token in tokens]
    done = 0
    while time.monotonic() < until:
        client = clients[done % len(clients)]
        if not client.state:
            client.look()
        client.label("a")
        done += 1
    return done


def peak_megabytes(server: Server) -> float:
    return int(Path(f"/proc/{server.process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def invite(study: Path, count: int) -> list[str]:
    links = run_json(PROGRAM, "invite", study, *(f"a{number}" for number in range(count)), "--url", "http://127.0.0.1/")
    return [link["token"] for link in links["links"]]


def generated(size: int, study: Path) -> Path:
    source = study.with_suffix(".jsonl")
    subprocess.run([BUILD / "tools" / "secondturn_bench", "generate", str(size), source], check=True)
    run_json(PROGRAM, "import", study, source)
    source.unlink()
    return study


def under_load(study: Path) -> None:
    tokens = invite(study, ANNOTATORS)
    server = Server(PROGRAM, study, "--overlap", 2)
    try:
        until = time.monotonic() + 120
        with ThreadPoolExecutor(ANNOTATORS) as pool:
            times = [each for own in pool.map(lambda token: paced(server, token, until), tokens) for each in own]
        print(f"| Submit to next task, median and p99 of {len(times):,} | {statistics.median(times):.1f} ms, "
              f"{statistics.quantiles(times, n=100)[-1]:.1f} ms |")
        print(f"| The server's memory at its peak | {peak_megabytes(server):.0f} MB |", flush=True)
        until = time.monotonic() + 20
        with ThreadPoolExecutor(4) as pool:
            done = sum(pool.map(lambda first: flat_out(server, tokens[first::4], until), range(4)))
        print(f"| The most submits a second, each with its task's other actions | {done / 20:.0f} |", flush=True)
    finally:
        server.stop()


def under_kills(study: Path) -> None:
    server = Server(PROGRAM, study, "--overlap", 2)
    try:
        acknowledged = acknowledged_through_kills(server, invite(study, 20), KILLS)
    finally:
        server.stop()
    with closing(sqlite3.connect(study)) as db:
        stored = [note for (note,) in db.execute("SELECT note FROM judgments")]
    lost, twice = len(set(acknowledged) - set(stored)), len(stored) - len(set(stored))
    print(f"| Of {len(acknowledged):,} labels acknowledged through {KILLS} kills | {lost} lost, {twice} stored twice |")


def main(size: int) -> None:
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, LANGUAGE="en")
        study = generated(size, Path(folder) / "load.secondturn")
        twin = shutil.copy(study, Path(folder) / "kills.secondturn")
        os.sync()  # or the disk would still be busy with the benchmark's own files
        print(f"| Serving {size:,} queries to {ANNOTATORS} annotators | |\n| --- | --- |")
        under_load(study)
        under_kills(Path(twin))


if __name__ == "__main__":
    main(int(sys.argv[2]) if sys.argv[2:] else 100_000)
