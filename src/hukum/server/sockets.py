"""One browser's socket at a table, from its hello until it closes."""

import time
from contextlib import AsyncExitStack

from starlette.websockets import WebSocket

from hukum.server import limits
from hukum.server.api import Gate
from hukum.server.live import LiveRoom
from hukum.server.matchmaking import new_token
from hukum.server.messages import Hello, ServerMessage
from hukum.server.node import Node
from hukum.server.patches import Patcher
from hukum.server.players import Profile
from hukum.server.reading import read, read_message
from hukum.server.room import Room
from hukum.server.room.actions import Keys, move_key
from hukum.server.socket_base import Socket
from hukum.table import RefusedError
from hukum.table.messages import PROTOCOL
from hukum.table.protocol import FIRST_PROTOCOL, require_protocol

OLDER_REFUSALS = {
    "refused-removed": "refused-full",
    "refused-event": "refused-started",
    "refused-stays-open": "refused-fixed-rules",
}
"""The nearest that a client of protocol 1 has words for."""


class Client(Socket):
    keys: Keys
    protocol: int = PROTOCOL
    profile: Profile | None = None
    _token: str
    _live: LiveRoom
    _secret: str | None

    def __init__(self, socket: WebSocket, node: Node, gate: Gate) -> None:
        super().__init__(socket, node, gate)
        self._link = 0
        """Which of its private links the browser was last given."""
        self._patcher: Patcher | None = None

    def keys_for(self, room: Room) -> Keys:
        return Keys.of(self._token, room.links_used)

    async def send(self, message: ServerMessage) -> None:
        is_seated = message["type"] == "room" and message["seat"] is not None
        if is_seated and self._live.room.link_of(self.keys) != self._link:
            await self._welcome()
        if self._patcher:
            await self._write(self._patcher.frame(message))
        elif message["type"] != "record":
            await self._write(_for_first_protocol(message))

    async def _attend(self, first: dict[str, object]) -> None:
        hello = read(Hello, first)
        self._token = hello["token"] or new_token()
        self.keys, self.protocol = Keys.of(self._token), hello["protocol"]
        self._secret = hello.get("secret")
        self.profile = await self._node.players.admit(self._secret)
        self._patcher = Patcher() if self.protocol > FIRST_PROTOCOL else None
        async with AsyncExitStack() as stack:
            live = self._live = await self._find(stack, hello["code"], self._allowance.wrong_codes)
            require_protocol(self.protocol, live.room.rules)
            await self._welcome()
            stack.callback(live.leave, self)
            await live.join(self)
            await self._listen()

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

    async def _handle(self, data: dict[str, object]) -> None:
        live, message = self._live, read_message(data)
        if message["type"] == "hello":
            raise RefusedError("refused-malformed")
        if message["type"] == "ping":
            await self._pong()
        elif message["type"] == "say" or message["type"] == "write":
            await live.say(self, message)
            await self.send({"type": "ack", "id": message["id"]})
        else:
            if "name" in message:  # the profile may have changed while its player watched
                self.profile = await self._node.players.admit(self._secret)
            await live.submit(self, message)

    async def _show(self) -> None:
        await self._live.audience.show(self, self._live.room)

    async def _refuse(self, refused: RefusedError, name: str | None) -> None:
        if self.protocol == FIRST_PROTOCOL and refused.reason.code in OLDER_REFUSALS:
            refused = RefusedError(OLDER_REFUSALS[refused.reason.code])
        await super()._refuse(refused, name)


def _for_first_protocol(message: ServerMessage) -> ServerMessage:
    """To it, a bid that is out of reach is still open."""
    if message["type"] != "update":
        return message
    view = message["view"]
    seats = [s | {"contract": "open"} if s["contract"] == "missed" else s for s in view["seats"]]
    return message | {"view": view | {"seats": seats}}
