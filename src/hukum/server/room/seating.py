"""Taking, changing and leaving seats, and the way from the lobby to a match and back."""

from dataclasses import replace

from hukum.game import SEATS, Match, Rules, RulesError
from hukum.server.messages import (
    HOLD_UP_SECONDS,
    ShuffleCommand,
    SwapCommand,
    TableOptions,
)
from hukum.server.room.actions import Action, Change, Keys
from hukum.server.room.fairness import Shuffle
from hukum.server.room.state import Person, Room, settled
from hukum.server.room.views import last_played
from hukum.table import Options, Player, RefusedError, Table, bot_player

MOST_BARRED = 128


def sit(room: Room, person: Person, action: Action) -> Room:
    """At a finished table, to sit down is to ask for a rematch."""
    seat = room.seat_of(person.keys)
    if room.event:
        if seat is None:
            raise RefusedError("refused-event")
        return room
    if seat is None and room.table and room.table.match.is_over:
        room = rematch(room, action)
    _require_lobby(room)
    if seat is not None and (seated := room.people[seat]):
        person = replace(seated, name=person.name, face=person.face or seated.face)
    elif (seat := _seat_for(room, person, action)) is None:
        raise RefusedError("refused-full")
    elif seat == room.host and room.people[seat]:
        room = replace(room, host=None)
    named = person if action.is_first_format else room.named_apart(person, seat)
    return room.with_person(seat, named)


def _seat_for(room: Room, person: Person, action: Action) -> int | None:
    """With no profile, only the name tells of somebody who left and asks to be matched again."""
    if person.is_matched and not action.is_first_format:
        for seat, other in room.seated():
            if other.has_walked_off and not other.profile and other.name == person.name:
                return seat
    return room.free_seat


def resume(room: Room, person: Person) -> Room:
    """A profile has one seat at most, which goes with it to the browser that it now uses."""
    seat, kept = next(each for each in room.seated() if each[1].profile == person.profile)
    if person.is_matched and room.table is None:
        kept = replace(kept, waits_until=person.waits_until, is_matched=True, is_undecided=False)
    moved = replace(kept, keys=person.keys, node=person.node, since=person.since, covered=False)
    return room.with_person(seat, moved)


def add_randomness(
    room: Room, seat: int, person: Person, command: ShuffleCommand, action: Action
) -> Room:
    """It also agrees to a rematch, which is all the answer that a client of protocol 1 gives."""
    _require_lobby(room)
    if command["commitment"] != room.shuffle.commitment:
        raise RefusedError("refused-stale")
    if person.randomness:
        return room
    person = _agreed(person, action) if person.is_undecided else person
    return room.with_person(seat, replace(person, randomness=command["randomness"]))


def swap(room: Room, seat: int, command: SwapCommand) -> Room:
    """The host arranges everybody; the others may only move to an empty seat."""
    _require_lobby(room)
    one, other = command["seat"], command["other"]
    if one != seat or room.people[other]:
        require_host(room, seat)
    host = other if room.host == one else one if room.host == other else room.host
    swapped = room.with_person(one, room.people[other]).with_person(other, room.people[one])
    return replace(swapped, host=host)


def remove(room: Room, seat: int, other: int, action: Action) -> Room:
    _require_lobby(room)
    require_host(room, seat)
    if (person := room.people[other]) and other != seat and not action.is_first_format:
        barred = (*room.barred, *dict.fromkeys((person.keys.token, person.identity)))
        room = replace(room, barred=barred[-MOST_BARRED:])
    return room.with_person(other, None)


def configure(room: Room, seat: int, options: TableOptions, action: Action) -> Room:
    """Strangers who came to an open table do not find themselves at a private one."""
    _require_lobby(room)
    require_host(room, seat)
    has_strangers = any(person.is_matched for other, person in room.seated() if other != seat)
    if has_strangers and not options["listed"] and not action.is_first_format:
        raise RefusedError("refused-stays-open")
    return replace(room, options=settled(options))


def change_rules(room: Room, seat: int, text: str, root: str) -> Room:
    """With a new shuffle, since the rules bear on the deal and the old randomness is known."""
    _require_lobby(room)
    require_host(room, seat)
    if room.start_time is not None:
        raise RefusedError("refused-fixed-rules")
    try:
        rules = Rules.parse(text)
    except RulesError:
        raise RefusedError("refused-rules") from None
    return room if rules == room.rules else _reshuffled(replace(room, rules=rules), root)


