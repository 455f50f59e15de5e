"""Reading and writing rooms, in threads, so that the event loop never waits for the disk."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from hukum.server.storage.database import StorageError, cause
from hukum.server.storage.schema import actions, nodes, rooms

T = TypeVar("T")

CHUNK = 500
"""The most rooms that one statement names."""

_APPEND = insert(actions)
_UPDATE = update(rooms).where(rooms.c.code == bindparam("room"))


class Append(NamedTuple):
    code: str
    version: int
    action: str
    columns: dict[str, object]
    """Whatever changes with it in the room's own row."""


class Store:
    """Every method raises `StorageError` while the database is out of reach."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(3, "store-reader")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    async def create(self, code: str, columns: dict[str, object]) -> bool:
        """False if the code is taken."""
        try:
            await self._write(lambda db: db.execute(insert(rooms), {"code": code, **columns}))
        except IntegrityError:
            return False
        return True

    def append(self, append: Append) -> asyncio.Future[bool]:
        """True once it is on disk; False if the room already has that version, or is gone.

        The appends that arrive during one commit share the next, and so its wait for the disk.
        """
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return done

    async def load(self, code: str) -> tuple[str, Sequence[str]] | None:
        """A room's latest snapshot, and the actions since."""

        def read(db: Connection) -> tuple[str, Sequence[str]] | None:
            query = select(rooms.c.snapshot, rooms.c.version).where(rooms.c.code == code)
            row = db.execute(query).first()
            return (row.snapshot, _actions_after(db, code, row.version)) if row else None

        return await self._read(read)

    async def actions_after(self, code: str, version: int) -> Sequence[str]:
        return await self._read(lambda db: _actions_after(db, code, version))

    async def versions(self, codes: Sequence[str]) -> dict[str, int]:
        """The latest version of each of these rooms that still exists."""
        latest = select(func.max(actions.c.version)).where(actions.c.code == rooms.c.code)
        query = select(rooms.c.code, func.coalesce(latest.scalar_subquery(), rooms.c.version))

        def read(db: Connection) -> dict[str, int]:
            chunks = (codes[start : start + CHUNK] for start in range(0, len(codes), CHUNK))
            found = (db.execute(query.where(rooms.c.code.in_(chunk))) for chunk in chunks)
            return {code: version for rows in found for code, version in rows}

        return await self._read(read)

    async def due(self, before: float, without: Collection[str] = ()) -> Sequence[str]:
        late = select(rooms.c.code).where(rooms.c.due < before, rooms.c.code.not_in(without))
        return await self._read(
            lambda db: db.scalars(late.order_by(rooms.c.due).limit(CHUNK)).all()
        )

    async def open_rooms(self, limit: int) -> Sequence[str]:
        """The snapshots of the open rooms, liveliest first. In a lobby they are up to date."""
        query = select(rooms.c.snapshot).where(rooms.c.is_open).order_by(rooms.c.saved.desc())
        return await self._read(lambda db: db.scalars(query.limit(limit)).all())

    async def remove_idle(self, before: float) -> int:
        """Remove some of the rooms last saved before this time, few enough to delay no move."""
        idle = select(rooms.c.code).where(rooms.c.saved < before).limit(20)

        def write(db: Connection) -> int:
            db.execute(delete(nodes).where(nodes.c.seen < before))
            return db.execute(delete(rooms).where(rooms.c.code.in_(idle))).rowcount

        return await self._write(write)

    async def mark_alive(self, node: str, now: float) -> None:
        def write(db: Connection) -> None:
            if not db.execute(update(nodes).where(nodes.c.id == node).values(seen=now)).rowcount:
                db.execute(insert(nodes).values(id=node, seen=now))

        await self._write(write)

    async def mark_stopped(self, node: str) -> None:
        await self._write(lambda db: db.execute(delete(nodes).where(nodes.c.id == node)))

    async def nodes_seen(self, since: float) -> set[str]:
        query = select(nodes.c.id).where(nodes.c.seen >= since)
        return await self._read(lambda db: set(db.scalars(query)))

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)
        self._flushing = None

    async def _commit(self, batch: list[tuple[Append, asyncio.Future[bool]]]) -> None:
        outcome: bool | Exception = True
        try:
            await self._write(lambda db: _append_all(db, [append for append, _ in batch]))
        except IntegrityError:
            if len(batch) > 1:
                # Halving finds the one that lost its race in a few commits.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            outcome = False
        except Exception as error:
            outcome = error
        for _, done in batch:
            if done.cancelled():
                continue
            if isinstance(outcome, bool):
                done.set_result(outcome)
            else:
                done.set_exception(outcome)

    async def _read(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._run, work)

    async def _write(self, work: Callable[[Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, self._run, work)

    def _run(self, work: Callable[[Connection], T]) -> T:
        try:
            with self._engine.begin() as db:
                return work(db)
        except IntegrityError:
            raise
        except SQLAlchemyError as error:
            raise StorageError(cause(error)) from None


def _actions_after(db: Connection, code: str, version: int) -> Sequence[str]:
    later = select(actions.c.action).where(actions.c.code == code, actions.c.version > version)
    return db.scalars(later.order_by(actions.c.version)).all()


def _append_all(db: Connection, batch: list[Append]) -> None:
    # Nodes that take their locks in one order cannot deadlock.
    batch.sort(key=lambda append: append.code)
    db.execute(_APPEND, [{"code": a.code, "version": a.version, "action": a.action} for a in batch])
    alike: dict[tuple[str, ...], list[dict[str, object]]] = {}
    for append in batch:
        if append.columns:
            rows = alike.setdefault(tuple(append.columns), [])
            rows.append({"room": append.code, **append.columns})
    for rows in alike.values():
        db.execute(_UPDATE, rows)
