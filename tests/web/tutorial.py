"""Follows docs/tutorial.md as its reader would. The test of the manual and the script for its pictures share this."""

import re
import shlex
import socket
import subprocess
from pathlib import Path
from types import SimpleNamespace

from client import Client, Server, next_actions, run_json
from studies import PROGRAM, run_robot

DOCS = Path(__file__).resolve().parents[2] / "docs"
# The window's first task, with a frame after each move. The question is on card B.
MOVES = ["wait 0", "press 3 T", "press Return", "press A", "press Return", "press 3", "type Soft, please", "press Return 1",
         "press Return", "press B"]
GUESS_SUITS = ("A firm egg", "The US state", "The usual")


def label_the_rest(client):
    """As the tutorial advises: the guess wins at first sight, and afterwards only if it suited the user."""
    while task := client.look().get("task"):
        guess_wins = task["step"] == "first-impression" or any(goal in str(task["intent"]) for goal in GUESS_SUITS)
        texts = [card["response"]["content"]["text"] for card in task["cards"]]
        best = next((text for text in texts if text.endswith("?") != guess_wins), "")
        actions = next_actions(task, best) or [{"do": "advance"}]
        if actions[0]["do"] == "ambiguity" and "week" in task["query"]["text"]:
            actions[0]["level"] = 1
        if actions[0]["do"] == "outcome" and guess_wins:
            actions[0]["outcome"] = "solved"
        client.act(*actions)
    client.connection.close()


def label_as_ann(words, folder, has_display):
    frames = [line for number, move in enumerate(MOVES) for line in (move, "wait 150", f"shot frame-{number}.png")]
    run_robot(words, ["await progress done", *frames, "press Return", "await progress 1 of"], folder, has_display)
    study = folder / words[1]
    server = Server(PROGRAM, study)
    try:
        label_the_rest(Client(server, run_json(PROGRAM, "invite", study, "ann", "--url", server.url)["links"][0]["token"]))
    finally:
        server.stop()


def serve_to_ben(words, folder, link, look):
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            printed = server.stdout.readline()
            look(link)
            label_the_rest(Client(SimpleNamespace(port=int(words[-1])), link.partition("#")[2]))
        finally:
            server.terminate()
    return printed


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def follow(folder, has_display=False, look_at_link=lambda link: None):
    """Returns each command with the output that the tutorial shows, and what it printed. Pictures are left in `folder`."""
    text = (DOCS / "tutorial.md").read_text(encoding="utf-8").replace("8321", str(free_port()))
    (folder / "queries.csv").write_text(re.search(r"(?s)```csv\n(.*?)```", text)[1], encoding="utf-8")
    steps = []
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ |```).*\n)*)", text):
        words = [str(PROGRAM) if word == "secondturn" else word for word in shlex.split(command)]
        printed = ""
        if "--lead" in words:
            run_robot(words, ["press Ctrl+3", "await status Click", "wait 1000", "shot analyze.png"], folder, has_display)
        elif "--annotator" in words:
            label_as_ann(words, folder, has_display)
        elif "serve" in words:
            printed = serve_to_ben(words, folder, steps[-1][2].split()[-1], look_at_link)
        else:
            printed = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True, check=True).stdout
        steps.append((command, shown, printed))
    return steps
