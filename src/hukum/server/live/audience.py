"""The sockets that this node holds at one room, and what each of them is told."""

import time
from collections.abc import Collection
from typing import Protocol

from hukum.server import limits
from hukum.server.messages import Said, ServerMessage, Wrote
from hukum.server.players import Profile
from hukum.server.room import Change, Keys, Room
from hukum.server.room.views import News
from hukum.table import RefusedError
from hukum.table.protocol import FIRST_PROTOCOL, protocol_for, require_protocol


class Guest(Protocol):
    """A socket. Neither of its methods waits for the client, or fails."""

    keys: Keys
    protocol: int
    profile: Profile | None

    def keys_for(self, room: Room) -> Keys:
        """The same browser's keys, for a seat that it takes in this room now."""

    async def send(self, message: ServerMessage) -> None: ...

    async def dismiss(self, reason: str) -> None: ...


class Audience:
    def __init__(self) -> None:
        self._guests: list[Guest] = []
        self._latest: News | None = None
        self._talk: dict[int, limits.Bucket] = {}

    @property
    def present(self) -> set[Keys]:
        return {guest.keys for guest in self._guests}

    async def admit(self, guest: Guest, room: Room) -> None:
        require_protocol(guest.protocol, room.rules)
        await self._make_room_for(guest, room)
        self._guests.append(guest)
        for message in News(None, Change(room)).to(guest.keys):
            await guest.send(message)

    def remove(self, guest: Guest) -> None:
        if guest in self._guests:
            self._guests.remove(guest)

    async def tell(self, before: Room, change: Change) -> None:
        if change.room.rules is not before.rules:
            await self._dismiss_outdated(change.room)
        if self._guests:
            news = self._latest = News(before, change, self._latest)
            for guest in list(self._guests):
                for message in news.to(guest.keys):
                    await guest.send(message)

    async def show(self, guest: Guest, room: Room) -> None:
        """Send the table as it stands to someone whose command shows that they are behind."""
        for message in News(None, Change(room)).to(guest.keys):
            if message["type"] in ("room", "update"):
                await guest.send(message)

    def count_talk(self, seat: int) -> None:
        now = time.monotonic()
        if not self._talk.setdefault(seat, limits.Bucket(limits.SAYINGS, now)).take(now):
            raise RefusedError("refused-too-much-talk")

    async def hear(self, said: Said | Wrote, room: Room, shunned: Collection[str]) -> None:
        """Tell all but those who were removed, and the profiles that the speaker is kept from."""
        for guest in list(self._guests):
            profile = guest.profile.id if guest.profile else ""
            is_removed = guest.keys.token in room.barred or profile in room.barred
            is_too_old = said["type"] == "wrote" and guest.protocol == FIRST_PROTOCOL
            if not (is_removed or is_too_old or profile in shunned):
                await guest.send(said)

    def of_profiles(self, profiles: Collection[str]) -> list[Guest]:
        return [guest for guest in self._guests if guest.profile and guest.profile.id in profiles]

    async def dismiss_all(self, reason: str) -> None:
        for guest in list(self._guests):
            await guest.dismiss(reason)

    async def _dismiss_outdated(self, room: Room) -> None:
        """Their seats wait for them, as for anybody who has gone away."""
        needed = protocol_for(room.rules)
        for guest in [each for each in self._guests if each.protocol < needed]:
            self.remove(guest)
            await guest.dismiss("refused-outdated")

    async def _make_room_for(self, guest: Guest, room: Room) -> None:
        if room.seat_of(guest.keys) is None:
            watchers = sum(room.seat_of(each.keys) is None for each in self._guests)
            if watchers >= limits.WATCHERS:
                raise RefusedError("refused-too-many-watchers")
            return
        # A seat is never refused: it is the oldest of its sockets that is most likely dead.
        own = [each for each in self._guests if each.keys == guest.keys]
        if len(own) >= limits.SOCKETS_PER_SEAT:
            self._guests.remove(own[0])
            await own[0].dismiss("refused-too-many-tabs")
