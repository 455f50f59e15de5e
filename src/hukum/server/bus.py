"""How nodes tell each other that a room has changed. It only saves time: any notice may be lost.

A notice holds no card and no secret. Its receiver reads what happened from the database.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import orjson
from redis.asyncio import Redis
from redis.exceptions import RedisError

from hukum.game import HukumError
from hukum.server import metrics
from hukum.server.events.messages import EventTalk
from hukum.server.logs import log
from hukum.server.messages import Said, Wrote

CHANNEL = "hukum:1"
BACKLOG = 10_000
RETRY_SECONDS = 0.5


class Notice(NamedTuple):
    code: str
    version: int
    said: Said | Wrote | EventTalk | None = None
    """Talk is not stored, so it travels here."""


class Bus:
    """Redis or Valkey."""

    def __init__(self, url: str, node: str, seconds: float) -> None:
        try:
            self._redis = Redis.from_url(
                url, socket_connect_timeout=seconds, socket_timeout=seconds
            )
        except ValueError:
            raise HukumError("--bus is redis://HOST:PORT, or rediss://HOST:PORT for TLS") from None
        self._node, self._seconds = node, seconds
        self._outbox: deque[Notice] = deque(maxlen=BACKLOG)
        self._posted = asyncio.Event()
        self.is_up: bool | None = None

    def publish(self, notice: Notice) -> None:
        self._outbox.append(notice)
        self._posted.set()

    async def run(self, on_notice: Callable[[Notice], None]) -> None:
        """Send and receive until cancelled, through any outage."""
        try:
            while True:
                try:
                    async with asyncio.TaskGroup() as both:
                        both.create_task(self._listen(on_notice))
                        both.create_task(self._send())
                except* (RedisError, OSError) as errors:
                    self._report(False, str(errors.exceptions[0]))
                self._outbox.clear()
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            await self._redis.aclose()

    async def _send(self) -> None:
        while True:
            await self._posted.wait()
            self._posted.clear()
            notices = [tuple(self._outbox.popleft()) for _ in range(len(self._outbox))]
            await self._redis.publish(CHANNEL, orjson.dumps([self._node, notices]))

    async def _listen(self, on_notice: Callable[[Notice], None]) -> None:
        async with self._redis.pubsub() as channel:
            await channel.subscribe(CHANNEL)
            silences = 0
            while silences < 2:
                message = await channel.get_message(timeout=self._seconds)
                silences = 0 if message else silences + 1
                if message is None:
                    # An empty batch comes back to its sender, unless the line has gone dead.
                    self._posted.set()
                    continue
                self._report(True)
                if message["type"] == "message":
                    self._deliver(message["data"], on_notice)
        raise TimeoutError("the bus has gone silent")

    def _deliver(self, data: bytes, on_notice: Callable[[Notice], None]) -> None:
        try:
            sender, notices = orjson.loads(data)
            for notice in () if sender == self._node else notices:
                on_notice(Notice(*notice))
        except (TypeError, ValueError):
            log.warning("bus message ignored")

    def _report(self, is_up: bool, cause: str = "") -> None:
        if is_up == self.is_up:
            return
        self.is_up = is_up
        metrics.BUS_UP.set(is_up)
        if is_up:
            log.info("bus up")
        else:
            log.warning("bus down", extra={"cause": cause})
