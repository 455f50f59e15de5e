"""What is written above and below the deals: the rules, the dealer, partners and totals."""

import re
from collections.abc import Iterator

from hukum.game.sheet import SheetError
from hukum.sheets.cells import is_figure, number
from hukum.sheets.header import HEADER_WITHIN, Header
from hukum.sheets.labels import key, label
from hukum.sheets.rows import Row
from hukum.sheets.table import END, Figure, Table


def stated(rows: list[Row], kind: str) -> str:
    """What follows a word such as `Rules`, in the next cell or after a colon."""
    for row in rows:
        word, _, rest = ",".join(row.cells).replace(":", ",", 1).partition(",")
        if kind in (label(word).kind, label(word.rpartition(" ")[2]).kind):
            return rest.strip(" ,")
    return ""


def read_standings(table: Table, header: Header, rows: list[Row]) -> Iterator[Figure]:
    """The totals that these rows state. A row that might be one more deal is never passed over."""
    across = {each.at: key(each.name) for each in header.columns if each.name and not each.kind}
    scores: list[int] | None = None
    for row in rows:
        names = {at: key(cell) for at, cell in enumerate(row.cells) if key(cell) in table.names}
        figures = {at: c for at, c in enumerate(row.cells) if at not in names and is_figure(c)}
        kinds = {at: label(cell).kind for at, cell in enumerate(row.cells) if at not in names}
        if not figures:
            if len(names) > 1:
                across = names
            elif not names and sum(map(bool, kinds.values())) > 1:
                totals = [at for at, kind in kinds.items() if kind == "total"]
                scores = totals or [at for at, kind in kinds.items() if kind == "score"]
        elif names:
            if scores is not None:
                figures = {at: cell for at, cell in figures.items() if at in scores}
            else:
                figures = _without_place(figures, len(table.names))
            if len(figures) > 1 and scores is None:
                raise SheetError("below-standings", row=row.number)
            for cell in figures.values():
                yield Figure(row.number, END, next(iter(names.values())), "total", cell)
        elif len(figures) > 1 and not {"place", "other", "call", "won"} & set(kinds.values()):
            if not across and "total" in kinds.values():
                continue
            if not across or figures.keys() - across.keys():
                raise SheetError("below-standings", row=row.number)
            for at, cell in figures.items():
                yield Figure(row.number, END, across[at], "total", cell)


def _without_place(figures: dict[int, str], players: int) -> dict[int, str]:
    """With no heading to say so, the first figure that could be a place is taken for one."""
    place = next((at for at, c in figures.items() if number(c) in range(1, players + 1)), None)
    return {at: cell for at, cell in figures.items() if at != place}


def partners_noted(table: Table, rows: list[Row]) -> dict[str, str]:
    """From lines such as `Us, Sita, Gita` or `Sita & Gita v Ram & Hari`."""
    for row in rows[:HEADER_WITHIN]:
        texts = map(key, [*row.cells, ", ".join(row.cells)])
        for part in (each for text in texts for each in re.split(r" (?:vs?\.?|against) ", text)):
            names = [each for each in re.split(r" ?[,&/+:] ?| and ", part) if each in table.names]
            if len(set(names)) == 2:
                return dict.fromkeys(names, names[0])
    return {}
