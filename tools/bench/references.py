"""What SecondTurn is compared with. Each prints the seconds that it took."""

import json
import sqlite3
import statistics
import sys
import time


def plain_import(source: str, target: str) -> float:
    """One thread parses, inserts and builds a word index, in one transaction."""
    start = time.perf_counter()
    db = sqlite3.connect(target)
    db.executescript("""
        CREATE TABLE queries (key INTEGER PRIMARY KEY, id TEXT UNIQUE, text TEXT, meta TEXT, gold TEXT);
        CREATE TABLE intents (query INTEGER, id TEXT, goal TEXT, answers TEXT, UNIQUE (query, id));
        CREATE TABLE candidates (query INTEGER, id TEXT, system TEXT, kind TEXT, text TEXT, UNIQUE (query, id));
        CREATE TABLE follow_ups (query INTEGER, candidate TEXT, intent TEXT, reply TEXT, answer TEXT);
        CREATE INDEX follow_ups_by_query ON follow_ups (query);
        CREATE VIRTUAL TABLE words USING fts5(text, content = '');""")
    with db, open(source, encoding="utf-8") as lines:
        for key, record in enumerate(map(json.loads, lines), 1):
            intents = [(key, i["id"], i["goal"], json.dumps(i["answers"])) for i in record["intents"]]
            candidates = [(key, c["id"], c["system"], c["kind"], c["text"]) for c in record["candidates"]]
            follow_ups = [(key, c["id"], f["intent"], f["reply"], f["answer"])
                          for c in record["candidates"] for f in c.get("follow_ups", [])]
            db.execute("INSERT INTO queries VALUES (?, ?, ?, ?, ?)",
                       (key, record["id"], record["query"], json.dumps(record["meta"]), json.dumps(record["gold"])))
            db.executemany("INSERT INTO intents VALUES (?, ?, ?, ?)", intents)
            db.executemany("INSERT INTO candidates VALUES (?, ?, ?, ?, ?)", candidates)
            db.executemany("INSERT INTO follow_ups VALUES (?, ?, ?, ?, ?)", follow_ups)
            texts = [record["query"], *(c[4] for c in candidates), *(t for row in intents + follow_ups for t in row[-2:])]
            db.execute("INSERT INTO words (rowid, text) VALUES (?, ?)", (key, " ".join(texts)))
    db.close()
    return time.perf_counter() - start


def bootstrap(units: str) -> float:
    """Ordinal alpha of three ratings a unit, from counts, which is the library's quickest way."""
    import krippendorff
    import numpy

    random = numpy.random.default_rng(1)
    counts = random.multinomial(3, [0.1, 0.2, 0.3, 0.4], size=int(units))
    rounds = 100  # each takes the same, so a tenth of the 1,000 is timed
    start = time.perf_counter()
    for _ in range(rounds):
        sample = counts[random.integers(len(counts), size=len(counts))]
        krippendorff.alpha(value_counts=sample, level_of_measurement="ordinal")
    return (time.perf_counter() - start) * 1000 / rounds


def durable_commit(target: str) -> float:
    """The 99th percentile."""
    db = sqlite3.connect(target, isolation_level=None)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (a)")
    times = []
    for _ in range(500):
        start = time.perf_counter()
        db.execute("INSERT INTO t VALUES (zeroblob(500))")
        times.append(time.perf_counter() - start)
    return statistics.quantiles(times, n=100)[-1]


if __name__ == "__main__":
    print({"import": plain_import, "bootstrap": bootstrap, "commit": durable_commit}[sys.argv[1]](*sys.argv[2:]))
