"""Runs `secondturn serve`, and talks to it as an annotator's page does. The tests and the benchmark share it."""

import http.client
import json
import signal
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]


def run_json(program: Path, *arguments: object) -> Json:
    done = subprocess.run([program, *map(str, arguments), "--json"], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stdout + done.stderr)
    answer: Json = json.loads(done.stdout)
    return answer


class Server:
    def __init__(self, program: Path, study: Path, *options: object) -> None:
        self.command = [str(word) for word in (program, "serve", study, "--json", *options)]
        self.port = 0
        self.start()

    def start(self) -> None:
        """After a stop it takes the same port again."""
        self.process = subprocess.Popen([*self.command, "--port", str(self.port)], stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        with self.process.stdout as output:
            first = ""
            while not first.rstrip().endswith("}") and (more := output.readline()):
                first += more
        self.url: str = json.loads(first)["url"]
        self.port = urlsplit(self.url).port or 0

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.process.wait(60)


class Client:
    def __init__(self, server: Server, token: str) -> None:
        self.token = token
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.state: Json = {}
        self.watch: Callable[[Json], None] = lambda answer: None

    def request(self, path: str, body: object = None, language: str = "en") -> tuple[int, Json]:
        headers = {"Authorization": f"Bearer {self.token}", "Accept-Language": language}
        payload = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        try:
            self.connection.request("GET" if body is None else "POST", f"/api/{path}", payload, headers)
            response = self.connection.getresponse()
            answer: Json = json.loads(response.read())
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise
        if "seq" in answer:
            self.state = answer
        self.watch(answer)
        return response.status, answer

    def look(self) -> Json:
        return self.expect("task")

    def act(self, *actions: Json) -> Json:
        return self.expect("actions", {"seq": self.state["seq"], "actions": actions})

    def expect(self, path: str, body: object = None) -> Json:
        status, answer = self.request(path, body)
        if status != 200 or "problem" in answer:
            raise RuntimeError(f"{status}: {answer}")
        return answer

    def play_until_submit(self, best: str = "Right") -> None:
        """Takes the task in hand to where only submitting is left."""
        while (actions := next_actions(self.state["task"], best)) is not None:
            self.act(*actions)

    def label(self, best: str = "Right") -> Json:
        self.play_until_submit(best)
        return self.act({"do": "advance"})


def next_actions(task: Json, best: str) -> list[Json] | None:
    """The card whose text begins with `best` solves the task and wins. None if the task is ready to submit."""
    cards = task["cards"]
    is_best = [card["response"]["content"]["text"].startswith(best) for card in cards]
    if not task["blocker"]:
        return None if task["step"] == task["steps"][-1]["id"] else [{"do": "advance"}]
    if task["tagging"]:
        return [{"do": "ambiguity", "level": 3}]
    if task["ranking"]:
        unplaced = [index for index, card in enumerate(cards) if not card["place"]]
        return [{"do": "rankNext", "card": max(unplaced, key=is_best.__getitem__)}]
    if task["intent"]["writing"]:
        return [{"do": "typeIntent", "text": "A wish of my own"}, {"do": "finishIntent"}]
    index = next(index for index, card in enumerate(cards) if not card["outcome"])
    if cards[index]["acceptsOutcome"]:
        return [{"do": "outcome", "card": index, "outcome": "solved" if is_best[index] else "failed"}]
    reply = f"About {task['query']['text'][:40]}, for {cards[index]['letter']}"
    return [{"do": "typeReply", "card": index, "text": reply}, {"do": "send", "card": index}]
