"""Taking over a bot's seat in a match that is under way."""

from dataclasses import replace

from hukum.game import SEATS
from hukum.server.messages import AnswerCommand
from hukum.server.room.actions import Action, Change
from hukum.server.room.seating import hand_over, require_host
from hukum.server.room.state import Person, Request, Room
from hukum.table import RefusedError

MOST_REQUESTS = 8


def ask(room: Room, person: Person, seat: int, action: Action) -> Change:
    """An open table takes anybody at once. Elsewhere requests wait for the host, oldest first."""
    if room.seat_of(person.keys) is not None:
        raise RefusedError("refused-seated")
    if room.table is None:
        raise RefusedError("refused-not-started")
    if room.table.match.is_over:
        raise RefusedError("refused-over")
    if room.people[seat]:
        raise RefusedError("refused-seat-taken")
    if room.host is None or (room.kind == "open" and not action.is_first_format):
        return _take(room, seat, person, action)
    others = [each for each in room.requests if each.person.identity != person.identity]
    if action.is_first_format:
        others = [each for each in others if each.seat != seat]
    elif any(each.person.keys == person.keys for each in room.requests):
        return Change(room)
    elif len(others) >= MOST_REQUESTS:
        raise RefusedError("refused-full")
    return Change(replace(room, requests=(*others, Request(room.version, seat, person))))


def answer(room: Room, seat: int, command: AnswerCommand, action: Action) -> Change:
    require_host(room, seat)
    if command["agreed"]:
        return admit(room, command["request"], action)
    return Change(without(room, _request(room, command["request"]).number))


def admit(room: Room, number: int, action: Action) -> Change:
    request = _request(room, number)
    seat, person = request.seat, request.person
    if not room.is_under_way and not action.is_first_format:
        raise RefusedError("refused-over")
    # They may have left since they asked: the node that has their socket will say if not.
    person = replace(person, node=None, since=action.at)
    room, events = _take(without(room, number), seat, person, action)
    # Whoever wanted the same seat now asks for another, if one is left.
    free = next((other for other in SEATS if not room.people[other]), seat)
    requests = (replace(each, seat=free) if each.seat == seat else each for each in room.requests)
    return Change(replace(room, requests=tuple(requests)), events)


def without(room: Room, number: int) -> Room:
    return replace(room, requests=tuple(each for each in room.requests if each.number != number))


def withdraw(room: Room, action: Action) -> Room:
    own = next((each for each in room.requests if each.person.keys == action.by), None)
    return without(room, own.number) if own else room


def _take(room: Room, seat: int, person: Person, action: Action) -> Change:
    named = person if action.is_first_format else room.named_apart(person, seat)
    return hand_over(room, seat, named, action.at)


def _request(room: Room, number: int) -> Request:
    for request in room.requests:
        if request.number == number:
            return request
    raise RefusedError("refused-stale")
