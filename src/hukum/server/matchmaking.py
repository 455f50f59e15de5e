"""New tables, the list of open ones, and finding a stranger a seat."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hukum.game import RecordError, Rules
from hukum.game.house_rules import PRESETS
from hukum.server import metrics
from hukum.server.bots import QUICK_MATCH_LEVEL
from hukum.server.live import row
from hukum.server.logs import log
from hukum.server.messages import (
    CODE_LENGTH,
    AskCommand,
    Online,
    SitCommand,
    TableOptions,
    Ticket,
)
from hukum.server.node import Node
from hukum.server.room import Action, Identity, Keys, Person, Room
from hukum.server.room.saves import Listing, read_listing
from hukum.server.storage import LockedError
from hukum.table import RefusedError
from hukum.table.seats import tidy_name

LISTED = 100
ARRIVAL_SECONDS = 10
"""How long a new table is open before its maker has connected."""
COUNT_SECONDS = 1
"""How long a count of the people playing is given out before another is made."""

MATCHED_OPTIONS: TableOptions = {
    "level": QUICK_MATCH_LEVEL,
    "hints": False,
    "turn_seconds": None,
    "listed": True,
}

_PRESET_NAMES = {Rules.parse(name): name for name in PRESETS}

# Everybody who is looking for a table asks for the same few, again and again.
_read_listing = lru_cache(2 * LISTED)(read_listing)


def new_token() -> str:
    return secrets.token_hex(32)


class Seeker(NamedTuple):
    """Somebody who wants a table."""

    rules: Rules
    name: str
    profile: Identity | None = None


class Matchmaker:
    def __init__(self, node: Node) -> None:
        self._node = node
        # People who ask at the same moment should meet, not each get a table.
        self._queue = asyncio.Lock()
        self._counted: tuple[float, Online] | None = None

    async def create(
        self, seeker: Seeker, options: TableOptions, wait: float | None = None
    ) -> Ticket:
        """A new table with its maker in the first seat. After `wait` seconds it starts itself."""
        token, now = new_token(), time.time()
        profile, face = (seeker.profile.id, seeker.profile.face) if seeker.profile else (None, "")
        host = Person(Keys.of(token), tidy_name(seeker.name), None, now)
        host = replace(host, profile=profile, face=face, is_matched=wait is not None)
        own_bot = self._node.settings.own_bot
        while True:
            code = f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"
            starts_at = None if wait is None else now + wait
            room = Room.open(code, seeker.rules, options, secrets.token_hex(32), host, starts_at)
            room = replace(room, own_bot=own_bot.name if own_bot else None)
            room = room.with_person(0, room.named_apart(replace(host, is_founder=True), 0))
            if await self._node.store.create(code, row(room, now)):
                metrics.CREATED.inc()
                log.info("table created", extra={"table": code, "rules": str(seeker.rules)})
                return {"code": code, "token": token}

    async def quick_match(self, seeker: Seeker) -> Ticket:
        """A seat in the fullest open lobby with these rules, or else in a new one that waits."""
        patience = self._node.settings.patience
        async with self._queue:
            codes = _best_first(seeker, await self.lobbies())
            ticket = await self._seat(seeker, codes, patience.with_host)
            return ticket or await self.create(seeker, MATCHED_OPTIONS, patience.quick_match)

    async def play(self, seeker: Seeker, last: str | None) -> Ticket:
        """A seat at any open table with these rules, or else at a new one that starts at once.

        Somebody who still has a seat at the table with the code `last` goes back to it.
        """
        wait = self._node.settings.patience.quick_match
        async with self._queue:
            codes = _best_first(seeker, await self.open_tables())
            if last and await self._is_awaited(seeker, last):
                codes.insert(0, last)
            ticket = await self._seat(seeker, codes, wait)
            return ticket or await self.create(seeker, MATCHED_OPTIONS, 0)

    async def online(self) -> Online:
        if self._counted and time.monotonic() - self._counted[0] < COUNT_SECONDS:
            return self._counted[1]
        seated = [
            (table.rules, each) for table in await self.open_tables() for each in table.people
        ]
        waiting = Counter(_PRESET_NAMES.get(rules) for rules, person in seated if person.node)
        online: Online = {
            "people": await self._node.people_playing(),
            "open": [
                {"rules": rules, "people": people} for rules, people in waiting.items() if rules
            ],
        }
        self._counted = time.monotonic(), online
        return online

    async def lobbies(self) -> list[Listing]:
        return [table for table in await self.open_tables() if not table.has_started]

    async def open_tables(self) -> list[Listing]:
        living, recently = await self._node.living_nodes(), time.time() - ARRIVAL_SECONDS
        tables = []
        for snapshot in await self._node.store.open_rooms(LISTED):
            with suppress(RecordError):
                tables.append(_read_listing(snapshot))
        return [
            table
            for table in tables
            if any(person.node in living or person.since > recently for person in table.people)
        ]

    async def _is_awaited(self, seeker: Seeker, code: str) -> bool:
        with suppress(RefusedError):
            async with self._node.room(code) as live:
                seat = live.room.seat_of_profile(seeker.profile.id if seeker.profile else None)
                return seat is not None and live.room.is_under_way
        return False

    async def _seat(self, seeker: Seeker, codes: list[str], wait: float) -> Ticket | None:
        """Keep a seat at the first of these tables that has one, for somebody yet to connect."""
        shunned = await self._node.players.shunned(seeker.profile.id) if seeker.profile else ()
        token = new_token()
        for code in codes:
            with suppress(RefusedError, LockedError):  # it has filled, changed or stuck since
                async with self._node.room(code) as live:
                    await live.log.commit(lambda room: _entry(room, seeker, token, shunned, wait))
                return {"code": code, "token": token}
        return None


def _best_first(seeker: Seeker, tables: list[Listing]) -> list[str]:
    """A table at which they already sit, and then the fullest."""

    def rank(table: Listing) -> tuple[bool, int]:
        is_own = seeker.profile and any(each.profile == seeker.profile.id for each in table.people)
        return not is_own, -len(table.people)

    return [table.code for table in sorted(tables, key=rank) if table.rules == seeker.rules]


def _entry(room: Room, seeker: Seeker, token: str, shunned: Collection[str], wait: float) -> Action:
    is_own = room.seat_of_profile(seeker.profile.id if seeker.profile else None) is not None
    if room.kind != "open" or room.rules != seeker.rules or (room.has_any(shunned) and not is_own):
        raise RefusedError("refused-full")
    command: SitCommand | AskCommand = {"type": "sit", "id": "reserve", "name": seeker.name}
    if room.is_under_way and room.free_seat is not None:
        command = {"type": "ask", "id": "reserve", "name": seeker.name, "seat": room.free_seat}
    keys, now = Keys.of(token, room.links_used), time.time()
    return Action(command, now, None, keys, secrets.token_hex(32), now + wait, seeker.profile)
