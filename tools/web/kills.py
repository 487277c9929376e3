"""Kills a server again and again while annotators submit, and counts what it acknowledged."""

import http.client
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from client import Client, Server


def acknowledged_through_kills(server: Server, tokens: list[str], kills: int) -> list[str]:
    """Returns the notes, one for each task, whose submission the server confirmed."""
    is_over = threading.Event()
    acknowledged: list[str] = []

    def work(token: str) -> None:
        client = Client(server, token)
        while not is_over.is_set():
            try:
                note = client.look()["task"]["id"]
                client.act({"do": "note", "text": note})
                client.label()
                acknowledged.append(note)
                time.sleep(0.02)
            except (OSError, http.client.HTTPException):
                time.sleep(0.02)
        client.connection.close()

    chance = random.Random(1)
    with ThreadPoolExecutor(len(tokens)) as pool:
        workers = [pool.submit(work, token) for token in tokens]
        try:
            for _ in range(kills):
                before = len(acknowledged)
                while len(acknowledged) == before and not any(worker.done() for worker in workers):
                    time.sleep(0.005)
                time.sleep(chance.uniform(0, 0.1))
                server.stop(signal.SIGKILL)
                server.start()
        finally:
            is_over.set()
    for worker in workers:
        worker.result()
    return acknowledged
