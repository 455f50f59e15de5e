"""One browser's socket, from its hello until it closes."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect

from hukum.server import limits, metrics
from hukum.server.api import Gate
from hukum.server.live import LiveRoom
from hukum.server.matchmaking import new_token
from hukum.server.messages import CLOSE_FOR_GOOD, Hello, ServerMessage
from hukum.server.node import Node
from hukum.server.patches import Patcher
from hukum.server.players import Profile
from hukum.server.reading import command_id, decode, read, read_message
from hukum.server.room import Room
from hukum.server.room.actions import Keys, move_key
from hukum.server.storage import StorageError
from hukum.table import RefusedError
from hukum.table.messages import PROTOCOL
from hukum.table.protocol import FIRST_PROTOCOL, require_protocol

TRY_AGAIN_LATER = 1013

PASSING = ("refused-unavailable", "refused-too-fast", "refused-server-outdated")
"""The refusals after which a client should connect again."""

OLDER_REFUSALS = {"refused-removed": "refused-full", "refused-event": "refused-started"}
"""The nearest that a client of protocol 1 has words for."""


class Client:
    keys: Keys
    protocol: int = PROTOCOL
    profile: Profile | None = None
    _token: str
    _live: LiveRoom
    _secret: str | None

    def __init__(self, socket: WebSocket, node: Node, gate: Gate) -> None:
        self._socket, self._node, self._gate = socket, node, gate
        self._is_open = True
        self._link = 0
        """Which of its private links the browser was last given."""
        self._patcher: Patcher | None = None

    async def serve(self) -> None:
        try:
            allowance = self._gate.admit(self._socket)
            if allowance.sockets >= limits.SOCKETS_PER_ADDRESS:
                raise RefusedError("refused-too-many-sockets")
        except RefusedError as refused:
            metrics.REFUSALS.labels(refused.reason.code).inc()
            return await self._socket.close()  # which fails the handshake with a 403
        allowance.sockets += 1
        try:
            with metrics.SOCKETS.track_inprogress(), suppress(WebSocketDisconnect):
                await self._socket.accept()
                await self._attend(allowance)
        except RefusedError as refused:
            await self.dismiss(refused.reason.code)
        except (StorageError, TimeoutError):
            await self.dismiss("refused-unavailable")
        finally:
            allowance.sockets -= 1

    def keys_for(self, room: Room) -> Keys:
        return Keys.of(self._token, room.links_used)

    async def send(self, message: ServerMessage) -> None:
        """It never waits: `connections.Guard` cuts off a client that does not read."""
        is_seated = message["type"] == "room" and message["seat"] is not None
        if is_seated and self._live.room.link_of(self.keys) != self._link:
            await self._welcome()
        if self._is_open and (self._patcher or message["type"] != "record"):
            frame = self._patcher.frame(message) if self._patcher else message
            try:
                await self._socket.send_text(orjson.dumps(frame).decode())
            except (WebSocketDisconnect, RuntimeError):
                self._is_open = False

    async def dismiss(self, reason: str) -> None:
        await self._refuse(RefusedError(reason), None)
        if self._is_open:
            self._is_open = False
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.close(TRY_AGAIN_LATER if reason in PASSING else CLOSE_FOR_GOOD)

    async def _attend(self, allowance: limits.Allowance) -> None:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            hello = read(Hello, decode(await self._receive()))
        self._token = hello["token"] or new_token()
        self.keys, self.protocol = Keys.of(self._token), hello["protocol"]
        self._secret = hello.get("secret")
        self.profile = await self._node.players.admit(self._secret)
        self._patcher = Patcher() if self.protocol > FIRST_PROTOCOL else None
        async with AsyncExitStack() as stack:
            live = self._live = await self._find(stack, hello["code"], allowance.wrong_codes)
            require_protocol(self.protocol, live.room.rules)
            await self._welcome()
            stack.callback(live.leave, self)
            await live.join(self)
            messages = limits.Bucket(limits.MESSAGES, time.monotonic())
            while self._is_open:
                frame = await self._receive()
                if not messages.take(time.monotonic()):
                    raise RefusedError("refused-too-fast")
                await self._handle(live, frame)

    async def _welcome(self) -> None:
        self._link = self._live.room.link_of(self.keys)
        await self.send(
            {
                "type": "welcome",
                "token": self._token,
                "move_key": move_key(self._token, self._link),
                "address": self._node.settings.address,
                "now": time.time(),
            }
        )

    async def _find(self, stack: AsyncExitStack, code: str, guesses: limits.Bucket) -> LiveRoom:
        """An address that has guessed too often learns nothing more, but keeps its seats."""
        try:
            live = await stack.enter_async_context(self._node.room(code))
        except RefusedError:
            if guesses.take(time.monotonic()):
                raise
            raise RefusedError("refused-too-many-guesses") from None
        if guesses.is_empty(time.monotonic()) and live.room.seat_of(self.keys) is None:
            raise RefusedError("refused-too-many-guesses")
        return live

    async def _receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        frame: str | bytes = event.get("text") or event.get("bytes") or ""
        return frame

    async def _handle(self, live: LiveRoom, frame: str | bytes) -> None:
        data: dict[str, object] = {}
        try:
            data = decode(frame)
            message = read_message(data)
            if message["type"] == "hello":
                raise RefusedError("refused-malformed")
            if message["type"] == "ping":
                stalled = not self._node.database_is_up
                await self.send({"type": "pong", "now": time.time(), "stalled": stalled})
            elif message["type"] == "say" or message["type"] == "write":
                await live.say(self, message)
                await self.send({"type": "ack", "id": message["id"]})
            else:
                if "name" in message:  # the profile may have changed while its player watched
                    self.profile = await self._node.players.admit(self._secret)
                await live.submit(self, message)
        except RefusedError as refused:
            await self._refuse(refused, command_id(data))
            if refused.reason.code != "refused-malformed":
                await live.audience.show(self, live.room)
        except StorageError:
            await self._refuse(RefusedError("refused-unavailable"), command_id(data))

    async def _refuse(self, refused: RefusedError, name: str | None) -> None:
        metrics.REFUSALS.labels(refused.reason.code).inc()
        if self.protocol == FIRST_PROTOCOL and refused.reason.code in OLDER_REFUSALS:
            refused = RefusedError(OLDER_REFUSALS[refused.reason.code])
        await self.send(refused.message(name))
