"""A room's actions: appending this node's, and following those of the others."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from hukum.game import RecordError
from hukum.server import metrics
from hukum.server.bus import Notice
from hukum.server.live.services import Services
from hukum.server.logs import log
from hukum.server.room import Action, Change, Duty, Room, apply, finished_match, next_duty
from hukum.server.room.saves import replay, restore, write_action, write_room
from hukum.server.room.views import is_mid_deal
from hukum.server.storage import Append, LockedError, StorageError
from hukum.table import RefusedError

Proposal = Callable[[Room], Action | None]
"""The action to take in the latest room, if any. It is asked again whenever another node wins."""


class RoomLog:
    """The only writer of `room`. Its methods may raise `RefusedError` and `StorageError`."""

    room: Room

    def __init__(
        self,
        code: str,
        services: Services,
        on_change: Callable[[Room, Change], Awaitable[None]],
        on_behind: Callable[[], None],
    ) -> None:
        """`on_change` is given the room before each stored change, and the change, in order."""
        self.is_loaded = False
        self.is_behind = False
        """The database may have actions that `room` lacks."""
        self.wrote_last = False
        self.lock = asyncio.Lock()
        """The room stands still for whoever holds this."""
        self._code, self._services = code, services
        self._on_change, self._on_behind = on_change, on_behind
        self._duty: tuple[Room | None, Duty | None] = None, None

    async def load(self) -> bool:
        """Bring the room up to date. True if it had to be read afresh."""
        async with self.lock:
            if self.is_loaded:
                await self._catch_up()
                return False
            stored = await self._services.store.load(self._code)
            if stored is None:
                raise RefusedError("refused-no-table")
            try:
                # Every move is checked again, which in a long match would hold up other tables.
                self.room = await asyncio.to_thread(restore, *stored)
            except RecordError as error:
                raise self._unreadable(error) from None
            self.is_loaded = True
            return True

    def duty_in(self, room: Room) -> Duty | None:
        """Its next duty. That of the last room asked about is remembered."""
        if room is not self._duty[0]:
            self._duty = room, next_duty(room, self._services.patience)
        return self._duty[1]

    def follow(self, version: int) -> None:
        """The database has this version, which another node may have written."""
        if self.is_loaded and version > self.room.version:
            self._fall_behind()

    async def catch_up(self) -> None:
        async with self.lock:
            await self._catch_up()

    async def commit(
        self, propose: Proposal, acknowledge: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """Store an action, acknowledge it, and only then tell anybody."""
        started = time.monotonic()
        async with self.lock:
            change = await self._store(propose)
            if acknowledge:
                await acknowledge()
            if change.room is not self.room:
                self.wrote_last = True
                self._services.publish(Notice(self._code, change.room.version))
                await self._advance(change)
                metrics.ACTION_SECONDS.observe(time.monotonic() - started)

    async def _store(self, propose: Proposal) -> Change:
        is_fresh = False
        while True:
            try:
                action = propose(self.room)
                change = apply(self.room, action) if action else Change(self.room)
            except RefusedError:
                # The client may know of a version that this node has yet to hear of.
                if is_fresh:
                    raise
                await self._catch_up()
                is_fresh = True
                continue
            if not action or change.room is self.room or await self._append(action, change.room):
                return change
            metrics.CONFLICTS.inc()
            lost = self.room
            await self._catch_up()
            if self.room is lost:
                raise RefusedError("refused-no-table")

    async def _append(self, action: Action, room: Room) -> bool:
        earlier, duty = self.duty_in(self.room), self.duty_in(room)
        columns = {} if is_mid_deal(self.room, room) else row(room, action.at)
        if columns or duty != earlier:
            columns["due"] = duty and duty.at
        finished = finished_match(self.room, room, action.at)
        append = Append(self._code, room.version, write_action(action), columns, finished)
        try:
            is_stored = await self._services.store.append(append)
        except LockedError:
            log.warning("table locked", extra={"table": self._code})
            raise
        except StorageError:
            # The commit may have been made and only its answer lost.
            self._fall_behind()
            raise
        if is_stored and finished:
            metrics.FINISHED.inc()
            log.info("match finished", extra={"table": self._code})
        return is_stored

    async def _catch_up(self) -> None:
        self.is_behind = False
        try:
            missed = await self._services.store.actions_after(self._code, self.room.version)
            for change in replay(self.room, missed):
                self.wrote_last = False
                await self._advance(change)
        except StorageError:
            self._fall_behind()
            raise
        except RecordError as error:
            raise self._unreadable(error) from None

    async def _advance(self, change: Change) -> None:
        before, self.room = self.room, change.room
        await self._on_change(before, change)

    def _fall_behind(self) -> None:
        self.is_behind = True
        self._on_behind()

    def _unreadable(self, error: RecordError) -> RefusedError:
        """The stored table is left as it is, for a later version or a person to mend."""
        if self._code not in self._services.unreadable:
            self._services.unreadable.add(self._code)
            log.error("table unreadable", extra={"table": self._code, "cause": str(error)})
        return RefusedError("refused-damaged")


def row(room: Room, now: float) -> dict[str, object]:
    """The columns of a room's row that go with a new snapshot."""
    return {
        "version": room.version,
        "snapshot": write_room(room),
        "saved": now,
        "is_open": room.is_open,
    }
