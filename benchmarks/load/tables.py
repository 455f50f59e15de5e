"""Tables of four sockets that play legal moves, and time each until its last update."""

import asyncio
import random
from functools import partial
from itertools import count
from time import perf_counter

import httpx
import orjson

from benchmarks.load.line import Line
from hukum.table.messages import PROTOCOL

RULES = "callbreak,deals=100"
OPTIONS = {"level": "beginner", "hints": False, "turn_seconds": None, "listed": False}

_numbers = count()


class Table:
    def __init__(self, lines: list[Line], updates: list[bytes]) -> None:
        self.lines, self.updates = lines, updates
        self._owed = 0
        self._told: asyncio.Future[None]
        for seat, line in enumerate(lines):
            line.on_frame = partial(self._on_frame, seat)

    @classmethod
    async def at_hukum(cls, http: httpx.AsyncClient, port: int) -> "Table":
        # As if through a proxy, so that each table has an address and limits of its own.
        number = next(_numbers)
        address = f"198.18.{number // 256}.{number % 256}"
        request = {"protocol": PROTOCOL, "rules": RULES, "name": "Host", "options": OPTIONS}
        made = await http.post("/api/tables", json=request, headers={"X-Forwarded-For": address})
        ticket, lines = made.raise_for_status().json(), []
        for seat in range(4):
            line = await Line.open(port, address)
            line.send(type="hello", protocol=PROTOCOL, **ticket | ({"token": None} if seat else {}))
            commitment = orjson.loads(await line.expect("room"))["commitment"]
            if seat:
                line.send(type="sit", id="sit", name=f"Guest {seat}")
                await line.expect("ack")
            line.send(type="shuffle", id="add", commitment=commitment, randomness=f"{seat:064x}")
            await line.expect("ack")
            lines.append(line)
        lines[0].send(type="start", id="start")
        return cls(lines, [await line.expect("update") for line in lines])

    @classmethod
    async def at_relay(cls, port: int) -> "Table":
        code, lines, updates = str(next(_numbers)), [], []
        for _ in range(4):
            lines.append(await Line.open(port, "198.18.0.0"))
            lines[-1].send(code=code)
            updates.append(await lines[-1].expect("update"))
        return cls(lines, updates)

    async def move(self) -> None:
        """Make one move, and return when all four seats have its update."""
        seat = next(s for s, frame in enumerate(self.updates) if b'"legal":[]' not in frame)
        view = orjson.loads(self.updates[seat])["view"]
        move = random.choice(view["legal"])
        await self._command(seat, type="move", deal=view["deal"], turn=view["turn"], move=move)

    async def next_deal_if_scored(self) -> None:
        if b'"phase":"scored"' in self.updates[0]:
            deal = orjson.loads(self.updates[0])["view"]["deal"]
            for seat in range(4):
                await self._command(seat, type="ready", deal=deal)

    async def advance(self, moves: int) -> None:
        for _ in range(moves):
            await self.move()
            await self.next_deal_if_scored()

    async def play(self, until: float, every: float, delays: list[float]) -> None:
        """Move about once in `every` seconds, or with 0 as fast as the server answers.

        A delay counts from when the move was due, so a server that holds one up pays for the next.
        """
        due = perf_counter() + random.uniform(0, every)
        while due < until:
            if every:
                await asyncio.sleep(due - perf_counter())
            sent = min(due, perf_counter())
            await self.move()
            delays.append(perf_counter() - sent)
            await self.next_deal_if_scored()
            due = due + every * random.uniform(0.5, 1.5) if every else perf_counter()

    def close(self) -> None:
        for line in self.lines:
            line.transport.abort()

    async def _command(self, seat: int, **command: object) -> None:
        self._owed, self._told = 4, asyncio.get_running_loop().create_future()
        self.lines[seat].send(id=f"{random.getrandbits(64):016x}", **command)
        await self._told

    def _on_frame(self, seat: int, frame: bytes) -> None:
        if frame.startswith(b'{"type":"update"'):
            self.updates[seat] = frame
            self._owed -= 1
            if not self._owed:
                self._told.set_result(None)
        elif frame.startswith(b'{"type":"refusal"'):
            self._told.set_exception(RuntimeError(f"the server refused: {frame.decode()}"))
