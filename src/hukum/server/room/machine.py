"""A room and an action in; the new room and the table's events out."""

from dataclasses import replace
from typing import cast

from hukum.server.messages import AskCommand, ClaimCommand, RoomCommand, SitCommand
from hukum.server.room import latecomers, seating
from hukum.server.room.actions import Action, Change, Chore, Keys
from hukum.server.room.state import Person, Room
from hukum.server.room.tally import Tally, TallyLine
from hukum.table import RefusedError, Table
from hukum.table.messages import Command
from hukum.table.seats import tidy_name
from hukum.table.table import REMEMBERED_COMMANDS

TABLE_COMMANDS = ("move", "ready", "hint", "undo")

NOT_AT_EVENTS = ("swap", "ask", "rematch")
"""The host's commands are refused there too, since there is no host."""

LONG_PAUSE = 120
"""After this many seconds with nobody present, everybody gets their time to come back afresh."""


def apply(room: Room, action: Action) -> Change:
    """Carry out an action, or raise `RefusedError`. A repeat returns this same room."""
    if action.by is None:
        changed, events = _chore(room, cast(Chore, action.what), action)
    elif action.what["type"] in TABLE_COMMANDS:
        seat, _ = _seated(room, action.by)
        changed, events = _play(room, seat, cast(Command, action.what), action.at, by_person=True)
    else:
        changed, events = _once(room, cast(RoomCommand, action.what), action.by, action)
    if changed is room:
        return Change(room)
    if changed.people is not room.people:
        changed = _settle(room, changed, action.at)
    return Change(replace(changed, version=room.version + 1), events)


def _play(room: Room, seat: int, command: Command, now: float, by_person: bool) -> Change:
    if room.table is None:
        raise RefusedError("refused-not-started")
    table, events = room.table.apply(seat, command, now)
    if table is room.table:
        return Change(room)
    person = room.people[seat]
    if by_person and person and person.covered:
        room = room.with_person(seat, replace(person, covered=False))
    if table.match.is_over:
        room = replace(room, tally=_tally(room, table, now))
    return Change(replace(room, table=table), events)


def _tally(room: Room, table: Table, now: float) -> Tally:
    players = [
        TallyLine(person.identity if person else player.name, player.name, not person)
        for person, player in zip(room.people, table.players, strict=True)
    ]
    return room.tally.after(players, table.match.winners, now)


def _once(room: Room, command: RoomCommand, by: Keys, action: Action) -> Change:
    entry = (by.token[:16], command["id"])
    if entry in room.applied:
        return Change(room)
    changed, events = _command(room, command, by, action)
    if changed is room:
        return Change(room)
    return Change(replace(changed, applied=(*room.applied, entry)[-REMEMBERED_COMMANDS:]), events)


def _command(room: Room, command: RoomCommand, by: Keys, action: Action) -> Change:
    now = action.at
    if room.event and command["type"] in NOT_AT_EVENTS:
        raise RefusedError("refused-event")
    if command["type"] == "sit" or command["type"] == "ask" or command["type"] == "claim":
        return _enter(room, command, by, action)
    if command["type"] == "withdraw":
        return Change(latecomers.withdraw(room, action))

    seat, person = _seated(room, by)
    match command["type"]:
        case "shuffle":
            return Change(seating.add_randomness(room, seat, person, command, action))
        case "swap":
            return Change(seating.swap(room, seat, command))
        case "remove":
            return Change(seating.remove(room, seat, command["seat"], action))
        case "stand-in":
            return Change(seating.stand_in(room, command["seat"], now))
        case "configure":
            return Change(seating.configure(room, seat, command["options"], action))
        case "rules":
            assert action.root is not None
            return Change(seating.change_rules(room, seat, command["rules"], action.root))
        case "answer":
            return latecomers.answer(room, seat, command, action)
        case "start":
            return seating.start(room, seat, action)
        case "start-without":
            return seating.start_without(room, seat, person, action)
        case "leave":
            return seating.hand_over(room, seat, None, now)
        case "back":
            return Change(_back(room, seat, person, now))
        case "rematch":
            return Change(seating.agree_to_rematch(room, seat, action))


