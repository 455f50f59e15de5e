"""Who sits where, and who is whose partner."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hukum.game import Rules
from hukum.game.sheet import TRICKS_FOR, SheetError
from hukum.sheets.table import SIDE_OF_SEAT, Table


class Seating(NamedTuple):
    players: list[str]
    """The keys of the names, by seat."""
    sides: dict[str, int]
    """The sides that have figures of their own, beside their players'."""


def seatings(table: Table, rules: Rules) -> Iterator[Seating]:
    """The likeliest first. Another is tried only if the figures rule that one out."""
    names = list(table.names)
    called = {each.name for each in table.figures if each.kind in ("call", "pair")}
    sides = [name for name in names if name in table.teams.values() and name not in table.teams]
    if not sides and len(names) == 6 and len(called) == 4:
        sides = [name for name in names if name not in called]
    players = [name for name in names if name not in sides]
    _check_names(table, players)
    teams = _teams(table, players, sides)
    if rules.teams != "partners":
        if teams or sides:
            raise SheetError("teams")
        yield Seating(players, {})
    elif len(players) != 4:
        yield Seating(players, {})
    elif teams:
        (a, c), (b, d) = teams.values()
        yield Seating(
            [a, b, c, d], {name: side for side, name in enumerate(teams) if name in sides}
        )
    elif table.teams and len(set(table.teams.values())) > 1:
        raise SheetError("uneven-teams")
    else:
        a, b, c, d = players
        orders = [[a, b, c, d], [a, c, b, d], [a, b, d, c]]
        # A name may itself be a seat, as North is, or end in its team's, as "Sita (Us)" does.
        marks = {n: n.partition(" (")[2] or (n[1:] and SIDE_OF_SEAT.get(n)) or n for n in players}
        marks |= table.hints
        hinted = [o for o in orders if marks[o[0]] == marks[o[2]] or marks[o[1]] == marks[o[3]]]
        for order in hinted if len(hinted) == 1 else orders[:2]:
            yield Seating(order, {name: side for side, name in enumerate(sides)})


def _check_names(table: Table, players: list[str]) -> None:
    """A name that first comes after the first deal is most likely another's, misspelt."""
    first = {each.name: each for each in reversed(table.figures)}
    start = min(each.deal for each in table.figures)
    early = {each.name for each in table.figures if each.deal == start}
    late = [name for name in players if name in first and name not in early]
    extra = players[max(TRICKS_FOR) :] or late[4 - len(early) :]
    if extra and (len(players) > 4 or len(early) == 4):
        name = late[-1] if late else extra[0]
        raise table.too_many(table.names[name], first.get(name, table.figures[0]).row)


def _teams(table: Table, players: list[str], sides: list[str]) -> dict[str, list[str]]:
    """Two teams of two, if the sheet says who is in each."""
    names = list(table.names)
    groupings = [
        {
            team: [name for name in players if table.teams.get(name) == team]
            for team in dict.fromkeys(table.teams.values())
        },
        {side: [n for n in players if n in re.split(r" ?[&/+,] ?| and ", side)] for side in sides},
    ]
    if len(names) == 6 and sides in (names[0::3], names[2::3]):
        groupings.append(dict(zip(sides, (players[:2], players[2:]), strict=True)))
    fitting = (each for each in groupings if [len(team) for team in each.values()] == [2, 2])
    return next(fitting, {})
