"""The rows under a header, as figures that each know their deal and their player."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from hukum.game.sheet import MAX_DEALS, TRICKS_FOR, SheetError
from hukum.game.sheet_csv import COLUMNS
from hukum.sheets.cells import is_blank, is_date, is_figure, number, pair
from hukum.sheets.header import Column, Header
from hukum.sheets.labels import FIGURES, Label, key, label, name_in, under_a_name
from hukum.sheets.rows import Row

MAX_NAMES = max(TRICKS_FOR) + 1
"""Five players, or four and their two sides."""
END = MAX_DEALS + 1
"""The deal of a figure that is about the whole match."""
SIDE_OF_SEAT = {
    seat: side for side in ("1 3 n s north south", "0 2 4 e w east west") for seat in side.split()
}
_TICKS = ("x", "*", "y", "yes", "d", "true", "✓", "✔")


class Figure(NamedTuple):
    row: int
    deal: int
    name: str
    """By its `key`."""
    kind: str
    """`call`, `won`, `pair` of the two in either order, `score`, `total`, or a mark's kind."""
    text: str
    is_bare: bool = False
    """No heading says what kind it is."""


@dataclass
class Table:
    """All that a file says, before any rules are applied."""

    figures: list[Figure] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    """As first spelt, by key."""
    teams: dict[str, str] = field(default_factory=dict)
    hints: dict[str, str] = field(default_factory=dict)
    """By name: a mark that partners share, from a column of partners or seats, or from a note."""
    dealer: tuple[int, str] | None = None
    """A deal, and who dealt it."""
    rules: str = ""
    is_numbered: bool = False

    def add_name(self, name: str, team: str, row: int) -> str:
        if key(name) not in self.names and len(self.names) == MAX_NAMES:
            raise self.too_many(name, row)
        self.names.setdefault(key(name), name)
        if team and self.teams.setdefault(key(name), key(team)) != key(team):
            raise SheetError("two-teams", row=row, name=name[:40])
        return key(name)

    def too_many(self, name: str, row: int) -> SheetError:
        known = ", ".join(each[:40] for each in self.names.values() if each != name)
        return SheetError("extra-player", row=row, name=name[:40], known=known)


