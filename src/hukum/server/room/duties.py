"""What a room needs done when nobody sends anything: a bot's turn, or a deadline."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hukum.server.room.state import Room


class Patience(NamedTuple):
    """In seconds."""

    away: float
    """How long a person may be gone before a bot stands in and the host's role passes."""
    quick_match: float

    @property
    def with_host(self) -> float:
        """How long somebody who is matched waits for a host, or for others to want a rematch."""
        return 3 * self.quick_match

    @property
    def stand_in(self) -> float:
        """A stand-in waits before each move, or it would finish the match before they are back."""
        return self.away / 15

    @property
    def deserted(self) -> float:
        """After so long with nobody there, a match that must end is played out without pauses."""
        return 10 * self.away


class Duty(NamedTuple):
    at: float
    kind: Literal["begin", "cover", "play", "admit"]
    seat: int = 0
    request: int = 0


def next_duty(room: Room, patience: Patience) -> Duty | None:
    """The earliest duty. A paused room has none, unless its match may count for a rating."""
    if not room.is_paused:
        return min(_duties(room, patience), default=None)
    is_rated = room.kind == "open" and any(each and each.profile for each in room.dealt_in)
    if not is_rated or not room.is_under_way:
        return None
    duty = min(_duties(room, patience))
    return duty._replace(at=max(duty.at, _last_stir(room) + patience.deserted))


def _duties(room: Room, patience: Patience) -> Iterator[Duty]:
    for seat, seated in room.seated():
        if not seated.node and not seated.covered:
            yield Duty(seated.since + patience.away, "cover", seat)

    table = room.table
    if table is None:
        if room.is_hurried:
            yield Duty(_last_stir(room), "begin")
        elif (start := room.start_time) is not None:
            # Someone who has only just come is given a moment to add their randomness.
            grace = 0 if room.is_shuffled else patience.stand_in
            latest = _last_stir(room) + grace
            yield Duty(latest if _is_complete(room) else max(start, latest), "begin")
        return

    if room.requests and room.is_under_way:
        # Whoever has the code could have sat down unasked, so a host's silence is a yes.
        first = room.requests[0]
        yield Duty(first.person.since + patience.away, "admit", first.seat, first.number)

    awaited = table.awaited
    for seat in awaited.seats:
        person = room.people[seat]
        if person is None or room.is_hurried:
            yield Duty(table.since, "play", seat)
        elif person.covered:
            is_given_up = table.since >= _last_stir(room) + patience.deserted
            pause = 0 if is_given_up and not room.is_attended else patience.stand_in
            yield Duty(table.since + pause, "play", seat)
        elif awaited.deadline is not None:
            # Lingering over the score is not being gone.
            yield Duty(awaited.deadline, "play" if table.reading else "cover", seat)


def _is_complete(room: Room) -> bool:
    """Whether a lobby has nobody left to wait for. A host may still want to arrange a full one."""
    people = [person for _, person in room.seated() if person.node or not person.is_undecided]
    if not all(person.randomness for person in people):
        return False
    if room.starts_at is not None:
        return bool(room.event) or None not in room.people
    return room.played is not None and all(person.is_matched for person in people)


def _last_stir(room: Room) -> float:
    """When anybody last came or went."""
    return max((person.since for _, person in room.seated()), default=0)
