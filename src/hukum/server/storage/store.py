"""Reading and writing rooms, in threads, so that the event loop never waits for the disk."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, text, update
from sqlalchemy.exc import IntegrityError

from hukum.server.room import FinishedMatch
from hukum.server.storage import finishing
from hukum.server.storage.calls import DEADLINE_SECONDS, Caller, StorageError
from hukum.server.storage.database import DEAD_AFTER
from hukum.server.storage.schema import actions, nodes, rooms

T = TypeVar("T")

CHUNK = 500
"""The most rooms that one statement names."""

ROOM_WAIT = 0.2
"""How long an append waits for a room that another node has locked, as a share of the deadline."""

TURN_LOCK = 0x7475726E
"""PostgreSQL's lock for the writes that take turns across all nodes."""

_APPEND = insert(actions)
_UPDATE = update(rooms).where(rooms.c.code == bindparam("room"))
_EXISTING = select(rooms.c.code).where(rooms.c.code.in_(bindparam("codes", expanding=True)))
_LOCK_FREE = _EXISTING.with_for_update(skip_locked=True)

# PostgreSQL's own timeout for an idle transaction does not run in the middle of a batch.
_END_FROZEN = text("""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
        AND application_name = current_setting('application_name')
        AND backend_xid IS NOT NULL AND wait_event_type = 'Client'
        AND state_change < now() - make_interval(secs => :seconds)
""")


class LockedError(StorageError):
    """Another node has locked what one write needs. Nothing was written, and no other fails."""


class _LostRaceError(Exception):
    """Some room already has the version that was to be appended, or is gone."""


class Append(NamedTuple):
    code: str
    version: int
    action: str
    columns: dict[str, object]
    """Whatever changes with it in the room's own row."""
    finished: FinishedMatch | None = None
    """The match that it ends."""


class Store:
    """Every method raises `StorageError` while the database is out of reach or does not answer."""

    def __init__(self, engine: Engine, seconds: float = DEADLINE_SECONDS) -> None:
        self.calls = Caller(engine, seconds)
        self._seconds = seconds
        # A call's deadline runs from its turn, so that a rush is not taken for a hang.
        self._writer, self._readers = asyncio.Semaphore(1), asyncio.Semaphore(3)
        self._waiting: list[tuple[Append, asyncio.Future[bool | None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self.calls.close()

    async def create(self, code: str, columns: dict[str, object]) -> bool:
        """False if the code is taken."""
        try:
            await self.write(lambda db: db.execute(insert(rooms), {"code": code, **columns}))
        except IntegrityError:
            return False
        return True

    async def append(self, append: Append) -> bool:
        """True once it is on disk; False if the room already has that version, or is gone.

        The appends that arrive during one commit share the next, and so its wait for the disk.
        """
        return await self._when_unlocked(lambda: self._enqueue(append))

    async def read(self, work: Callable[[Connection], T]) -> T:
        async with self._readers:
            return await self.calls.call(work)

    async def write(self, work: Callable[[Connection], T], is_probe: bool = False) -> T:
        """One transaction. A broken constraint raises SQLAlchemy's `IntegrityError`."""
        async with self._writer:
            return await self.calls.call(work, is_probe)

    async def write_in_turn(self, work: Callable[[Connection], T]) -> T:
        """A transaction during which no node finishes a match, or makes another such write."""

        def write(db: Connection) -> tuple[T] | None:
            if db.engine.name == "sqlite":
                db.exec_driver_sql("BEGIN IMMEDIATE")
            return (work(db),) if _take_turn(db) else None

        return (await self._when_unlocked(lambda: self.write(write)))[0]

    async def load(self, code: str) -> tuple[str, Sequence[str]] | None:
        """A room's latest snapshot, and the actions since."""

        def read(db: Connection) -> tuple[str, Sequence[str]] | None:
            query = select(rooms.c.snapshot, rooms.c.version).where(rooms.c.code == code)
            row = db.execute(query).first()
            return (row.snapshot, _actions_after(db, code, row.version)) if row else None

        return await self.read(read)

    async def actions_after(self, code: str, version: int) -> Sequence[str]:
        return await self.read(lambda db: _actions_after(db, code, version))

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        """The latest version of each of these rooms that still exists."""
        latest = select(func.max(actions.c.version)).where(actions.c.code == rooms.c.code)
        query = select(rooms.c.code, func.coalesce(latest.scalar_subquery(), rooms.c.version))

        def read(db: Connection) -> dict[str, int]:
            chunks = (codes[start : start + CHUNK] for start in range(0, len(codes), CHUNK))
            found = (db.execute(query.where(rooms.c.code.in_(chunk))) for chunk in chunks)
            return {code: version for rows in found for code, version in rows}

        return await self.read(read)

    async def due(self, before: float, without: Collection[str] = ()) -> Sequence[str]:
        late = select(rooms.c.code).where(rooms.c.due < before, rooms.c.code.not_in(without))
        return await self.read(lambda db: db.scalars(late.order_by(rooms.c.due).limit(CHUNK)).all())

    async def open_rooms(self, limit: int) -> Sequence[str]:
        """The snapshots of the open rooms, liveliest first. In a lobby they are up to date."""
        query = select(rooms.c.snapshot).where(rooms.c.is_open).order_by(rooms.c.saved.desc())
        return await self.read(lambda db: db.scalars(query.limit(limit)).all())

    async def remove_idle(self, before: float) -> int:
        """Remove some of the rooms last saved before this time, few enough to delay no move."""
        idle = select(rooms.c.code).where(rooms.c.saved < before).limit(20)
        gone = select(nodes.c.id).where(nodes.c.seen < before)
        idle, gone = (each.with_for_update(skip_locked=True) for each in (idle, gone))

        def write(db: Connection) -> int:
            db.execute(delete(nodes).where(nodes.c.id.in_(gone)))
            return db.execute(delete(rooms).where(rooms.c.code.in_(idle))).rowcount

        return await self.write(write)

    async def mark_alive(
        self, node: str, now: float, is_probe: bool = False, people: int = 0
    ) -> None:
        """A probe is tried even while the database is stuck, and finds out when it is free."""

        def write(db: Connection) -> None:
            values = {"seen": now, "people": people}
            if not db.execute(update(nodes).where(nodes.c.id == node).values(values)).rowcount:
                db.execute(insert(nodes).values(id=node, **values))

        with suppress(IntegrityError):  # an abandoned call has made the row after all
            await self.write(write, is_probe)

    async def mark_stopped(self, node: str) -> None:
        await self.write(lambda db: db.execute(delete(nodes).where(nodes.c.id == node)))

    async def nodes_seen(self, since: float) -> set[str]:
        query = select(nodes.c.id).where(nodes.c.seen >= since)
        return await self.read(lambda db: set(db.scalars(query)))

    async def _when_unlocked(self, attempt: Callable[[], Awaitable[T | None]]) -> T:
        pause, give_up = 0.002, time.monotonic() + ROOM_WAIT * self._seconds
        while (outcome := await attempt()) is None:
            if time.monotonic() > give_up:
                await self.read(self._end_frozen_commits)
                raise LockedError("another node has the table locked")
            await asyncio.sleep(pause := min(2 * pause, 0.1))
        return outcome

    async def people_elsewhere(self, node: str, since: float) -> int:
        query = select(func.sum(nodes.c.people)).where(nodes.c.seen >= since, nodes.c.id != node)
        return await self.read(lambda db: db.scalar(query)) or 0

    def _end_frozen_commits(self, db: Connection) -> None:
        db.execute(_END_FROZEN, {"seconds": DEAD_AFTER * self._seconds})

    def _enqueue(self, append: Append) -> asyncio.Future[bool | None]:
        """None if the room is locked."""
        done: asyncio.Future[bool | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
        self._flushing = None

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool | None]]]) -> None:
        outcome: bool | Exception = True
        locked: Collection[str] = ()
        try:
            locked = await self.write(lambda db: _append_all(db, [each for each, _ in batch]))
        except StorageError as error:
            outcome = error
        except Exception as error:
            if len(batch) > 1:
                # Halving finds the one that lost its race, or cannot finish, in a few commits.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            outcome = False if isinstance(error, _LostRaceError) else error
        for append, done in batch:
            if done.cancelled():
                continue
            if isinstance(outcome, bool):
                done.set_result(None if append.code in locked else outcome)
            else:
                done.set_exception(outcome)


