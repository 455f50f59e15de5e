"""The least that can be called a WebSocket client.

The load comes from the server's own machine, and a library would spend more time on each frame
than the bare relay does.
"""

import asyncio
from collections.abc import Callable
from typing import cast

import orjson

HANDSHAKE = (
    "GET /api/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    "X-Forwarded-For: {address}\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A


class Line(asyncio.Protocol):
    def __init__(self) -> None:
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.on_frame: Callable[[bytes], None] = self.inbox.put_nowait
        self._unread = b""
        self._upgraded: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    @classmethod
    async def open(cls, port: int, address: str) -> "Line":
        _, line = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        line.transport.write(HANDSHAKE.format(address=address).encode())
        await line._upgraded
        return line

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def send(self, **message: object) -> None:
        self._write(TEXT, orjson.dumps(message))

    async def expect(self, kind: str) -> bytes:
        while not (frame := await self.inbox.get()).startswith(b'{"type":"%s"' % kind.encode()):
            if frame.startswith(b'{"type":"refusal"'):
                raise RuntimeError(f"the server refused: {frame.decode()}")
        return frame

    def data_received(self, data: bytes) -> None:
        data, at = self._unread + data, 0
        if not self._upgraded.done() and b"\r\n\r\n" in data:
            at = data.index(b"\r\n\r\n") + 4
            self._upgraded.set_result(None)
        while self._upgraded.done() and len(data) >= at + 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if len(data) < start + size:
                break
            if data[at] == TEXT:
                self.on_frame(data[start : start + size])
            elif data[at] == PING:
                self._write(PONG, data[start : start + size])
            at = start + size
        self._unread = data[at:]

    def _write(self, kind: int, payload: bytes) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([kind]) + length + bytes(4) + payload)  # a mask of zeros
