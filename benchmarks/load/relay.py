"""The bare relay: one commit and four sends a move, on Hukum's transport and with none of its work.

Its arguments: a folder that holds `updates`, the four frames to send, and `each` or `shared`.
"""

import asyncio
import socket
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from starlette.types import Receive, Scope, Send

from hukum.server.run import run


class Relay:
    def __init__(self, folder: Path, shares_commits: bool) -> None:
        self._updates = (folder / "updates").read_text().splitlines()
        self._shares_commits = shares_commits
        self._tables: dict[str, list[Send]] = defaultdict(list)
        self._waiting: list[tuple[str, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1)
        self._db = sqlite3.connect(folder / "relay.sqlite3", check_same_thread=False)
        self._db.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
            "CREATE TABLE moves (move TEXT)"
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return
        await receive()
        await send({"type": "websocket.accept"})
        seats = self._tables[(await receive())["text"]]
        seats.append(send)
        await send({"type": "websocket.send", "text": self._updates[len(seats) - 1]})
        while move := (await receive()).get("text"):
            stored = asyncio.get_running_loop().create_future()
            self._waiting.append((move, stored))
            self._flushing = self._flushing or asyncio.create_task(self._flush())
            await stored
            for seat, update in zip(seats, self._updates, strict=True):
                await seat({"type": "websocket.send", "text": update})

    async def _flush(self) -> None:
        while self._waiting:
            size = len(self._waiting) if self._shares_commits else 1
            batch, self._waiting = self._waiting[:size], self._waiting[size:]
            rows = [(move,) for move, _ in batch]
            await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, rows)
            for _, stored in batch:
                stored.set_result(None)
        self._flushing = None

    def _commit(self, rows: list[tuple[str]]) -> None:
        with self._db:
            self._db.executemany("INSERT INTO moves VALUES (?)", rows)


if __name__ == "__main__":
    relay = Relay(Path(sys.argv[1]), shares_commits=sys.argv[2] == "shared")
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(f"The relay is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    run(relay, listener, trusted_proxies="127.0.0.1")
