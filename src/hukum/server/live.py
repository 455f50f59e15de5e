"""A room in one node's memory: it commits actions, follows other nodes', and tells its sockets."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from hukum.game import RecordError
from hukum.server import limits, metrics
from hukum.server.bus import Notice
from hukum.server.logs import log
from hukum.server.messages import RoomCommand, Said, Saying, ServerMessage, SitCommand
from hukum.server.room import Action, Change, Duty, Keys, Room, apply, digest, next_duty
from hukum.server.room.actions import Chore
from hukum.server.room.saves import replay, restore, write_action, write_room
from hukum.server.room.views import News, is_mid_deal
from hukum.server.storage import Append, LockedError, StorageError
from hukum.table import RefusedError
from hukum.table.coaching import for_first_protocol
from hukum.table.messages import Command, HintCommand, TableView
from hukum.table.protocol import FIRST_PROTOCOL, protocol_for, require_protocol

if TYPE_CHECKING:
    from hukum.server.node import Node

RETRY_SECONDS = 0.5
TAKEOVER_SECONDS = 1.5
"""How long a duty is left to the node that set it, before any other does it."""


class Guest(Protocol):
    """A socket. Neither of its methods waits for the client, or fails."""

    keys: Keys
    protocol: int

    async def send(self, message: ServerMessage) -> None: ...

    async def dismiss(self, reason: str) -> None: ...


class LiveRoom:
    """Made by `Node.room`. Its methods may raise `RefusedError` and `StorageError`."""

    room: Room

    def __init__(self, code: str, node: Node) -> None:
        self.code = code
        self.holders = 0
        self.is_loaded = False
        self._node = node
        self._guests: list[Guest] = []
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._is_tending = False
        self._is_behind = False
        self._wrote_last = False
        self._shown: TableView | None = None
        self._talk: dict[int, limits.Bucket] = {}

    async def load(self) -> None:
        async with self._lock:
            if self.is_loaded:
                await self._catch_up()
                return
            stored = await self._node.store.load(self.code)
            if stored is None:
                raise RefusedError("refused-no-table")
            # Every move is checked again, which in a long match would hold up other tables.
            self.room = await asyncio.to_thread(restore, *stored)
            self.is_loaded = True
        if self.other_nodes():
            await self.drop_absent(await self._node.living_nodes())
        self.wake()

    async def join(self, guest: Guest) -> None:
        async with self._lock:
            require_protocol(guest.protocol, self.room.rules)
            await self._make_room_for(guest)
            news = News(None, Change(self.room))
            self._guests.append(guest)
            for message in news.to(guest.keys):
                await guest.send(message)

        def arrival(room: Room) -> Chore | None:
            for seat, person in room.seated():
                if person.keys == guest.keys and (person.node != self._node.id or person.covered):
                    return {"type": "arrive", "seat": seat}
            return None

        await self._do(arrival)

    def leave(self, guest: Guest) -> None:
        if guest in self._guests:
            self._guests.remove(guest)
            self.wake()

    async def submit(self, guest: Guest, command: Command | RoomCommand) -> None:
        """Commit a command, acknowledge it, and only then tell anybody."""
        if command["type"] == "claim":
            command = command | {"key": digest(command["key"])}
        root = secrets.token_hex(32) if command["type"] in ("rematch", "rules") else None
        action = Action(command, time.time(), self._node.id, guest.keys, root)
        async with self._lock:
            change = await self._commit(lambda _: action)
            await guest.send({"type": "ack", "id": command["id"]})
            await self._announce(change, action.at)
        if command["type"] == "hint":
            await self._hint(guest, command)

    async def reserve(self, keys: Keys, name: str, wait: float) -> None:
        """Seat someone who has yet to connect, and who will wait so many seconds for the start."""
        sit: SitCommand = {"type": "sit", "id": "reserve", "name": name}
        now = time.time()
        action = Action(sit, now, None, keys, waits_until=now + wait)
        async with self._lock:
            await self._announce(await self._commit(lambda _: action), action.at)

    async def show(self, guest: Guest) -> None:
        """Send the table as it stands to someone whose command shows that they are behind."""
        for message in News(None, Change(self.room)).to(guest.keys):
            if message["type"] in ("room", "update"):
                await guest.send(message)

    async def say(self, guest: Guest, saying: Saying) -> None:
        seat, now = self.room.seat_of(guest.keys), time.monotonic()
        if seat is None:
            raise RefusedError("refused-not-seated")
        if not self._talk.setdefault(seat, limits.Bucket(limits.SAYINGS, now)).take(now):
            raise RefusedError("refused-too-much-talk")
        said: Said = {"type": "said", "seat": seat, "saying": saying}
        self._node.publish(Notice(self.code, self.room.version, said))
        await self.hear(said)

    async def hear(self, said: Said) -> None:
        for guest in list(self._guests):
            await guest.send(said)

    def follow(self, version: int) -> None:
        """The database has this version, which another node may have written."""
        if self.is_loaded and version > self.room.version:
            self._is_behind = True
            self.wake()

    def other_nodes(self) -> set[str]:
        nodes = {person.node for person in self.room.people if person and person.node}
        return nodes - {self._node.id}

    async def drop_absent(self, living: set[str]) -> None:
        """A node that died could not say that its people had gone."""

        def departure(room: Room) -> Chore | None:
            dead = self.other_nodes() - living
            seat = next((seat for seat, person in room.seated() if person.node in dead), None)
            return None if seat is None else {"type": "depart", "seat": seat}

        while departure(self.room):
            await self._do(departure)

    async def dismiss_all(self, reason: str) -> None:
        self.is_loaded = False
        for guest in list(self._guests):
            await guest.dismiss(reason)

    def wake(self) -> None:
        """Start on whatever the room needs done now, or set the alarm for when it will."""
        self.sleep()
        if self._is_tending or not self.is_loaded or not self.holders:
            return
        if self._is_behind or self._presence(self.room) or (wait := self._wait()) == 0:
            self._is_tending = True
            self._node.spawn(self, self._tend())
        elif wait is not None:
            self._timer = asyncio.get_running_loop().call_later(wait, self.wake)

    def sleep(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _tend(self) -> None:
        try:
            if self._is_behind:
                async with self._lock:
                    await self._catch_up()
            elif self._presence(self.room):
                await self._do(self._presence)
            elif self._wait() == 0:
                await self._do_duty()
        except StorageError:
            await asyncio.sleep(RETRY_SECONDS)
        except RefusedError as refused:
            await self.dismiss_all(refused.reason.code)
        except Exception:
            # Trying again would fail again. Its people reconnect, which loads the room afresh.
            log.exception("table failed", extra={"table": self.code})
            await self.dismiss_all("refused-unavailable")
        self._is_tending = False
        self.wake()

    def _presence(self, room: Room) -> Chore | None:
        """What would bring the room into line with the sockets that this node holds."""
        here = {guest.keys for guest in self._guests}
        for seat, person in room.seated():
            if person.node is None and person.keys in here:
                return {"type": "arrive", "seat": seat}
            if person.node == self._node.id and person.keys not in here:
                return {"type": "depart", "seat": seat}
        return None

    def _duty(self, room: Room) -> Duty | None:
        return next_duty(room, self._node.settings.patience)

    def _wait(self) -> float | None:
        duty, table = self._duty(self.room), self.room.table
        if duty is None:
            return None
        wait = duty.at + (0 if self._wrote_last else TAKEOVER_SECONDS) - time.time()
        if duty.kind == "cover" and table and duty.seat in table.awaited.seats:
            # Nobody is replaced by a bot for time in which they could not have moved.
            wait = max(wait, self._node.settings.patience.away - self._node.store.calls.calm)
        return max(0, wait)

    async def _do_duty(self) -> None:
        duty, table = self._duty(self.room), self.room.table
        assert duty is not None
        chore: Chore
        if duty.kind == "begin":
            chore = {"type": "begin"}
        elif duty.kind == "cover":
            chore = {"type": "cover", "seat": duty.seat}
        else:
            chore = {"type": "play", "seat": duty.seat, "move": None}
            if table and not table.reading:
                view = table.match.view(duty.seat)
                player, level = table.players[duty.seat], self.room.options["level"]
                is_own = bool(player.bot) and player.name == self.room.own_bot
                chore["move"] = await self._node.bots.move(level, view, is_own)

        def if_still_due(room: Room) -> Chore | None:
            same_position = (room.table and room.table.match) is (table and table.match)
            return chore if same_position and self._duty(room) == duty else None

        await self._do(if_still_due)

    async def _do(self, choose: Callable[[Room], Chore | None]) -> None:
        started = time.time()

        def propose(room: Room) -> Action | None:
            chore = choose(room)
            return chore and Action(chore, started, self._node.id)

        async with self._lock:
            await self._announce(await self._commit(propose), started)

    async def _commit(self, propose: Callable[[Room], Action | None]) -> Change:
        """Append what is proposed for the latest room, asking again whenever another node wins."""
        is_fresh = False
        while True:
            try:
                action = propose(self.room)
                change = apply(self.room, action) if action else Change(self.room)
            except RefusedError:
                # The client may know of a version that this node has yet to hear of.
                if is_fresh:
                    raise
                await self._catch_up()
                is_fresh = True
                continue
            if (
                action is None
                or change.room is self.room
                or await self._append(action, change.room)
            ):
                return change
            metrics.CONFLICTS.inc()
            lost = self.room
            await self._catch_up()
            if self.room is lost:
                raise RefusedError("refused-no-table")

    async def _append(self, action: Action, room: Room) -> bool:
        duty, earlier = self._duty(room), self._duty(self.room)
        columns: dict[str, object] = {}
        if not is_mid_deal(self.room, room):
            columns = row(room, action.at)
        if columns or duty != earlier:
            columns["due"] = duty and duty.at
        try:
            return await self._node.store.append(
                Append(self.code, room.version, write_action(action), columns)
            )
        except LockedError:
            log.warning("table locked", extra={"table": self.code})
            raise
        except StorageError:
            # The commit may have been made and only its answer lost.
            self._is_behind = True
            self.wake()
            raise

    async def _announce(self, change: Change, started: float) -> None:
        room, before = change.room, self.room
        if room is before:
            return
        self._wrote_last = True
        self._node.publish(Notice(self.code, room.version))
        await self._advance(change)
        metrics.ACTION_SECONDS.observe(time.time() - started)
        if room.table and room.table.match.is_over and change.events:
            metrics.FINISHED.inc()
            log.info("match finished", extra={"table": self.code})

    async def _catch_up(self) -> None:
        self._is_behind = False
        try:
            missed = await self._node.store.actions_after(self.code, self.room.version)
            for change in replay(self.room, missed):
                self._wrote_last = False
                await self._advance(change)
        except StorageError:
            self._is_behind = True
            self.wake()
            raise
        except RecordError as error:
            raise self._node.unreadable(self.code, error) from None

    async def _advance(self, change: Change) -> None:
        before, self.room = self.room, change.room
        if self.room.rules is not before.rules:
            await self._dismiss_outdated()
        if self._guests:
            news = News(before, change, self._shown)
            self._shown = news.public
            for guest in list(self._guests):
                for message in news.to(guest.keys):
                    await guest.send(message)
        self.wake()

    async def _dismiss_outdated(self) -> None:
        """Their seats wait for them, as for anybody who has gone away."""
        needed = protocol_for(self.room.rules)
        for guest in [each for each in self._guests if each.protocol < needed]:
            self.leave(guest)
            await guest.dismiss("refused-outdated")

    async def _make_room_for(self, guest: Guest) -> None:
        if self.room.seat_of(guest.keys) is None:
            watchers = sum(self.room.seat_of(each.keys) is None for each in self._guests)
            if watchers >= limits.WATCHERS:
                raise RefusedError("refused-too-many-watchers")
            return
        # A seat is never refused: it is the oldest of its sockets that is most likely dead.
        own = [each for each in self._guests if each.keys == guest.keys]
        if len(own) >= limits.SOCKETS_PER_SEAT:
            self._guests.remove(own[0])
            await own[0].dismiss("refused-too-many-tabs")

    async def _hint(self, guest: Guest, command: HintCommand) -> None:
        table, seat = self.room.table, self.room.seat_of(guest.keys)
        deal, turn = command["deal"], command["turn"]
        # A repeated id passes as done without being checked, so everything is checked here.
        if table is None or seat is None or not table.options.hints:
            return
        if (table.deal_number, table.deal.board.move_number, table.deal.board.turn) != (
            deal,
            turn,
            seat,
        ):
            return
        view, bots = table.match.view(seat), self._node.bots
        if "about" not in command:
            hint, is_old = await bots.hint(view), guest.protocol == FIRST_PROTOCOL
            await guest.send(for_first_protocol(view, hint) if is_old else hint)
        elif command["about"] in view.legal:
            await guest.send(await bots.why_not(view, command["about"]))


def row(room: Room, now: float) -> dict[str, object]:
    """The columns of a room's row that go with a new snapshot."""
    return {
        "version": room.version,
        "snapshot": write_room(room),
        "saved": now,
        "is_open": room.is_open,
    }
