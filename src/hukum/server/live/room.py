"""What a socket or a request can ask of a room."""

import secrets
import time

from hukum.server.bus import Notice
from hukum.server.live.audience import Audience, Guest
from hukum.server.live.clock import Clock
from hukum.server.live.log import RoomLog
from hukum.server.live.services import Services
from hukum.server.messages import RoomCommand, Said, Saying, SitCommand
from hukum.server.players import Profile
from hukum.server.room import Action, Change, Keys, Room, digest
from hukum.server.room.actions import Chore
from hukum.table import RefusedError
from hukum.table.coaching import for_first_protocol
from hukum.table.messages import Command, HintCommand
from hukum.table.protocol import FIRST_PROTOCOL


class LiveRoom:
    """Made by `Node.room`. Its methods may raise `RefusedError` and `StorageError`."""

    def __init__(self, code: str, services: Services) -> None:
        self.code, self._services = code, services
        self.log = RoomLog(code, services, self._on_change, on_behind=lambda: self.clock.wake())
        self.audience = Audience()
        self.clock: Clock = Clock(self.log, self.audience, services)

    @property
    def room(self) -> Room:
        return self.log.room

    async def join(self, guest: Guest) -> None:
        async with self.log.lock:
            await self.audience.admit(guest, self.room)

        def arrival(room: Room) -> Chore | None:
            for seat, person in room.seated():
                is_elsewhere = person.node != self._services.node
                if person.keys == guest.keys and (is_elsewhere or person.covered):
                    return {"type": "arrive", "seat": seat}
            return None

        await self.clock.do(arrival)

    def leave(self, guest: Guest) -> None:
        self.audience.remove(guest)
        self.clock.wake()

    async def submit(
        self, guest: Guest, command: Command | RoomCommand, profile: Profile | None = None
    ) -> None:
        if profile and (command["type"] == "sit" or command["type"] == "ask"):
            command = command | {"name": profile.called(command["name"], time.time())}
        if command["type"] == "claim":
            command = command | {"key": digest(command["key"])}
        root = secrets.token_hex(32) if command["type"] in ("rematch", "rules") else None
        who = profile.identity if profile else None
        action = Action(command, time.time(), self._services.node, guest.keys, root, profile=who)
        await self.log.commit(
            lambda _: action, acknowledge=lambda: guest.send({"type": "ack", "id": command["id"]})
        )
        if command["type"] == "hint":
            await self._hint(guest, command)

    async def reserve(
        self, keys: Keys, name: str, wait: float, profile: Profile | None = None
    ) -> None:
        """Seat someone who has yet to connect, and who will wait so many seconds for the start."""
        now = time.time()
        name, who = (profile.called(name, now), profile.identity) if profile else (name, None)
        sit: SitCommand = {"type": "sit", "id": "reserve", "name": name}
        await self.log.commit(
            lambda _: Action(sit, now, None, keys, waits_until=now + wait, profile=who)
        )

    async def say(self, guest: Guest, saying: Saying) -> None:
        seat = self.room.seat_of(guest.keys)
        if seat is None:
            raise RefusedError("refused-not-seated")
        self.audience.count_talk(seat)
        said: Said = {"type": "said", "seat": seat, "saying": saying}
        self._services.publish(Notice(self.code, self.room.version, said))
        await self.audience.hear(said)

    async def _on_change(self, before: Room, change: Change) -> None:
        await self.audience.tell(before, change)
        self.clock.wake()

    async def _hint(self, guest: Guest, command: HintCommand) -> None:
        table, seat = self.room.table, self.room.seat_of(guest.keys)
        # A repeated id passes as done without being checked, so everything is checked here.
        if table is None or seat is None or not table.options.hints:
            return
        position = (table.deal_number, table.deal.board.move_number, table.deal.board.turn)
        if position != (command["deal"], command["turn"], seat):
            return
        view, bots = table.match.view(seat), self._services.bots
        if "about" not in command:
            hint, is_old = await bots.hint(view), guest.protocol == FIRST_PROTOCOL
            await guest.send(for_first_protocol(view, hint) if is_old else hint)
        elif command["about"] in view.legal:
            await guest.send(await bots.why_not(view, command["about"]))
