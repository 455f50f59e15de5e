"""Taking, changing and leaving seats, and the way from the lobby to a match and back."""

from dataclasses import replace

from hukum.game import SEATS, Match, Rules, RulesError
from hukum.server.messages import (
    HOLD_UP_SECONDS,
    AnswerCommand,
    AskCommand,
    ShuffleCommand,
    SwapCommand,
    TableOptions,
)
from hukum.server.room.actions import Change, Keys
from hukum.server.room.fairness import Shuffle
from hukum.server.room.state import Person, Request, Room, settled
from hukum.server.room.views import last_played
from hukum.table import Options, Player, RefusedError, Table, bot_player


def sit(room: Room, person: Person) -> Room:
    if room.event:
        if room.seat_of(person.keys) is None:
            raise RefusedError("refused-event")
        return room
    _require_lobby(room)
    for seat, seated in room.seated():
        if seated.keys == person.keys:
            return room.with_person(seat, seated._replace(name=person.name))
    if None not in room.people:
        raise RefusedError("refused-full")
    return room.with_person(room.people.index(None), person)


def resume(room: Room, person: Person) -> Room:
    """A profile has one seat at most, which goes with it to the browser that it now uses."""
    seat, kept = next(each for each in room.seated() if each[1].profile == person.profile)
    moved = kept._replace(keys=person.keys, node=person.node, since=person.since, covered=False)
    return room.with_person(seat, moved)


def add_randomness(room: Room, seat: int, person: Person, command: ShuffleCommand) -> Room:
    _require_lobby(room)
    if command["commitment"] != room.shuffle.commitment:
        raise RefusedError("refused-stale")
    if person.randomness:
        return room
    return room.with_person(seat, person._replace(randomness=command["randomness"]))


def swap(room: Room, seat: int, command: SwapCommand) -> Room:
    """The host arranges everybody; the others may only move to an empty seat."""
    _require_lobby(room)
    one, other = command["seat"], command["other"]
    if one != seat or room.people[other]:
        _require_host(room, seat)
    host = other if room.host == one else one if room.host == other else room.host
    swapped = room.with_person(one, room.people[other]).with_person(other, room.people[one])
    return replace(swapped, host=host)


def remove(room: Room, seat: int, other: int) -> Room:
    _require_lobby(room)
    _require_host(room, seat)
    return room.with_person(other, None)


def configure(room: Room, seat: int, options: TableOptions) -> Room:
    _require_lobby(room)
    _require_host(room, seat)
    return replace(room, options=settled(options))


def change_rules(room: Room, seat: int, text: str, root: str) -> Room:
    """With a new shuffle, since the rules bear on the deal and the old randomness is known."""
    _require_lobby(room)
    _require_host(room, seat)
    if room.start_time is not None:
        raise RefusedError("refused-fixed-rules")
    try:
        rules = Rules.parse(text)
    except RulesError:
        raise RefusedError("refused-rules") from None
    return room if rules == room.rules else _reshuffled(replace(room, rules=rules), root)


def start(room: Room, seat: int, now: float) -> Change:
    _require_lobby(room)
    _require_host(room, seat)
    if not room.is_shuffled:
        raise RefusedError("refused-shuffling")
    return begin(room, now)


def begin(room: Room, now: float) -> Change:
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


def rematch(room: Room, root: str) -> Room:
    """Back to the lobby with the same seats. Everybody asks for it, and the first is enough."""
    if room.table is None:
        return room
    if not room.table.match.is_over:
        raise RefusedError("refused-started")
    room = replace(room, played=last_played(room), match_number=room.match_number + 1)
    return _reshuffled(replace(room, table=None, requests=()), root)


def _reshuffled(room: Room, root: str) -> Room:
    people = tuple(p and p._replace(randomness=None, waits_until=None) for p in room.people)
    return replace(room, shuffle=Shuffle.commit(root), people=people)


def ask(room: Room, person: Person, command: AskCommand, now: float) -> Change:
    seat = command["seat"]
    if room.seat_of(person.keys) is not None:
        raise RefusedError("refused-seated")
    if room.table is None:
        raise RefusedError("refused-not-started")
    if room.table.match.is_over:
        raise RefusedError("refused-over")
    if room.people[seat]:
        raise RefusedError("refused-seat-taken")
    if room.host is None:
        return hand_over(room, seat, person, now)
    # One request a seat and one a person, so that the host is never buried in them.
    others = (r for r in room.requests if r.seat != seat and r.person.keys != person.keys)
    return Change(replace(room, requests=(*others, Request(room.version, seat, person))))


def answer(room: Room, seat: int, command: AnswerCommand, now: float) -> Change:
    _require_host(room, seat)
    request = next((each for each in room.requests if each.number == command["request"]), None)
    if request is None:
        raise RefusedError("refused-stale")
    room = replace(room, requests=tuple(each for each in room.requests if each is not request))
    if not command["agreed"]:
        return Change(room)
    # They may have left since they asked: the node that has their socket will say if not.
    return hand_over(room, request.seat, request.person._replace(node=None, since=now), now)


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
    return room.with_person(seat, person._replace(covered=True))


def claim(room: Room, keys: Keys, key: str, node: str | None) -> Room:
    """The seat takes the new browser's keys, which shuts out the old browser and the link."""
    if room.seat_of(keys) is not None:
        raise RefusedError("refused-seated")
    for seat, person in room.seated():
        if person.keys.move == key:
            return room.with_person(seat, person._replace(keys=keys, node=node, covered=False))
    raise RefusedError("refused-link-used")


def _player(room: Room, seat: int) -> Player:
    person = room.people[seat]
    return Player(person.name) if person else bot_player(seat, room.options["level"])


def _require_lobby(room: Room) -> None:
    if room.table is not None:
        raise RefusedError("refused-started")


def _require_host(room: Room, seat: int) -> None:
    if seat != room.host:
        raise RefusedError("refused-not-host")
