"""Tables whose people play legal moves, and time each until its last update."""

import asyncio
import random
import re
from functools import partial
from itertools import count
from time import perf_counter

import httpx
import orjson

from benchmarks.load.line import Line
from hukum.table.messages import PROTOCOL

RULES = "callbreak,deals=100"
OPTIONS = {"level": "expert", "hints": False, "turn_seconds": None, "listed": False}

# A whole update and a patch alike hold these when they have changed.
UPDATE = re.compile(rb'{"type":"(patch","of":")?update"')
LEGAL = re.compile(rb'"legal":(\[[^]]+\])')
PLACE = re.compile(rb'"(deal|turn)":(\d+)')

_numbers = count()


class Table:
    def __init__(self, lines: list[Line], updates: list[bytes]) -> None:
        self.lines, self.updates = lines, list(updates)
        self._place: dict[str, int] = {}
        self._mover: tuple[int, list[object]] | None = None
        self._is_scored = False
        self._owed = 0
        self._told: asyncio.Future[None]
        self._awaited = asyncio.Event()
        for seat, line in enumerate(lines):
            line.on_frame = partial(self._on_frame, seat)
            self._read(seat, updates[seat])
            while not line.inbox.empty():
                line.on_frame(line.inbox.get_nowait())

    @classmethod
    async def at_hukum(
        cls, http: httpx.AsyncClient, port: int, people: int = 4, rules: str = RULES
    ) -> "Table":
        """Experts take the other seats."""
        # As if through a proxy, so that each table has an address and limits of its own.
        number = next(_numbers)
        address = f"198.18.{number // 256}.{number % 256}"
        request = {"protocol": PROTOCOL, "rules": rules, "name": "Host", "options": OPTIONS}
        made = await http.post("/api/tables", json=request, headers={"X-Forwarded-For": address})
        ticket, lines = made.raise_for_status().json(), []
        for seat in range(people):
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
            updates.append(await lines[-1].expect("patch"))
        return cls(lines, updates)

    async def move(self) -> None:
        """Make one move, and return when all the people have its update."""
        assert self._mover
        (seat, legal), self._mover = self._mover, None
        await self._command(seat, type="move", **self._place, move=random.choice(legal))

    async def await_turn(self) -> None:
        """Return once one of the people is to move, in this deal or the next."""
        while not self._mover:
            if self._is_scored:
                self._is_scored, deal = False, self._place["deal"]
                for seat in range(len(self.lines)):
                    await self._command(seat, type="ready", deal=deal)
            else:
                self._awaited.clear()
                await self._awaited.wait()

    async def advance(self, moves: int) -> None:
        await self.await_turn()
        for _ in range(moves):
            await self.move()
            await self.await_turn()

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
            await self.await_turn()
            due = due + every * random.uniform(0.5, 1.5) if every else perf_counter()

    def close(self) -> None:
        for line in self.lines:
            line.transport.abort()

    async def _command(self, seat: int, **command: object) -> None:
        self._owed, self._told = len(self.lines), asyncio.get_running_loop().create_future()
        self.lines[seat].send(id=f"{random.getrandbits(64):016x}", **command)
        await self._told

    def _on_frame(self, seat: int, frame: bytes) -> None:
        if UPDATE.match(frame):
            self._read(seat, frame)
            self._owed -= 1
            if not self._owed:
                self._told.set_result(None)
        elif frame.startswith(b'{"type":"refusal"'):
            self._told.set_exception(RuntimeError(f"the server refused: {frame.decode()}"))

    def _read(self, seat: int, update: bytes) -> None:
        self.updates[seat] = update
        if legal := LEGAL.search(update):
            self._mover = seat, orjson.loads(legal[1])
        if seat == 0:
            self._place |= {key.decode(): int(value) for key, value in PLACE.findall(update)}
            self._is_scored |= b'"phase":"scored"' in update
        self._awaited.set()
