"""One server process: the rooms that it holds, and the rounds that it makes for all nodes."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress

from hukum.server import metrics
from hukum.server.bots import Bots
from hukum.server.bus import Bus, Notice
from hukum.server.events.messages import EventTalk
from hukum.server.live import TAKEOVER_SECONDS, LiveRoom, Services
from hukum.server.live.moderation import Moderation
from hukum.server.logs import log
from hukum.server.players import Players, keeping
from hukum.server.settings import Settings
from hukum.server.storage import StorageError, Store, open_database
from hukum.server.storage.database import DEAD_AFTER
from hukum.table import RefusedError

# As multiples of the database's deadline.
ROUND = 0.2
HEARTBEAT = 0.4

KEEP_SECONDS = 30 * 24 * 3600
TIDY_SECONDS = 3600


class Node:
    def __init__(self, settings: Settings) -> None:
        self.id = secrets.token_hex(6)
        self.settings = settings
        self._seconds = seconds = settings.database_seconds
        self.bus = Bus(settings.bus, self.id, seconds) if settings.bus else None
        self.store = Store(open_database(settings.database, seconds), seconds)
        self.players = Players(self.store)
        self.bots = Bots(own_bot=settings.own_bot)
        self.is_monitored = False
        """Somebody has asked after its health."""
        self.on_event_talk: list[Callable[[str, EventTalk], Coroutine[None, None, None]]] = []
        self._rooms: dict[str, LiveRoom] = {}
        self._holders: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._unreadable: set[str] = set()
        self._beat_at = self._tidied_at = 0.0
        self._services = Services(
            node=self.id,
            patience=settings.patience,
            store=self.store,
            players=self.players,
            bots=self.bots,
            publish=self.publish,
            spawn=self._spawn,
            unreadable=self._unreadable,
        )

    @property
    def database_is_up(self) -> bool:
        """One success is not enough, since a nearly full disk still takes some writes."""
        return self.store.calls.calm > self._seconds

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        metrics.TABLES.set_function(lambda: len(self._rooms))
        metrics.DATABASE_UP.set_function(lambda: self.database_is_up)
        metrics.BUS_UP.set(self.bus is None)
        loops = [asyncio.create_task(self._make_rounds())]
        loops += [asyncio.create_task(self.bus.run(self._on_notice))] if self.bus else []
        log.info("node started", extra={"node": self.id})
        try:
            yield
        finally:
            loops[0].cancel()
            await self._stop(loops)
            log.info("node stopped", extra={"node": self.id})

    @asynccontextmanager
    async def room(self, code: str) -> AsyncIterator[LiveRoom]:
        """The room, up to date. It stays in memory while anything holds it."""
        live = self._rooms[code] = self._rooms.get(code) or LiveRoom(code, self._services)
        self._holders[code] += 1
        try:
            if await live.log.load():
                if live.clock.other_nodes():
                    await live.clock.drop_absent(await self.living_nodes())
                live.clock.wake()
            await self._beat()
            yield live
        finally:
            self._release(code)

    def publish(self, notice: Notice) -> None:
        if self.bus:
            self.bus.publish(notice)

    async def living_nodes(self) -> set[str]:
        return await self.store.nodes_seen(time.time() - DEAD_AFTER * self._seconds) | {self.id}

    async def people_playing(self) -> int:
        """On every node. The others' counts are as old as their last heartbeats."""
        since = time.time() - DEAD_AFTER * self._seconds
        return self._people_here() + await self.store.people_elsewhere(self.id, since)

    def _people_here(self) -> int:
        rooms = (live.room for live in self._rooms.values() if live.log.is_loaded)
        return sum(person.node == self.id for room in rooms for _, person in room.seated())

    def _spawn(self, code: str, work: Coroutine[None, None, None]) -> None:
        self._holders[code] += 1
        self._start(work).add_done_callback(lambda _: self._release(code))

    def _release(self, code: str) -> None:
        self._holders[code] -= 1
        if not self._holders[code]:
            del self._holders[code]
            self._rooms.pop(code).clock.stop()

    def _start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _on_notice(self, notice: Notice) -> None:
        said = notice.said
        if said and said["type"] == "talk":
            for hear in self.on_event_talk:
                self._start(hear(notice.code, said))
        elif live := self._rooms.get(notice.code):
            live.log.follow(notice.version)
            if said:
                self._spawn(live.code, live.hear(said, notice.version))

    async def _make_rounds(self) -> None:
        was_up = True
        while True:
            try:
                with suppress(StorageError):  # the store has noted it
                    await self._make_round()
            except Exception:
                log.exception("round failed")
            is_up = self.database_is_up
            if is_up and not was_up:
                log.info("database up")
            elif was_up and not is_up:
                log.error("database down", extra={"cause": self.store.calls.cause})
            was_up = is_up
            await asyncio.sleep(ROUND * self._seconds)

    async def _make_round(self) -> None:
        now = time.time()
        if not self.database_is_up:
            await self.store.mark_alive(self.id, now, is_probe=True)
            self._beat_at = now
        # Only a write finds a full disk, but an idle server that nobody monitors leaves it alone.
        if self._rooms or self.is_monitored:
            await self._beat()
        if self._rooms:
            await self._watch_other_nodes()
            await self._moderate(now)
        for code in await self.store.due(now - TAKEOVER_SECONDS, without=self._unreadable):
            if code not in self._rooms:
                self._start(self._visit(code))
        if now - self._tidied_at > TIDY_SECONDS:
            if removed := await self.store.remove_idle(now - KEEP_SECONDS):
                log.info("tables removed", extra={"count": removed})
            elif removed := await self.store.write_in_turn(lambda db: keeping.sweep(db, now)):
                log.info("old player data removed", extra={"count": removed})
            else:
                self._tidied_at = now

    async def _beat(self) -> None:
        now = time.time()
        if abs(now - self._beat_at) > HEARTBEAT * self._seconds:
            await self.store.mark_alive(self.id, now, people=self._people_here())
            self._beat_at = now

    async def _watch_other_nodes(self) -> None:
        """Catch up on whatever the bus did not bring, and clear up after the dead."""
        living = await self.living_nodes()
        for live in list(self._rooms.values()):
            if live.log.is_loaded and live.clock.other_nodes() - living:
                self._spawn(live.code, self._drop_absent(live, living))
        # A commit of its own that it gave up on may also land at any later time.
        if self.bus or len(living) > 1 or self.store.calls.cause:
            for code, version in (await self.store.versions(list(self._rooms))).items():
                self._on_notice(Notice(code, version))

    async def _moderate(self, now: float) -> None:
        moderation = Moderation(await self.players.moderated(now), now)
        for live in self._rooms.values():
            if moderation.bears_on(live):
                self._spawn(live.code, moderation.enforce(live))

    async def _drop_absent(self, live: LiveRoom, living: set[str]) -> None:
        with suppress(StorageError, RefusedError):  # the next round tries again
            await live.clock.drop_absent(living)

    async def _visit(self, code: str) -> None:
        """Holding a room is enough to set it about its duties."""
        with suppress(StorageError, RefusedError):
            async with self.room(code):
                pass

    async def _stop(self, loops: list[asyncio.Task[None]]) -> None:
        """The sockets have closed: record that their people have gone, then stop."""
        with suppress(TimeoutError, StorageError):
            async with asyncio.timeout(self._seconds):
                while self._tasks and not self.store.calls.is_stuck:
                    await asyncio.wait(self._tasks)
                if self._beat_at:
                    await self.store.mark_stopped(self.id)
        running = [*loops, *self._tasks]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, return_exceptions=True)
        self.bots.close()
        await self.store.close()