def _enter(
    room: Room, command: SitCommand | AskCommand | ClaimCommand, by: Keys, action: Action
) -> Change:
    profile, face = (action.profile.id, action.profile.face) if action.profile else (None, "")
    is_seated = room.seat_of(by) is not None
    if not is_seated and (by.token in room.barred or profile in room.barred):
        raise RefusedError("refused-removed")
    if command["type"] == "claim":
        return Change(seating.claim(room, by, command["key"], action.node))
    newcomer = Person(by, tidy_name(command["name"]), action.node, action.at)
    newcomer = replace(newcomer, profile=profile, face=face)
    if action.waits_until is not None:
        newcomer = replace(newcomer, waits_until=action.waits_until, is_matched=True)
    if not is_seated and room.seat_of_profile(profile) is not None:
        return Change(seating.resume(room, newcomer))
    if command["type"] == "sit":
        return Change(seating.sit(room, newcomer, action))
    return latecomers.ask(room, newcomer, command["seat"], action)


def _chore(room: Room, chore: Chore, action: Action) -> Change:
    if chore["type"] == "begin":
        return seating.begin(room, action)
    if chore["type"] == "hurry":
        return Change(room if room.is_hurried else replace(room, is_hurried=True))
    if chore["type"] == "admit" or chore["type"] == "lapse":
        if chore["type"] == "admit":
            return latecomers.admit(room, chore["request"], action)
        return Change(latecomers.without(room, chore["request"]))
    seat, now = chore["seat"], action.at
    if chore["type"] == "play":
        assert room.table is not None
        # A client's ids are ASCII, so none of them can make this pass for a repeat.
        name = f"№{room.version}"
        command: Command = {"type": "ready", "id": name, "deal": room.table.deal_number}
        if chore["move"] is not None:
            command = room.table.move_command(chore["move"]) | {"id": name}
            if room.people[seat]:
                room = replace(room, table=room.table.marked("stand-in", seat))
        return _play(room, seat, command, now, by_person=False)

    person = room.people[seat]
    assert person is not None
    match chore["type"]:
        case "arrive":
            person = replace(person, node=action.node, since=now, has_come=True)
            return Change(_back(room.with_person(seat, person), seat, person, now))
        case "moderate":
            if chore["name"] is None:
                return seating.hand_over(room, seat, None, now)
            return Change(_renamed(room, seat, replace(person, name=chore["name"])))
        case "depart":
            return Change(room.with_person(seat, replace(person, node=None, since=now)))
        case "unseat":
            return seating.hand_over(room, seat, None, now)
        case "cover":
            return Change(room.with_person(seat, replace(person, covered=True)))


def _renamed(room: Room, seat: int, person: Person) -> Room:
    if table := room.table:
        players = list(table.players)
        players[seat] = players[seat]._replace(name=person.name)
        room = replace(room, table=replace(table, players=tuple(players)))
    return room.with_person(seat, person)


def _back(room: Room, seat: int, person: Person, now: float) -> Room:
    if not person.covered:
        return room
    room = room.with_person(seat, replace(person, covered=False))
    return _clock_reset(room, now) if room.table and seat in room.table.awaited.seats else room


def _seated(room: Room, keys: Keys) -> tuple[int, Person]:
    seat = room.seat_of(keys)
    if seat is None or (person := room.people[seat]) is None:
        raise RefusedError("refused-not-seated")
    return seat, person


def _settle(before: Room, room: Room, now: float) -> Room:
    """What follows whenever people change: a pause may end, and the host's role may pass."""
    if room.is_attended and not before.is_attended:
        room = _clock_reset(room, now)
        if all(now - person.since > LONG_PAUSE for _, person in before.seated()):
            for seat, person in room.seated():
                room = room.with_person(seat, replace(person, since=now, covered=False))
    requests = tuple(
        request
        for request in room.requests
        if not room.people[request.seat]
        and room.seat_of(request.person.keys) is None
        and room.seat_of_profile(request.person.profile) is None
    )
    return replace(room, host=_host(room), requests=requests)


def _host(room: Room) -> int | None:
    if room.event:
        return None
    # Whoever made the table often leaves the page to send its link, and comes back to start it.
    for seat, person in room.seated():
        if room.table is None and person.is_founder and person.node:
            return seat
    host = None if room.host is None else room.people[room.host]
    if host and (host.node or not host.covered):
        return room.host
    present = [seat for seat, person in room.seated() if person.node]
    fallback = [room.host] if host else [seat for seat, _ in room.seated()]
    return next(iter([*present, *fallback]), None)


def _clock_reset(room: Room, now: float) -> Room:
    return replace(room, table=replace(room.table, since=now)) if room.table else room