def start(room: Room, seat: int, action: Action) -> Change:
    """It waits for everybody who is present."""
    _require_lobby(room)
    require_host(room, seat)
    if not all(person.randomness for _, person in room.seated() if person.node):
        raise RefusedError("refused-shuffling")
    return begin(room, action)


def start_without(room: Room, seat: int, person: Person, action: Action) -> Change:
    """Start a rematch without the undecided. If the host is one of them, anybody else may."""
    _require_lobby(room)
    host = None if room.host is None else room.people[room.host]
    if not (host and host.is_undecided):
        require_host(room, seat)
    if person.is_undecided or not room.is_shuffled:
        raise RefusedError("refused-shuffling")
    return begin(room, action)


def begin(room: Room, action: Action) -> Change:
    """Those who have not agreed lose their seats, as do the matched who came and went again."""
    now = action.at
    for seat, person in room.seated():
        if person.is_undecided or (person.has_walked_off and not action.is_first_format):
            room = room.with_person(seat, None)
    randomness = tuple(person.randomness if person else None for person in room.people)
    shuffle = replace(room.shuffle, randomness=randomness)
    players = [_player(room, seat) for seat in SEATS]
    if room.own_bot and None in room.people:
        seat = room.people.index(None)
        players[seat] = players[seat]._replace(name=room.own_bot)
    options = Options(hints=room.options["hints"], turn_seconds=room.options["turn_seconds"])
    table, events = Table.open(room.match_id, Match.new(room.rules, shuffle), players, options, now)
    room = replace(room, shuffle=shuffle, table=table, starts_at=None, dealt_in=room.people)
    return Change(room, events)


def agree_to_rematch(room: Room, seat: int, action: Action) -> Room:
    room = rematch(room, action) if room.table else room
    person = room.people[seat]
    is_asked = person and person.is_undecided
    return room.with_person(seat, _agreed(person, action)) if person and is_asked else room


def _agreed(person: Person, action: Action) -> Person:
    waits_until = action.waits_until if person.is_matched else None
    return replace(person, is_undecided=False, covered=False, waits_until=waits_until)


def rematch(room: Room, action: Action) -> Room:
    """Back to the lobby with the same seats, where each person is asked to play again."""
    assert action.root is not None
    if room.is_under_way:
        raise RefusedError("refused-started")
    room = replace(room, played=last_played(room), match_number=room.match_number + 1)
    asked = tuple(p and replace(p, is_undecided=not action.is_first_format) for p in room.people)
    return _reshuffled(replace(room, table=None, requests=(), people=asked), action.root)


def _reshuffled(room: Room, root: str) -> Room:
    people = tuple(p and replace(p, randomness=None, waits_until=None) for p in room.people)
    return replace(room, shuffle=Shuffle.commit(root), people=people)


def hand_over(room: Room, seat: int, person: Person | None, now: float) -> Change:
    """Give a seat to this person, or with None to nobody, which in a match is a bot."""
    room = room.with_person(seat, person)
    if room.table is None or room.table.match.is_over:
        return Change(room)
    table, events = room.table.reseated(seat, _player(room, seat), now)
    return Change(replace(room, table=table), events)


def stand_in(room: Room, seat: int, now: float) -> Room:
    """A socket can outlast its person's attention, and even the host's: so any seat may ask."""
    table, person = room.table, room.people[seat]
    if table is None or person is None or seat not in table.awaited.seats:
        raise RefusedError("refused-stale")
    if now - table.since < HOLD_UP_SECONDS:
        raise RefusedError("refused-too-soon")
    return room.with_person(seat, replace(person, covered=True))


def claim(room: Room, keys: Keys, key: str, node: str | None) -> Room:
    """The seat takes the new browser's keys, which shuts out the old browser and the link.

    It keeps its profile, so that moving a seat is no way out of a result.
    """
    if room.seat_of(keys) is not None:
        raise RefusedError("refused-seated")
    for seat, person in room.seated():
        if person.keys.move == key:
            moved = replace(person, keys=keys, node=node, covered=False)
            tally = room.tally.rekeyed(person.identity, moved.identity)
            room = replace(room, links_used=room.links_used + 1, tally=tally)
            return room.with_person(seat, moved)
    raise RefusedError("refused-link-used")


def _player(room: Room, seat: int) -> Player:
    person = room.people[seat]
    return Player(person.name) if person else bot_player(seat, room.options["level"])


def _require_lobby(room: Room) -> None:
    if room.table is not None:
        raise RefusedError("refused-started")


def require_host(room: Room, seat: int) -> None:
    if seat != room.host:
        raise RefusedError("refused-not-host")
