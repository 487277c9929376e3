"""A study of the test's own, served by the real program."""

import json
import os
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

from client import Client, Server, run_json

BUILD = Path(os.environ["SECONDTURN_BUILD"])
PROGRAM = BUILD / "secondturn"


def numbered(count, intents=1):
    """Whatever begins with "secret" is for no annotator's eyes."""
    goals = [{"id": f"secret-{name}", "goal": f"Wish {name}", "answers": ["Golden"]} for name in "xyz"[:intents]]
    endings = [{"intent": goal["id"], "reply": "Noted", "answer": "The ending.", "model": "secret-model"} for goal in goals]
    return [{"id": f"secret-{number}", "query": f"Which paint for wall {number}?", "meta": {"origin": "secret-meta"},
             "gold": {"ambiguous": True, "tags": ["who"]}, "intents": goals,
             "candidates": [{"id": "secret-a", "system": "secret-base", "kind": "answer", "text": "Wrong: use gloss."},
                            {"id": "secret-b", "system": "secret-tuned", "kind": "clarify", "text": "Right: indoors?",
                             "follow_ups": endings}]}
            for number in range(count)]


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.02)
    return result


def run_robot(command, script, folder=None, has_display=False):
    robot = {"QT_QPA_GENERIC_PLUGINS": "robot", "QT_PLUGIN_PATH": str(BUILD / "plugins"), "ROBOT_SCRIPT": "\n".join([*script, "quit"])}
    start = ["xvfb-run", "-a", "-s", "-screen 0 1104x680x24 -dpi 96"] if has_display else ["env", "QT_QPA_PLATFORM=offscreen"]
    subprocess.run([*start, *command], cwd=folder, env=os.environ | robot, check=True, timeout=300)


class StudyTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.study = self.folder / "test.secondturn"
        for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"):
            os.environ[name] = str(self.folder)
        os.environ.update(LANGUAGE="en", DBUS_SESSION_BUS_ADDRESS="disabled:")

    def command(self, name, *arguments):
        return run_json(PROGRAM, name, self.study, *arguments)

    def file(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def make(self, queries, **design):
        self.command("import", self.file("queries.jsonl", "".join(json.dumps(query) + "\n" for query in queries)))
        self.command("setup", "--from", self.file("design.json", json.dumps({"guidelines": "", **design})))

    def serve(self, *options):
        self.server = Server(PROGRAM, self.study, *options)
        self.addCleanup(self.server.stop)

    def link(self, *arguments):
        return self.command("invite", *arguments, "--url", self.server.url)["links"][0]

    def client_with(self, token):
        client = Client(self.server, token)
        self.addCleanup(client.connection.close)
        return client

    def client(self, name):
        client = self.client_with(self.link(name)["token"])
        client.look()
        return client

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.study, timeout=30)) as db, db:
            return db.execute(statement, values).fetchall()

    def judgments(self):
        """Each with the id of its query, as the native export has them."""
        path = self.folder / "native.jsonl"
        self.command("export", "--format", "native", "-o", path)
        records = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        return [{"query": record["id"], **judgment} for record in records for judgment in record.get("judgments", [])
                if "first_look_only" not in judgment]

    def make_known(self, purpose, count):
        """The lead labels the next queries, and their labels become the known answers. Returns their numbers."""
        lead = self.client("lead")
        numbers = []
        for _ in range(count):
            numbers.append(int(lead.state["task"]["query"]["text"].split()[-1][:-1]))
            lead.label()
        self.command("invite", "lead", "--revoke")
        for number in numbers:
            self.command("known", "--as", purpose, "--from", "lead", "--filter", f"id:secret-{number}")
        return numbers

    def in_window(self, annotator, script):
        run_robot([PROGRAM, self.study, "--annotator", annotator], ["await queryText", *script])