def _actions_after(db: Connection, code: str, version: int) -> Sequence[str]:
    later = select(actions.c.action).where(actions.c.code == code, actions.c.version > version)
    return db.scalars(later.order_by(actions.c.version)).all()


def _lock(db: Connection, codes: set[str]) -> set[str]:
    """Lock these rooms without waiting, and return those that another node has locked."""
    if db.engine.name == "sqlite":  # which has one lock for the whole file
        return set()
    missed = codes - set(db.scalars(_LOCK_FREE, {"codes": list(codes)}))
    return missed and set(db.scalars(_EXISTING, {"codes": list(missed)}))


def _take_turn(db: Connection) -> bool:
    """Without waiting, since a frozen node may have the turn. A writer of SQLite always has it."""
    if db.engine.name == "sqlite":
        return True
    # With an id, the transaction is one that `_END_FROZEN` can end.
    turn = select(func.pg_try_advisory_xact_lock(TURN_LOCK), func.txid_current())
    return bool(db.scalar(turn))


def _append_all(db: Connection, batch: list[Append]) -> set[str]:
    """Returns the rooms that were passed over for being locked."""
    locked = _lock(db, {append.code for append in batch})
    finishes = {append.code for append in batch if append.finished} - locked
    if finishes and not _take_turn(db):
        locked |= finishes
    batch = [append for append in batch if append.code not in locked]
    if not batch:
        return locked
    logged = [{"code": a.code, "version": a.version, "action": a.action} for a in batch]
    try:
        db.execute(_APPEND, logged)
    except IntegrityError:
        raise _LostRaceError from None
    alike: dict[tuple[str, ...], list[dict[str, object]]] = {}
    for append in batch:
        if append.columns:
            rows = alike.setdefault(tuple(append.columns), [])
            rows.append({"room": append.code, **append.columns})
    for rows in alike.values():
        db.execute(_UPDATE, rows)
    for append in batch:
        if append.finished:
            finishing.finish(db, append.finished)
    return locked
