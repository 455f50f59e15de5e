"""Points, ranks, and who plays the final.

A match gives a point for each opponent whom one finishes ahead of, bots too, and half a point for
each tie. More points rank higher, then a higher total score; people level on both share a rank.
The final gives no points: its players take the top ranks, in the order in which they finish it,
and those who finish it level, as partners do, share a rank.
"""

from decimal import Decimal
from typing import NamedTuple

from hukum.game import SEATS, Rules
from hukum.server.events.draw import Seats
from hukum.server.events.state import Entrant, Event, EventTable


class Outcome(NamedTuple):
    points: Decimal
    score: Decimal


class Standing(NamedTuple):
    entrant: Entrant
    rounds: tuple[Outcome | None, ...]
    """Of each round but the final. None where they did not play, or have yet to finish."""
    final: Outcome | None
    rank: int = 0

    @property
    def points(self) -> Decimal:
        """Added as halves, so that 1.5 and 1.5 make 3 and not 3.0."""
        return Decimal(sum([int(2 * each.points) for each in self.rounds if each])) / 2

    @property
    def score(self) -> Decimal:
        return sum([each.score for each in self.rounds if each], Decimal(0))


def standings(event: Event) -> list[Standing]:
    """Best first. Among those who share a rank, whoever entered first is listed first."""
    rules = event.rules
    rounds = [_outcomes(each.tables, rules) for each in event.rounds]
    final = rounds.pop() if event.final else {}
    lines = [
        Standing(each, tuple(found.get(each.number) for found in rounds), final.get(each.number))
        for each in event.listed
    ]
    lines.sort(key=_merit, reverse=True)
    merits = [_merit(line) for line in lines]
    return [line._replace(rank=merits.index(merits[at]) + 1) for at, line in enumerate(lines)]


def finalists(event: Event) -> Seats:
    """The best four who are still in.

    In a partner game the best brings their partner, or else the next best who has none; and the
    other side is made likewise. A bot takes any seat that nobody is left for.
    """
    waiting = [line.entrant for line in standings(event) if line.entrant.status == "in"]
    seats: list[int | None] = [None] * 4
    for side in event.rules.sides:
        if not waiting:
            break
        best = waiting.pop(0)
        seats[side[0]] = best.number
        alone = (each for each in waiting if not event.present_partner_of(each))
        if len(side) == 2 and (partner := event.present_partner_of(best) or next(alone, None)):
            waiting.remove(partner)
            seats[side[1]] = partner.number
    return tuple(seats)


def _outcomes(tables: tuple[EventTable, ...], rules: Rules) -> dict[int, Outcome]:
    found = {}
    for table in tables:
        for seat, number in enumerate(table.seats):
            if number and table.result and seat not in table.result.absent:
                own = table.result.scores[seat]
                others = [table.result.scores[s] for s in SEATS if s not in rules.side_of(seat)]
                halves = sum([(own > other) + (own >= other) for other in others])
                found[number] = Outcome(Decimal(halves) / 2, own)
    return found


def _merit(line: Standing) -> tuple[Decimal, ...]:
    return (line.final.points,) if line.final else (Decimal(-1), line.points, line.score)
