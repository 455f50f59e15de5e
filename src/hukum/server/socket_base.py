"""What every socket has in common, at a table or at an event: its limits and its refusals."""

import asyncio
import time
from abc import ABC, abstractmethod
from contextlib import suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from hukum.server import limits, metrics
from hukum.server.api import Gate
from hukum.server.messages import CLOSE_FOR_GOOD
from hukum.server.node import Node
from hukum.server.reading import command_id, decode
from hukum.server.storage import StorageError
from hukum.table import RefusedError

TRY_AGAIN_LATER = 1013

PASSING = ("refused-unavailable", "refused-too-fast", "refused-server-outdated")
"""The refusals after which a client should connect again."""


class Socket(ABC):
    _allowance: limits.Allowance

    def __init__(self, socket: WebSocket, node: Node, gate: Gate) -> None:
        self._socket, self._node, self._gate = socket, node, gate
        self._is_open = True

    async def serve(self) -> None:
        try:
            allowance = self._allowance = self._gate.admit(self._socket)
            if allowance.sockets >= limits.SOCKETS_PER_ADDRESS:
                raise RefusedError("refused-too-many-sockets")
        except RefusedError as refused:
            metrics.REFUSALS.labels(refused.reason.code).inc()
            return await self._socket.close()  # which fails the handshake with a 403
        allowance.sockets += 1
        try:
            with metrics.SOCKETS.track_inprogress(), suppress(WebSocketDisconnect):
                await self._socket.accept()
                async with asyncio.timeout(limits.HELLO_SECONDS):
                    first = decode(await self._receive())
                await self._attend(first)
        except RefusedError as refused:
            await self.dismiss(refused.reason.code)
        except (StorageError, TimeoutError):
            await self.dismiss("refused-unavailable")
        finally:
            allowance.sockets -= 1

    async def dismiss(self, reason: str) -> None:
        await self._refuse(RefusedError(reason), None)
        if self._is_open:
            self._is_open = False
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(TRY_AGAIN_LATER if reason in PASSING else CLOSE_FOR_GOOD)

    @abstractmethod
    async def _attend(self, first: dict[str, object]) -> None:
        """Answer the first message, and then `_listen`."""

    @abstractmethod
    async def _handle(self, data: dict[str, object]) -> None:
        """Answer a later message, or raise `RefusedError` or `StorageError`."""

    @abstractmethod
    async def _show(self) -> None:
        """Bring up to date a client whose refused command shows that it is behind."""

    async def _listen(self) -> None:
        messages = limits.Bucket(limits.MESSAGES, time.monotonic())
        while self._is_open:
            frame = await self._receive()
            if not messages.take(time.monotonic()):
                raise RefusedError("refused-too-fast")
            data: dict[str, object] = {}
            try:
                await self._handle(data := decode(frame))
            except RefusedError as refused:
                await self._refuse(refused, command_id(data))
                if refused.reason.code != "refused-malformed":
                    await self._show()
            except StorageError:
                await self._refuse(RefusedError("refused-unavailable"), command_id(data))

    async def _receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        frame: str | bytes = event.get("text") or event.get("bytes") or ""
        return frame

    async def _write(self, frame: object) -> None:
        """It never waits: `connections.Guard` cuts off a client that does not read."""
        if self._is_open:
            try:
                await self._socket.send_text(orjson.dumps(frame).decode())
            except (WebSocketDisconnect, RuntimeError):
                self._is_open = False

    async def _pong(self) -> None:
        stalled = not self._node.database_is_up
        await self._write({"type": "pong", "now": time.time(), "stalled": stalled})

    async def _refuse(self, refused: RefusedError, name: str | None) -> None:
        metrics.REFUSALS.labels(refused.reason.code).inc()
        await self._write(refused.message(name))
