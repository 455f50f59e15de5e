"""An event in one node's memory: it stores commands, and keeps its sockets up to date."""

import asyncio
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from sqlalchemy.exc import IntegrityError

from hukum.server import limits, metrics
from hukum.server.bus import Notice
from hukum.server.events import machine
from hukum.server.events.messages import EventCommand, EventServerMessage, EventTalk, EventView
from hukum.server.events.state import Event
from hukum.server.events.tables import hurry, new_tables, unseat
from hukum.server.events.views import own_place, public_view
from hukum.server.fields import CODE_LENGTH
from hukum.server.node import Node
from hukum.server.players import Profile
from hukum.server.storage import StorageError
from hukum.server.storage import events as stored
from hukum.server.talk import tidy_text
from hukum.table import RefusedError

ATTEMPTS = 20
"""To store one command, each lost to a change that was made elsewhere meanwhile."""


class Attendee(Protocol):
    """A socket. Neither of its methods waits for the client, or fails."""

    profile: str | None
    wants_standings: bool
    shown: EventView | None

    async def send(self, message: EventServerMessage) -> None: ...

    async def dismiss(self, reason: str) -> None: ...


class LiveEvent:
    """Made by `Events.hold`. Its methods may raise `RefusedError` and `StorageError`."""

    def __init__(self, event: Event, node: Node) -> None:
        self.event, self._node = event, node
        self.attendees: list[Attendee] = []
        self._public = public_view(event)
        self._lock = asyncio.Lock()
        self._buckets: dict[tuple[str, limits.Rate], limits.Bucket] = {}

    def advance(self, event: Event) -> None:
        if event.version > self.event.version:
            self.event, self._public = event, public_view(event)

    async def refresh(self) -> None:
        self.advance(await self._node.store.read(lambda db: stored.load(db, self.event.code)))

    async def admit(self, attendee: Attendee) -> None:
        if self.event.entrant_of(attendee.profile) is None:
            onlookers = sum(not self.event.entrant_of(each.profile) for each in self.attendees)
            if onlookers >= limits.ONLOOKERS:
                raise RefusedError("refused-too-many-watchers")
        self.attendees.append(attendee)
        # An entrant is never refused: it is the oldest of their sockets that is most likely dead.
        own = [each for each in self.attendees if each.profile and each.profile == attendee.profile]
        for oldest in own[: -limits.SOCKETS_PER_SEAT]:
            await self.dismiss(oldest, "refused-too-many-tabs")
        await self.show(attendee)

    def leave(self, attendee: Attendee) -> None:
        with suppress(ValueError):
            self.attendees.remove(attendee)

    async def dismiss(self, attendee: Attendee, reason: str) -> None:
        self.leave(attendee)
        await attendee.dismiss(reason)

    async def show(self, attendee: Attendee) -> None:
        """Send the event as it stands, unless the attendee has all of it that they want."""
        shown = attendee.shown
        if shown and shown["version"] == self.event.version:
            return
        view = self._public | {"you": own_place(self.event, attendee.profile)}
        if self.event.has_removed(attendee.profile):
            await self.dismiss(attendee, "refused-event-removed")
        elif not shown or attendee.wants_standings or _gist(view) != _gist(shown):
            attendee.shown = view
            await attendee.send(view)

    async def submit(self, profile: Profile, command: EventCommand, tables: limits.Bucket) -> None:
        """A new round's tables are charged to `tables`."""
        self._count(profile, limits.EVENT_COMMANDS, "refused-too-fast")
        if command["type"] == "enter":
            command = command | {"name": profile.called(command["name"], time.time())}
        async with self._lock:
            for _ in range(ATTEMPTS):
                await self.refresh()
                if await self._try(profile.id, command, tables):
                    break
            else:
                raise RefusedError("refused-unavailable")
        # Also for a repeat, since a crash may have come between the two.
        if command["type"] == "remove" and (table := self.event.table_of(command["entrant"])):
            await unseat(self._node, table.code, table.seats.index(command["entrant"]))

    async def hurry(self, profile: Profile, code: str) -> None:
        await self.refresh()
        machine.require_organiser(self.event, profile.id)
        if code not in (table.code for table in self.event.playing):
            raise RefusedError("refused-stale")
        await hurry(self._node, code)

    async def say(self, profile: Profile, text: str) -> None:
        entrant = self.event.entrant_of(profile.id)
        if entrant is None or entrant.status == "removed":
            raise RefusedError("refused-not-entered")
        self._count(profile, limits.SAYINGS, "refused-too-much-talk")
        talk: EventTalk = {
            "type": "talk",
            "profile": profile.id,
            "name": entrant.name,
            "text": tidy_text(text),
        }
        self._node.publish(Notice(self.event.code, self.event.version, talk))
        await self.hear(talk)

    async def hear(self, talk: EventTalk) -> None:
        """Talk is for entrants, and is dropped while nobody can tell who has blocked whom."""
        with suppress(StorageError):
            shunned = await self._node.players.shunned(talk["profile"])
            hearers = {each.profile for each in self.event.entrants if each.status != "removed"}
            for attendee in list(self.attendees):
                if attendee.profile in hearers - shunned - {None}:
                    await attendee.send(talk)

    async def _try(self, profile: str, command: EventCommand, allowed: limits.Bucket) -> bool:
        before, store, now = self.event, self._node.store, time.time()
        # A large draw would hold up the tables.
        event = await asyncio.to_thread(machine.apply, before, profile, command, _table_codes())
        if event is before:
            return True
        tables = []
        if len(event.rounds) > len(before.rounds):
            if allowed.is_empty(time.monotonic()):
                raise RefusedError("refused-too-many-tables")
            faces = await store.read(lambda db: stored.faces(db, event.code))
            tables = new_tables(event, faces, self._node.settings.patience, now)
        # A table's code may be in use, or the profile may have been deleted just now.
        with suppress(IntegrityError):
            if await store.write_in_turn(lambda db: stored.save(db, before, event, now, tables)):
                for _ in tables:
                    allowed.take(time.monotonic())
                metrics.CREATED.inc(len(tables))
                self.advance(event)
                return True
        return False

    def _count(self, profile: Profile, rate: limits.Rate, refusal: str) -> None:
        now = time.monotonic()
        if not self._buckets.setdefault((profile.id, rate), limits.Bucket(rate, now)).take(now):
            raise RefusedError(refusal)


def _gist(view: EventView) -> object:
    return view["you"], view["phase"], view["round"]


def _table_codes() -> Iterator[str]:
    while True:
        yield f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"
