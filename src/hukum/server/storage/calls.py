"""Calls to the database that can be given up on, since a frozen one never answers."""

import asyncio
import math
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from hukum.game import HukumError

T = TypeVar("T")

DEADLINE_SECONDS = 5.0


class StorageError(HukumError):
    """The database cannot be used just now. A write that fails so may or may not have been made."""


class Call(Generic[T]):
    """One transaction, which one thread runs and another may abandon."""

    def __init__(self, engine: Engine, work: Callable[[Connection], T]) -> None:
        self.outcome: Future[T] = Future()
        self._engine, self._work = engine, work
        self._line: socket.socket | None = None
        self._is_abandoned = False

    def run(self) -> None:
        if not self.outcome.set_running_or_notify_cancel():
            return
        try:
            self.outcome.set_result(self._transact())
        except IntegrityError as error:
            self.outcome.set_exception(error)
        except SQLAlchemyError as error:
            # The driver's first line, since the rest may quote what was being written.
            cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
            self.outcome.set_exception(StorageError(cause))
        except Exception as error:
            self.outcome.set_exception(error)

    def abandon(self, seconds: float) -> StorageError:
        """Cut the line to PostgreSQL, which frees the thread and has the connection replaced."""
        self._is_abandoned = True
        if self._line:
            with suppress(OSError):  # the call has ended after all
                self._line.shutdown(socket.SHUT_RDWR)
        return StorageError(f"no answer within {seconds:g} s")

    def _transact(self) -> T:
        with ExitStack() as stack:
            db = stack.enter_context(self._engine.connect())
            if self._engine.name == "postgresql":
                # A copy, since the driver may close its own and the number be used again.
                number = db.connection.fileno()
                line = socket.fromfd(number, socket.AF_INET, socket.SOCK_STREAM)
                self._line = stack.enter_context(line)
            if self._is_abandoned:
                raise StorageError("abandoned while connecting")
            with db.begin():
                return self._work(db)


class Threads:
    """Unlike `ThreadPoolExecutor`, it replaces a stuck thread and does not wait for it at exit."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[Call[Any] | None] = SimpleQueue()
        self._idle = threading.Semaphore(0)

    def start(self, call: Call[Any]) -> None:
        self._calls.put(call)
        if not self._idle.acquire(blocking=False):
            threading.Thread(target=self._serve, name="database", daemon=True).start()

    def close(self) -> None:
        self._calls.put(None)

    def _serve(self) -> None:
        while call := self._calls.get():
            call.run()
            self._idle.release()
        self.close()  # for the next thread


class Caller:
    """Makes calls from the event loop, each with a deadline, and knows how they have gone."""

    def __init__(self, engine: Engine, seconds: float) -> None:
        self.cause = ""
        """Why the last call to fail did so. It is empty if none ever has."""
        self.is_stuck = False
        """Since a call failed slowly, only probes are made: others would queue without end."""
        self._engine, self._seconds = engine, seconds
        self._threads = Threads()
        self._failed_at = -math.inf

    @property
    def calm(self) -> float:
        """The seconds since a call last failed."""
        return 0 if self.is_stuck else time.monotonic() - self._failed_at

    async def call(self, work: Callable[[Connection], T], is_probe: bool = False) -> T:
        if self.is_stuck and not is_probe:
            raise StorageError(self.cause)
        started = time.monotonic()
        try:
            result = await self._await(Call(self._engine, work))
        except StorageError as error:
            self._failed_at, self.cause = time.monotonic(), str(error)
            self.is_stuck |= self._failed_at - started > self._seconds / 2
            raise
        if is_probe:
            self.is_stuck = False
        return result

    def close(self) -> None:
        if not self.is_stuck:  # since closing SQLite writes to the disk
            self._engine.dispose()
        self._threads.close()

    async def _await(self, call: Call[T]) -> T:
        self._threads.start(call)
        try:
            async with asyncio.timeout(self._seconds):
                return await asyncio.wrap_future(call.outcome)
        except TimeoutError:
            raise call.abandon(self._seconds) from None
