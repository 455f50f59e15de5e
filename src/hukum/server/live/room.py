"""What a socket or a request can ask of a room."""

import secrets
import time
from contextlib import suppress
from dataclasses import replace

from hukum.server.bus import Notice
from hukum.server.live.audience import Audience, Guest
from hukum.server.live.clock import Clock
from hukum.server.live.log import RoomLog
from hukum.server.live.services import Services
from hukum.server.messages import RoomCommand, Said, SayCommand, WriteCommand, Wrote
from hukum.server.room import Action, Change, Room, digest
from hukum.server.room.actions import Chore
from hukum.server.storage import StorageError
from hukum.server.talk import tidy_text
from hukum.table import RefusedError
from hukum.table.coaching import for_first_protocol
from hukum.table.messages import Command, HintCommand
from hukum.table.protocol import FIRST_PROTOCOL

ENTERING = ("sit", "ask", "claim")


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

    async def submit(self, guest: Guest, command: Command | RoomCommand) -> None:
        now, profile, shunned = time.time(), guest.profile, set()
        if command["type"] == "claim":
            command = command | {"key": digest(command["key"])}
        action = Action(command, now, self._services.node, guest.keys)
        if command["type"] in ("rematch", "rules", "sit"):
            action = replace(action, root=secrets.token_hex(32))
        if command["type"] in ("rematch", "shuffle"):
            action = replace(action, waits_until=now + self._services.patience.with_host)
        if profile and command["type"] in ENTERING:
            action = replace(action, profile=profile.identity)
        if profile and (command["type"] == "sit" or command["type"] == "ask"):
            command["name"] = profile.called(command["name"], now)
            shunned = await self._services.players.shunned(profile.id)

        def propose(room: Room) -> Action:
            if command["type"] not in ENTERING:
                return action
            is_new = profile and room.seat_of_profile(profile.id) is None
            if is_new and room.kind == "open" and room.has_any(shunned):
                raise RefusedError("refused-full")
            return replace(action, by=guest.keys_for(room))

        await self.log.commit(propose, lambda: guest.send({"type": "ack", "id": command["id"]}))
        if command["type"] == "hint":
            await self._hint(guest, command)

    async def say(self, guest: Guest, command: SayCommand | WriteCommand) -> None:
        seat = self.room.seat_of(guest.keys)
        if seat is None:
            raise RefusedError("refused-not-seated")
        said: Said | Wrote
        if command["type"] == "say":
            said = {"type": "said", "seat": seat, "saying": command["saying"]}
        elif self.room.kind == "open":
            raise RefusedError("refused-no-text")
        else:
            said = {"type": "wrote", "seat": seat, "text": tidy_text(command["text"])}
        self.audience.count_talk(seat)
        self._services.publish(Notice(self.code, self.room.version, said))
        await self.hear(said, self.room.version)

    async def hear(self, said: Said | Wrote, version: int) -> None:
        """Pass on what was said in that version of the room, in which the speaker had a seat.

        Talk is dropped while nobody can tell who has blocked whom.
        """
        if not self.log.is_loaded:
            return
        with suppress(StorageError, RefusedError):
            if self.room.version < version:
                await self.log.catch_up()
            speaker = self.room.people[said["seat"]]
            if speaker is None:
                return
            profile = speaker.profile
            shunned = await self._services.players.shunned(profile) if profile else ()
            await self.audience.hear(said, self.room, shunned)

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
