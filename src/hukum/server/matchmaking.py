"""New tables, the list of open ones, and Quick match."""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from hukum.game import RecordError, Rules
from hukum.server import metrics
from hukum.server.bots import QUICK_MATCH_LEVEL
from hukum.server.live import row
from hukum.server.logs import log
from hukum.server.messages import CODE_LENGTH, TableOptions, Ticket
from hukum.server.node import Node
from hukum.server.players import Profile
from hukum.server.room import Keys, Person, Room
from hukum.server.room.saves import read_room
from hukum.server.storage import LockedError
from hukum.table import RefusedError
from hukum.table.seats import tidy_name

LISTED = 100
ARRIVAL_SECONDS = 10
"""How long a new table is open before its maker has connected."""

QUICK_MATCH: TableOptions = {
    "level": QUICK_MATCH_LEVEL,
    "hints": False,
    "turn_seconds": None,
    "listed": True,
}


# Everybody who is looking for a table asks for the same few, again and again.
_read_lobby = lru_cache(2 * LISTED)(read_room)


def new_token() -> str:
    return secrets.token_hex(32)


class Matchmaker:
    def __init__(self, node: Node) -> None:
        self._node = node
        # People who ask at the same moment should meet, not each get a table.
        self._queue = asyncio.Lock()

    async def create(
        self,
        rules: Rules,
        name: str,
        options: TableOptions,
        wait: float | None = None,
        profile: Profile | None = None,
    ) -> Ticket:
        """A new table with its maker in the first seat. After `wait` seconds it starts itself."""
        token, now = new_token(), time.time()
        host = Person(Keys.of(token), tidy_name(name), None, now)
        if profile:
            name = profile.called(name, now)
            host = host._replace(name=name, profile=profile.id, face=profile.face)
        while True:
            code = f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"
            starts_at = None if wait is None else now + wait
            room = Room.open(code, rules, options, secrets.token_hex(32), host, starts_at)
            if own_bot := self._node.settings.own_bot:
                room = replace(room, own_bot=own_bot.name)
            if await self._node.store.create(code, row(room, now)):
                metrics.CREATED.inc()
                log.info("table created", extra={"table": code, "rules": str(rules)})
                return {"code": code, "token": token}

    async def quick_match(self, rules: Rules, name: str, profile: Profile | None = None) -> Ticket:
        """A seat at the fullest open table with these rules, or else at a new one."""
        token, patience = new_token(), self._node.settings.patience
        async with self._queue:
            rooms = [room for room in await self.open_rooms() if room.rules == rules]
            for room in sorted(rooms, key=lambda room: room.people.count(None)):
                with suppress(RefusedError, LockedError):  # it has filled, started or stuck since
                    async with self._node.room(room.code) as live:
                        await live.reserve(Keys.of(token), name, patience.with_host, profile)
                    return {"code": room.code, "token": token}
            return await self.create(rules, name, QUICK_MATCH, patience.quick_match, profile)

    async def open_rooms(self) -> list[Room]:
        living, recently = await self._node.living_nodes(), time.time() - ARRIVAL_SECONDS
        rooms = []
        for snapshot in await self._node.store.open_rooms(LISTED):
            with suppress(RecordError):
                rooms.append(_read_lobby(snapshot))
        return [
            room
            for room in rooms
            if any(person.node in living or person.since > recently for _, person in room.seated())
        ]
