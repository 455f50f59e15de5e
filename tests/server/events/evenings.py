"""Events driven by hand. Entrant N has the profile "pN" and the name "Player N"."""

from decimal import Decimal
from itertools import count

import pytest

from hukum.server.events import machine
from hukum.server.events.standings import standings
from hukum.server.events.state import Result
from hukum.table import RefusedError

PLAN = {
    "title": "Tihar",
    "rules": "callbreak",
    "rounds": 2,
    "deals": 1,
    "final": False,
    "level": "beginner",
    "turn_seconds": None,
}
_codes = (f"{number:08}" for number in count())


def new_event(people, seed="seed", **plan):
    event = machine.create("123456789", PLAN | plan, seed, "p1", "Player 1", plays=True)
    for number in range(2, people + 1):
        event = do(event, number, "enter", name=f"Player {number}")
    return event


def do(event, who, kind, **fields):
    return machine.apply(event, f"p{who}", {"type": kind, "id": "1"} | fields, _codes)


def refusal(event, who, kind, **fields):
    with pytest.raises(RefusedError) as refused:
        do(event, who, kind, **fields)
    return refused.value.reason.code


def paired(event, *pairs):
    for one, other in pairs:
        event = do(do(event, one, "pair", entrant=other), other, "pair", entrant=one)
    return event


def begin(event, kind="next-round"):
    return do(event, 1, kind, after=len(event.rounds))


def finish(event, score=lambda number: -number, absent=()):
    """Every table ends. By default lower numbers win, and bots come last."""
    for table in event.playing:
        scores = [Decimal(score(number)) if number else Decimal(-999) for number in table.seats]
        shared = tuple(max(scores[s] for s in event.rules.side_of(seat)) for seat in range(4))
        gone = tuple(seat for seat, number in enumerate(table.seats) if number in absent)
        event = machine.record(event, table.code, Result(shared, gone))
    return event


def ranks(event):
    return {line.entrant.number: line.rank for line in standings(event)}


def points(event):
    return {line.entrant.number: line.points for line in standings(event)}


def seated(event):
    return sorted(number for table in event.rounds[-1].tables for number in table.seats if number)
