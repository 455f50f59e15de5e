"""A match at its end: all that its record, the ratings and an event's standings are made from."""

from typing import NamedTuple

from hukum.game import SEATS, Rules
from hukum.game.scoring import Points
from hukum.server.room.state import Person, Room
from hukum.server.room.views import last_played
from hukum.table import Table


class Occupant(NamedTuple):
    """Who had a seat at the last move: a `person`, or else a `bot` of that level."""

    name: str
    person: Person | None
    bot: str | None
    moves: int
    """The seat's moves since they took it."""
    stand_in_moves: int
    """Those of `moves` that a bot made for them."""
    joined_late: bool
    """The seat changed hands during the match."""
    leaver: Person | None
    """Who was dealt in here, if they gave the seat up."""


class FinishedMatch(NamedTuple):
    code: str
    number: int
    """Of the matches at this table, from 1."""
    id: str
    rules: Rules
    record: str
    """JSON, as its players are given it."""
    seats: tuple[Occupant, ...]
    winners: tuple[int, ...]
    totals: tuple[Points, ...]
    at: float
    room: Room
    """As the last move left it."""


def finished_match(before: Room, room: Room, now: float) -> FinishedMatch | None:
    """The match that the action between these two rooms ended, if it ended one."""
    table = room.table
    if table is None or not table.match.is_over or (before.table and before.table.match.is_over):
        return None
    played = last_played(room)
    assert played is not None
    return FinishedMatch(
        code=room.code,
        number=room.match_number,
        id=table.id,
        rules=room.rules,
        record=played.record,
        seats=tuple(_occupant(room, table, seat) for seat in SEATS),
        winners=table.match.winners,
        totals=table.match.scores,
        at=now,
        room=room,
    )


def _occupant(room: Room, table: Table, seat: int) -> Occupant:
    marks = [mark for mark in table.marks if mark.seat == seat]
    joinings = [(mark.deal, mark.move) for mark in marks if mark.kind == "joined"]
    joined = max(joinings, default=(0, 0))
    moves = {
        (number, place)
        for number, deal in enumerate(table.match.deals, start=1)
        for place, (mover, _) in enumerate(deal.log)
        if mover == seat and (number, place) >= joined
    }
    missed = moves & {(mark.deal, mark.move) for mark in marks if mark.kind == "stand-in"}
    return Occupant(
        name=table.players[seat].name,
        person=room.people[seat],
        bot=table.players[seat].bot,
        moves=len(moves),
        stand_in_moves=len(missed),
        joined_late=bool(joinings),
        leaver=room.dealt_in[seat] if joinings else None,
    )