class TableReader:
    """Takes the rows in order, since a merged cell leaves its text on its first row alone."""

    def __init__(self, header: Header) -> None:
        self.table = Table()
        self._header = header
        self._heads = [[key(cell) for cell in row.cells] for row in header.rows]
        self._is_ours = set(header.rows[-1].cells) <= set(COLUMNS)
        self._deal: int | None = None
        self._name = self._team = ""
        self._row = 0
        self._latest: Counter[str] = Counter()
        """The last deal in which each name has a figure."""
        self._seen: set[tuple[str, str, int, int]] = set()
        """The name, kind, deal and column of each figure."""

    def is_header(self, row: Row) -> bool:
        return [key(cell) for cell in row.cells] in self._heads

    def is_past(self, row: Row) -> bool:
        """Whether the deals have ended, and the standings begin at this row."""
        header, names = self._header, self.table.names
        if not self.table.figures:
            return False
        deal, player = self._cell(row, "deal"), self._cell(row, "player")
        cells = [row.cell(column.at) for column in header.columns]
        is_in_order = label(deal).deal is not None and key(name_in(player)) in names
        if not is_in_order and any(key(c) in names and not is_figure(c) for c in [deal, *cells]):
            return True
        if any(map(is_figure, cells)):
            # After a gap, "1, Sita, 7.1" gives her place, and is not deal 1 again.
            is_ranked = row.number > self._row + 1 and sum(map(bool, cells)) == 1 < len(cells)
            is_again = header.is_by_deal or (is_ranked and label(deal).deal == 1)
            return is_again and key(player) in names and not self._what(row).kind
        kinds = [label(cell).kind for cell in row.cells if cell]
        is_heading = "place" in kinds or "total" in kinds or {"player", "score"} <= set(kinds)
        return is_heading and label(deal).deal is None and key(player) not in names

    def read(self, row: Row) -> None:
        header, what, self._row = self._header, self._what(row), row.number
        cells = [(each, row.cell(each.at)) for each in header.columns if each.at < len(row.cells)]
        cells = [(column, cell) for column, cell in cells if not is_blank(cell)]
        has_figures = any(is_figure(cell) or is_date(cell) for _, cell in cells)
        is_words = len(cells) < 2 or not self.table.figures or not header.columns[0].name
        is_player = self._cell(row, "player") and sum(map(bool, row.cells)) > 1
        is_note = is_words and what.deal is None and not (is_player and not what.name and not cells)
        if what.kind in ("team", "partner", "seat"):
            for column, cell in cells:
                self._note(what.kind, key(column.name), cell)
        elif what.kind == "other" and (lost := [c for _, c in cells if (number(c) or 0) <= -10]):
            raise SheetError("mark", row=row.number, cell=lost[0])
        if (is_note and not has_figures) or what.kind not in ("", "deal", *FIGURES):
            return
        if what.name == "0" and not any(number(cell) for _, cell in cells):
            return
        if what.name:
            raise SheetError("bad-deal-number", row=row.number, cell=what.name[:20])
        for at in header.unheaded:
            if is_figure(row.cell(at)):
                raise SheetError("no-heading", row=row.number, column=at + 1)

        self._deal = what.deal or self._deal
        self.table.is_numbered = bool(self._deal) or header.is_by_deal
        name, kind = self._who(row, what, has_figures)
        if name is None:
            return
        for column, cell in cells:
            who = name or self.table.add_name(column.name, column.team, row.number)
            self._add(row, column, who, kind or what.kind, cell)
        for place in ("partner", "seat"):
            self._note(place, name, self._cell(row, place))
        self.table.rules = self.table.rules or self._cell(row, "rules")
        if (dealer := self._cell(row, "dealer")) and not self.table.dealer:
            dealer = key(name_in(dealer))
            self.table.dealer = self._deal or 1, name if dealer in _TICKS else dealer

    def _note(self, kind: str, name: str, cell: str) -> None:
        if name and cell:
            marks = {"partner": min(name, key(cell)), "seat": SIDE_OF_SEAT.get(key(cell))}
            self.table.hints.setdefault(name, marks.get(kind, key(cell)) or name)

    def _cell(self, row: Row, place: str) -> str:
        places = self._header.places
        return row.cell(places[place]) if place in places else ""

    def _what(self, row: Row) -> Label:
        """What a row says of itself: its deal, and the kind of its figures."""
        deal, what = label(self._cell(row, "deal")), under_a_name(self._cell(row, "what"))
        found = Label(what.kind or deal.kind, deal.name or what.name, deal.deal or what.deal)
        if deal.deal == 0 or (found.deal or 0) > MAX_DEALS:
            return Label(name=self._cell(row, "deal") or self._cell(row, "what"))
        if found.kind in ("total", "place", "other"):
            return found._replace(name="")
        if found.deal is None and not found.kind:
            taken = {column.at for column in self._header.columns if column.name}
            for at, cell in enumerate(row.cells[: MAX_NAMES * 6]):
                each = label(cell)
                if each.kind == "total" and not each.name and key(cell) not in self.table.names:
                    return Label("" if at in taken and not found.name else "total")
        return found

    def _who(self, row: Row, what: Label, has_figures: bool) -> tuple[str | None, str]:
        """The row's player, and any kind beside the name. Empty if the columns name the players."""
        header = self._header
        if "player" not in header.places and "team" not in header.places:
            for column in header.columns:
                self.table.add_name(column.name, column.team, row.number)
            return "", ""
        name, team, kind = name_in(self._cell(row, "player")), self._cell(row, "team"), ""
        self._team = team or self._team
        said = label(name or team)
        if header.is_by_deal and said.kind in FIGURES and said.name:
            name, kind = said.name, said.kind
        elif said.kind == "total" and not said.name and not (self._is_ours and what.deal):
            return None, ""
        if not name and team:
            return self.table.add_name(team, "", row.number), kind
        if not name and "what" in header.places and what.kind != "total":
            name = self._name
        if not name:
            if has_figures and what.kind != "total":
                raise SheetError("empty-cell", row=row.number, column="player")
            return None, ""
        self._name = name
        return self.table.add_name(name, self._team, row.number), kind

    def _add(self, row: Row, column: Column, name: str, row_kind: str, cell: str) -> None:
        kind = column.kind or row_kind
        if row_kind == "total":
            # Such a row may add up the calls and the tricks as well, which says nothing new.
            if kind not in ("score", "total") or not is_figure(cell) or pair(cell):
                return
            kind = "total"
        elif column.kind and row_kind in ("call", "won") and column.kind != row_kind:
            return
        for each, text in _parts(kind, cell):
            deal = self._deal_of(column, name, each, row_kind)
            # Under a deal's scores, a row with no label holds the totals so far.
            is_again = each == "score" and not kind and (name, each, deal, column.at) in self._seen
            self._seen.add((name, each, deal, column.at))
            figure = Figure(row.number, deal, name, "total" if is_again else each, text, not kind)
            self.table.figures.append(figure)

    def _deal_of(self, column: Column, name: str, kind: str, row_kind: str) -> int:
        latest = self._latest[name]
        if self._header.is_by_deal:
            return column.deal or END
        if row_kind == "total":
            return latest or END
        # With no numbers, a deal ends where a player's figure of some kind comes again.
        is_next = not latest or (name, kind, latest, column.at) in self._seen
        deal = self._deal or latest + is_next
        if deal > MAX_DEALS:
            raise SheetError("too-many-deals", most=MAX_DEALS)
        self._latest[name] = max(latest, deal)
        return deal


def _parts(kind: str, cell: str) -> Iterator[tuple[str, str]]:
    """The figures in one cell, each with its kind."""
    both = pair(cell) if kind in ("", "call/won", "won/call") else None
    if not both:
        yield "call" if "/" in kind else kind or "score", cell
        return
    first, second, score = both
    if not (first and second):
        yield "call", first or second
    elif kind:
        yield from zip(kind.split("/"), (first, second), strict=True)
    else:
        yield "pair", f"{first}/{second}"
    if score:
        yield "score", score
