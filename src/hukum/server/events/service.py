"""The events that one node holds, and how it keeps them up to date.

Attendees hear of one another's changes once a second, whichever node made them. So a busy event
costs each of them at most that many updates, and standings need no bus.
"""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy.exc import IntegrityError

from hukum.server.events import machine
from hukum.server.events.live import ATTEMPTS, LiveEvent
from hukum.server.events.messages import EVENT_CODE_LENGTH, EVENT_KEPT_DAYS, EventPlan, EventTalk
from hukum.server.events.state import Event
from hukum.server.logs import log
from hukum.server.node import ROUND, TIDY_SECONDS, Node
from hukum.server.players import Profile
from hukum.server.storage import StorageError
from hukum.server.storage import events as stored
from hukum.table import RefusedError


class Events:
    def __init__(self, node: Node) -> None:
        self._node, self._store = node, node.store
        self._live: dict[str, LiveEvent] = {}
        self._holders: Counter[str] = Counter()
        self._swept_at = 0.0
        node.on_event_talk.append(self._hear)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The node runs too."""
        async with self._node.running():
            loop = asyncio.create_task(self._keep_up())
            try:
                yield
            finally:
                loop.cancel()

    async def create(self, profile: Profile, name: str, plays: bool, plan: EventPlan) -> str:
        now = time.time()
        name = profile.called(name, now)
        for _ in range(ATTEMPTS):
            code = f"{secrets.randbelow(10**EVENT_CODE_LENGTH):0{EVENT_CODE_LENGTH}}"
            event = machine.create(code, plan, secrets.token_hex(16), profile.id, name, plays)
            if await self._add(event, now):
                log.info("event created", extra={"code": code, "rules": event.plan["rules"]})
                return code
        raise RefusedError("refused-unavailable")

    async def load(self, code: str) -> Event:
        return await self._store.read(lambda db: stored.load(db, code))

    @asynccontextmanager
    async def hold(self, event: Event) -> AsyncIterator[LiveEvent]:
        """The event, which has just been loaded. It stays in memory while anything holds it."""
        code = event.code
        live = self._live[code] = self._live.get(code) or LiveEvent(event, self._node)
        live.advance(event)
        self._holders[code] += 1
        try:
            yield live
        finally:
            self._holders[code] -= 1
            if not self._holders[code]:
                del self._holders[code], self._live[code]

    async def _add(self, event: Event, now: float) -> bool:
        try:
            await self._store.write(lambda db: stored.add(db, event, now))
        except IntegrityError:
            return False
        return True

    async def _hear(self, code: str, talk: EventTalk) -> None:
        if live := self._live.get(code):
            await live.hear(talk)

    async def _keep_up(self) -> None:
        while True:
            await asyncio.sleep(ROUND * self._node.settings.database_seconds)
            try:
                with suppress(StorageError):  # the store has noted it
                    await self._catch_up()
                    await self._sweep(time.time())
            except Exception:
                log.exception("keeping events failed")

    async def _catch_up(self) -> None:
        if not (held := dict(self._live)):
            return
        versions = await self._store.read(lambda db: stored.versions(db, list(held)))
        for code, live in held.items():
            try:
                if versions.get(code) != live.event.version:
                    await live.refresh()
            except RefusedError as refused:
                for attendee in list(live.attendees):
                    await live.dismiss(attendee, refused.reason.code)
            for attendee in list(live.attendees):
                await live.show(attendee)

    async def _sweep(self, now: float) -> None:
        if now - self._swept_at < TIDY_SECONDS:
            return
        before = now - EVENT_KEPT_DAYS * 24 * 3600
        if codes := await self._store.read(lambda db: stored.idle(db, before)):
            await self._store.write_in_turn(lambda db: stored.remove(db, codes, before))
            log.info("events removed", extra={"count": len(codes)})
        else:
            self._swept_at = now
