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
        """How long somebody from Quick match waits for a host to press Start."""
        return 3 * self.quick_match

    @property
    def stand_in(self) -> float:
        """A stand-in waits before each move, or it would finish the match before they are back."""
        return self.away / 15

    @property
    def deserted(self) -> float:
        """After so long with nobody there, an event's match is played out without pauses."""
        return 6 * self.away


class Duty(NamedTuple):
    at: float
    kind: Literal["begin", "cover", "play"]
    seat: int = 0


def next_duty(room: Room, patience: Patience) -> Duty | None:
    """The earliest duty. A paused room has none."""
    return None if room.is_paused else min(_duties(room, patience), default=None)


def _duties(room: Room, patience: Patience) -> Iterator[Duty]:
    for seat, seated in room.seated():
        if not seated.node and not seated.covered:
            yield Duty(seated.since + patience.away, "cover", seat)

    table = room.table
    if table is None:
        if (start := room.start_time) is not None:
            # A host who made the table may still want to arrange a full one.
            is_full = room.event or None not in room.people
            is_ready = all(person.randomness for _, person in room.seated())
            complete = room.starts_at is not None and is_full and is_ready
            # Someone who has only just come is given a moment to add their randomness.
            grace = 0 if room.is_shuffled else patience.stand_in
            latest = _last_stir(room) + grace
            yield Duty(latest if complete else max(start, latest), "begin")
        return

    awaited = table.awaited
    for seat in awaited.seats:
        person = room.people[seat]
        if person is None:
            yield Duty(table.since, "play", seat)
        elif person.covered:
            is_given_up = table.since > _last_stir(room) + patience.deserted
            pause = 0 if is_given_up and not room.is_attended else patience.stand_in
            yield Duty(table.since + pause, "play", seat)
        elif awaited.deadline is not None:
            # Lingering over the score is not being gone.
            yield Duty(awaited.deadline, "play" if table.reading else "cover", seat)


def _last_stir(room: Room) -> float:
    """When anybody last came or went."""
    return max((person.since for _, person in room.seated()), default=0)
