"""The limits that only a connection's transport can keep, for which uvicorn has no settings.

They are kept between the event loop and uvicorn, through asyncio's own interfaces.
"""

import asyncio
import socket
import sys
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, cast

from hukum.server import limits, metrics

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as Loop
else:
    from uvloop import Loop

KERNEL_BUFFER_BYTES = 64 * 1024


class GuardedLoop(Loop):
    """An event loop whose servers put a `Guard` on each connection."""

    request_seconds: float

    async def create_server(  # type: ignore[override]
        self, protocol_factory: Callable[[], asyncio.Protocol], *arguments: Any, **options: Any
    ) -> asyncio.AbstractServer:
        def guarded() -> Guard:
            return Guard(protocol_factory(), self.request_seconds)

        server: asyncio.AbstractServer = await super().create_server(guarded, *arguments, **options)
        return server


class Guard(asyncio.Protocol):
    """The event loop's protocol, and the real protocol's transport.

    It drops an HTTP connection on which nothing has been answered for too long, however its
    request trickles in, and a WebSocket that is not being read, so that no sender waits for one.
    """

    _timer: asyncio.TimerHandle

    def __init__(self, protocol: asyncio.Protocol, request_seconds: float) -> None:
        self._protocol, self._request_seconds = protocol, request_seconds
        self._answered_at = time.monotonic()
        self._is_websocket = False
        self._largest_frame = 0
        self._transport = asyncio.Transport()  # until the connection is made

    # What the event loop calls.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._look_in(self._request_seconds)
        self._protocol.connection_made(cast(asyncio.Transport, self))

    def data_received(self, data: bytes) -> None:
        self._protocol.data_received(data)

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def pause_writing(self) -> None:
        if not self._is_websocket:
            self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._answered_at = time.monotonic()
        self._protocol.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._timer.cancel()
        # The two refer to each other, and would otherwise wait for the rare collection.
        protocol, self._protocol = self._protocol, asyncio.Protocol()
        protocol.connection_lost(exc)

    # What the protocol calls.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def set_protocol(self, protocol: asyncio.Protocol) -> None:
        """HTTP hands its connection over to a WebSocket, whose pings take the timer's place."""
        self._protocol, self._is_websocket = protocol, True
        self._timer.cancel()
        with suppress(OSError):  # it may have closed already
            line = self._transport.get_extra_info("socket")
            line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER_BYTES)

    def write(self, data: bytes) -> None:
        self._transport.write(data)
        if not self._is_websocket:
            self._answered_at = time.monotonic()
        elif unsent := self._transport.get_write_buffer_size():
            self._largest_frame = max(self._largest_frame, len(data))
            if unsent > limits.UNSENT_BYTES + limits.UNSENT_FRAMES * self._largest_frame:
                metrics.SLOW_READERS.inc()
                self._transport.abort()

    def writelines(self, pieces: Iterable[bytes]) -> None:
        self.write(b"".join(pieces))

    def close(self) -> None:
        if self._is_websocket and self._transport.get_write_buffer_size():
            # Closing would wait for a peer that has stopped answering to read what is left.
            self._transport.abort()
        else:
            self._transport.close()

    def _look_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._look)

    def _look(self) -> None:
        is_answering = self._transport.get_write_buffer_size() > 0
        allowed = self._request_seconds * (limits.DOWNLOAD_PATIENCE if is_answering else 1)
        left = self._answered_at + allowed - time.monotonic()
        if left > 0:
            self._look_in(min(left, self._request_seconds))
        else:
            metrics.STALLED.inc()
            self._transport.abort()
