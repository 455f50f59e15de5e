"""What a room does when nobody sends anything: catching up, noting who is here, and its duties."""

import asyncio
import time
from collections.abc import Callable

from hukum.server.live.audience import Audience
from hukum.server.live.log import RoomLog
from hukum.server.live.services import Services
from hukum.server.logs import log
from hukum.server.room import Action, Room
from hukum.server.room.actions import Chore
from hukum.server.storage import StorageError
from hukum.table import RefusedError

RETRY_SECONDS = 0.5
TAKEOVER_SECONDS = 1.5
"""How long a duty is left to the node that set it, before any other does it."""


class Clock:
    def __init__(self, room_log: RoomLog, audience: Audience, services: Services) -> None:
        self._log, self._audience, self._services = room_log, audience, services
        self._timer: asyncio.TimerHandle | None = None
        self._is_tending = self._is_stopped = False

    def wake(self) -> None:
        """Start on whatever the room needs done now, or set the alarm for when it will."""
        self._clear_alarm()
        if self._is_tending or self._is_stopped or not self._log.is_loaded:
            return
        if self._log.is_behind or self._presence(self._log.room) or (wait := self._wait()) == 0:
            self._is_tending = True
            self._services.spawn(self._log.room.code, self._tend())
        elif wait is not None:
            self._timer = asyncio.get_running_loop().call_later(wait, self.wake)

    def stop(self) -> None:
        """For good: the room is leaving memory."""
        self._is_stopped = True
        self._clear_alarm()

    async def do(self, choose: Callable[[Room], Chore | None]) -> None:
        """Commit the chore that the latest room needs, if any."""
        started = time.time()

        def propose(room: Room) -> Action | None:
            chore = choose(room)
            return chore and Action(chore, started, self._services.node)

        await self._log.commit(propose)

    def other_nodes(self) -> set[str]:
        nodes = {person.node for _, person in self._log.room.seated() if person.node}
        nodes |= {each.person.node for each in self._log.room.requests if each.person.node}
        return nodes - {self._services.node}

    async def drop_absent(self, living: set[str]) -> None:
        """A node that died could not say that its people had gone."""

        def departure(room: Room) -> Chore | None:
            dead = self.other_nodes() - living
            seat = next((seat for seat, person in room.seated() if person.node in dead), None)
            if seat is not None:
                return {"type": "depart", "seat": seat}
            number = next((each.number for each in room.requests if each.person.node in dead), None)
            return None if number is None else {"type": "lapse", "request": number}

        while departure(self._log.room):
            await self.do(departure)

    def _clear_alarm(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _tend(self) -> None:
        try:
            if self._log.is_behind:
                await self._log.catch_up()
            elif self._presence(self._log.room):
                await self.do(self._presence)
            elif self._wait() == 0:
                await self._do_duty()
        except StorageError:
            await asyncio.sleep(RETRY_SECONDS)
        except RefusedError as refused:
            await self._give_up(refused.reason.code)
        except Exception:
            log.exception("table failed", extra={"table": self._log.room.code})
            await self._give_up("refused-unavailable")
        self._is_tending = False
        self.wake()

    async def _give_up(self, reason: str) -> None:
        """Trying again would fail again. Its people reconnect, which loads the room afresh."""
        self._log.is_loaded = False
        await self._audience.dismiss_all(reason)

    def _presence(self, room: Room) -> Chore | None:
        """What would bring the room into line with the sockets that this node holds."""
        here = self._audience.present
        for seat, person in room.seated():
            if person.node is None and person.keys in here:
                return {"type": "arrive", "seat": seat}
            if person.node == self._services.node and person.keys not in here:
                return {"type": "depart", "seat": seat}
        for request in room.requests:
            if request.person.node == self._services.node and request.person.keys not in here:
                return {"type": "lapse", "request": request.number}
        return None

    def _wait(self) -> float | None:
        duty, table = self._log.duty_in(self._log.room), self._log.room.table
        if duty is None:
            return None
        wait = duty.at + (0 if self._log.wrote_last else TAKEOVER_SECONDS) - time.time()
        if duty.kind == "cover" and table and duty.seat in table.awaited.seats:
            # Nobody is replaced by a bot for time in which they could not have moved.
            wait = max(wait, self._services.patience.away - self._services.store.calls.calm)
        return max(0, wait)

    async def _do_duty(self) -> None:
        room = self._log.room
        duty, table = self._log.duty_in(room), room.table
        assert duty is not None
        chore: Chore
        if duty.kind == "begin":
            chore = {"type": "begin"}
        elif duty.kind == "admit":
            chore = {"type": "admit", "request": duty.request}
        elif duty.kind == "cover":
            chore = {"type": "cover", "seat": duty.seat}
        else:
            chore = {"type": "play", "seat": duty.seat, "move": None}
            if table and not table.reading:
                view, player = table.match.view(duty.seat), table.players[duty.seat]
                is_own = bool(player.bot) and player.name == room.own_bot
                chore["move"] = await self._services.bots.move(room.options["level"], view, is_own)

        def if_still_due(latest: Room) -> Chore | None:
            same_position = (latest.table and latest.table.match) is (table and table.match)
            return chore if same_position and self._log.duty_in(latest) == duty else None

        await self.do(if_still_due)
