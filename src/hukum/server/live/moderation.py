"""Carrying the operator's bans and new names to the tables that are in play."""

from contextlib import suppress
from dataclasses import replace

from hukum.server.live.room import LiveRoom
from hukum.server.players import Profile
from hukum.server.room import Room
from hukum.server.room.actions import Chore
from hukum.server.storage import StorageError
from hukum.table import RefusedError


class Moderation:
    def __init__(self, profiles: dict[str, Profile], now: float) -> None:
        self._banned = {id for id, each in profiles.items() if each.is_banned}
        self._names = {id: each.name for id, each in profiles.items() if each.is_name_fixed(now)}

    def bears_on(self, live: LiveRoom) -> bool:
        if not (self._banned or self._names) or not live.log.is_loaded:
            return False
        return bool(self._chore(live.room) or live.audience.of_profiles(self._banned))

    async def enforce(self, live: LiveRoom) -> None:
        with suppress(StorageError, RefusedError):  # the next round tries again
            await live.clock.do(self._chore)
        for guest in live.audience.of_profiles(self._banned):
            live.leave(guest)
            await guest.dismiss("refused-banned")

    def _chore(self, room: Room) -> Chore | None:
        for seat, person in room.seated():
            if person.profile in self._banned:
                return {"type": "moderate", "seat": seat, "name": None}
            if given := self._names.get(person.profile or ""):
                name = room.named_apart(replace(person, name=given), seat).name
                if name != person.name:
                    return {"type": "moderate", "seat": seat, "name": name}
        return None
