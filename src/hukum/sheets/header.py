"""Finds the header of a sheet, and works out what each column holds."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from hukum.game.sheet import SheetError
from hukum.sheets.cells import is_blank, is_date, is_figure, number
from hukum.sheets.labels import FIGURES, Label, key, label, under_a_name
from hukum.sheets.rows import Row, readings

HEADER_WITHIN = 100
"""The rows that are searched for a header."""
_CELLS_SEARCHED = 12_000
"""Three rows of headings for the longest sheet with a column to a deal."""
_SAMPLE = 12
_PLACES = ("deal", "player", "team", "partner", "seat", "dealer", "rules")


class Column(NamedTuple):
    """A column of figures, with what its heading says about them. The row says the rest."""

    at: int
    kind: str
    name: str = ""
    deal: int | None = None
    team: str = ""


class Header(NamedTuple):
    rows: list[Row]
    columns: list[Column]
    places: dict[str, int]
    """Where each row gives its `deal`, its `player` and so on, and `what` its figures are."""
    unheaded: list[int]

    @property
    def is_by_deal(self) -> bool:
        return any(column.deal is not None for column in self.columns)

    @property
    def is_certain(self) -> bool:
        """A table of standings has names and scores too, but no deals and no calls."""
        has_calls = any("call" in column.kind for column in self.columns)
        return has_calls or self.is_by_deal or bool({"deal", "what"} & self.places.keys())


def find_header(text: str) -> tuple[list[Row], Header, list[Row]]:
    """The rows above the header, the header, and the rows below it."""
    found: list[tuple[Header, Iterator[Row]]] = []
    faults: list[SheetError] = []
    for rows in readings(text):
        top = list(islice(rows, HEADER_WITHIN + _SAMPLE))
        if header := _first_header(top, faults):
            found.append((header, chain(top, rows)))
    if not found:
        raise faults[0] if faults else SheetError("no-header")
    # By the wrong separator, some later row of figures may pass for a header.
    header, rest = min(found, key=lambda each: each[0].rows[0].number)
    every, first, last = list(rest), header.rows[0].number, header.rows[-1].number
    return [r for r in every if r.number < first], header, [r for r in every if r.number > last]


def _first_header(rows: list[Row], faults: list[SheetError]) -> Header | None:
    """Adds to `faults` what is wrong with each row that is nearly a header."""
    doubtful, cells = None, 0
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        if (cells := cells + len(row.cells)) > _CELLS_SEARCHED:
            break
        if len(row.cells) < 2 or _is_data(row):
            continue
        below = rows[at + 1 : at + 1 + _SAMPLE]
        try:
            header = _header(rows[max(at - 2, 0) : at + 1], below)
        except SheetError as fault:
            faults.append(fault)
            if not below or _is_data(below[0]):
                return None
            continue
        if header and header.is_certain:
            has_teams = below and any(label(cell).kind == "team" for cell in below[0].cells)
            if has_teams or _any_figures(header.columns, below[:1]):
                return header
            doubtful = doubtful if doubtful and doubtful.is_certain else header
        doubtful = doubtful or header
    return doubtful


def _is_data(row: Row) -> bool:
    """The only figures in a header are the numbers of the deals, and no name is among them."""
    deals = [number(cell) or 0 for cell in row.cells if is_figure(cell) and not cell.isalpha()]
    is_few = deals and len(set(deals)) < max(len(deals), 3)
    is_named = is_few and any(label(cell).name for cell in row.cells)
    return is_named or sorted(set(deals)) != list(range(1, len(set(deals)) + 1))


def _header(rows: list[Row], below: list[Row]) -> Header | None:
    row = rows[-1]
    # The last heading may be merged over a few more columns.
    width = len(row.cells) + 4
    labels = [label(row.cell(at)) for at in range(width)]
    if any(_is_subheading(each) for each in below[:1]):
        return None
    if any(each.kind in ("player", "team") for each in labels):
        header = _arrange([row], labels, [""] * width, below)
        if header and not _has_repeats(header):
            return header
    used, teams = [row], [""] * width
    for upper in reversed(rows[:-1]):
        merged = upper.number == used[0].number - 1 and _merge(upper, used[0], labels, teams)
        if not merged:
            break
        used, (labels, teams) = [upper, *used], merged
    if len(used) == 1:
        labels = _number_repeats(labels)
    header = _arrange(used, labels, teams, below)
    if header and (kind := _has_repeats(header)):
        raise SheetError("two-columns", row=row.number, column=kind)
    return header


def _number_repeats(labels: list[Label]) -> list[Label]:
    """In `Player, Call, Won, Call, Won`, each run of headings is the next deal."""
    kinds = [each.kind for each in labels if each == Label(each.kind)]
    if (
        "deal" in kinds
        or "player" not in kinds
        or not kinds.count("call") == kinds.count("won") > 1
    ):
        return labels
    places = [at for at, each in enumerate(labels) if each.kind in ("call", "won", "score")]
    deals = {at: deal for deal, block in enumerate(_blocks(places, labels), 1) for at in block}
    return [each._replace(deal=deals.get(at)) for at, each in enumerate(labels)]


def _is_subheading(row: Row) -> bool:
    """Such as `Call, Won, Call, Won` under the names, which is then the header's last row."""
    kinds = [under_a_name(cell).kind for cell in row.cells if cell]
    is_repeating = len(kinds) >= 4 and max(map(kinds.count, FIGURES)) >= 2 and kinds.count("") <= 1
    return is_repeating or {"call", "won"} <= set(kinds) <= set(FIGURES)


def _has_repeats(header: Header) -> str | None:
    """The kind of two columns that cannot be told apart."""
    seen = set()
    for _, kind, name, deal, _ in header.columns:
        if (kind, key(name), deal) in seen and kind in ("call", "won"):
            return kind
        seen.add((kind, key(name), deal))
    return None


def _merge(
    upper: Row, lower: Row, labels: list[Label], teams: list[str]
) -> tuple[list[Label], list[str]] | None:
    """Joins a row of merged cells to the headings under it: names over `Call, Won`, and so on."""
    over = [label(upper.cell(at)) for at in range(len(labels))]
    if sum(bool(cell) for cell in upper.cells) < 2 or _is_data(upper):
        return None
    if _is_subheading(lower):
        labels = [under_a_name(lower.cell(at)) for at in range(len(labels))]
    elif len(upper.cells) == 2:
        return None  # A line such as "Dealer, Hari".
    labels, teams = labels.copy(), teams.copy()
    spanned = [
        at
        for at, each in enumerate(labels)
        if (each.kind in FIGURES or each.name or each.deal) and over[at].kind != "other"
    ]
    for at in set(range(len(labels))) - set(spanned):
        if labels[at].kind in ("deal", "player") and over[at].name:
            return None
        if not labels[at].kind:
            labels[at] = over[at]
    for block in _blocks(spanned, labels):
        given = [over[at] for at in block if upper.cell(at)]
        above = given[0] if len(given) == 1 else Label()
        for at in block:
            above, own = over[at] if upper.cell(at) else above, labels[at]
            teams[at] = above.name if own.name else ""
            # A total under a deal's number is the total so far.
            kind = above.kind if above.kind in FIGURES and own.kind in ("", "score") else own.kind
            labels[at] = Label(kind, own.name or above.name, own.deal or above.deal)
    return labels, teams


def _blocks(places: list[int], labels: list[Label]) -> Iterator[list[int]]:
    """Runs of columns in which no heading comes twice. A merged cell may sit anywhere over one."""
    block: dict[Label, int] = {}
    for at in places:
        if labels[at] in block:
            yield list(block.values())
            block = {}
        block[labels[at]] = at
    yield list(block.values())


def _arrange(
    rows: list[Row], labels: list[Label], teams: list[str], below: list[Row]
) -> Header | None:
    samples = [[c for row in below if not is_blank(c := row.cell(at))] for at in range(len(labels))]
    labels = _prefer_plain(labels, samples)
    places = _places(rows[-1], labels, samples)
    is_by_deal = any(each.deal == 1 for each in labels) and "deal" not in places
    has_names = "player" in places or "team" in places
    columns = [
        Column(at, each.kind, "" if has_names else each.name, each.deal, teams[at])
        for at, each in enumerate(labels)
        if at not in places.values()
        and (each.kind in FIGURES or not each.kind)
        and (
            not each.name and bool(each.kind or (each.deal and is_by_deal))
            if has_names
            else each.name and (each.kind or _holds_figures(samples[at]))
        )
    ]
    if not has_names and len({key(column.name) for column in columns}) < 2:
        kinds = {each.kind for each in labels}
        if {"call", "won"} <= kinds and not any(each.name for each in labels if each.kind):
            raise SheetError("no-column", column="player")
        return None
    kinds = {column.kind for column in columns}
    if len(kinds & {"call", "won"}) == 1 and not kinds & {"", "score", "total"}:
        raise SheetError("no-column", column="won" if "call" in kinds else "call")
    is_plain = has_names and not is_by_deal
    if not columns or not (is_plain or _any_figures(columns, below[:3])):
        return None
    unheaded = [
        at
        for at, each in enumerate(labels)
        if not has_names and not each.name and at not in places.values()
        if each.kind in ("", "call", "won") and not each.is_loose and _holds_figures(samples[at])
    ]
    return Header(rows, columns, places, unheaded)


def _places(row: Row, labels: list[Label], samples: list[list[str]]) -> dict[str, int]:
    places: dict[str, int] = {}
    for at, each in enumerate(labels):
        if each.kind in ("deal", "player") and each.kind in places and not each.name:
            raise SheetError("two-columns", row=row.number, column=each.kind)
        if each.kind in _PLACES and not each.name:
            places.setdefault(each.kind, at)
    has_deals = any(each.deal == 1 for each in labels)
    has_calls = any(each.kind in ("call", "won", "score") and not each.name for each in labels)
    named = [at for at, each in enumerate(labels) if each.name and _holds_figures(samples[at])]
    if has_deals and "deal" in places and "player" not in places:
        # The corner says "Round" of the numbers beside it, and has the names under it.
        places["player"] = places.pop("deal")
    elif "player" in places and len(named) > 1 and not (has_deals or has_calls):
        # The corner says "Players" of the names beside it, or the standings are at the side.
        places.setdefault("deal", places.pop("player"))
    elif has_calls and "seat" in places and not {"player", "team"} & places.keys():
        places["player"] = places.pop("seat")
    is_by_deal = has_deals and "deal" not in places
    for at, each in enumerate(labels):
        if at not in places.values() and not each.deal and (not each.kind or "/" in each.kind):
            place = _guess(samples[at], places, is_by_deal, bool(each.name))
            if place and not (place == "deal" and each.name and at > 0):
                places[place] = at
    return places


def _prefer_plain(labels: list[Label], samples: list[list[str]]) -> list[Label]:
    """`Hand` is the deal unless there is a `Round`; `Made` the tricks unless it is yes or no."""
    plain = {each._replace(is_loose=True) for each in labels if not each.is_loose}
    chosen = []
    for each, cells in zip(labels, samples, strict=True):
        if each.is_loose and each.kind == "deal" and each in plain:
            each = Label("won", is_loose=True)
        is_words = each.kind in FIGURES and cells and not _holds_figures(cells)
        chosen.append(Label("other") if each.is_loose and (each in plain or is_words) else each)
    return chosen


def _guess(cells: list[str], places: dict[str, int], is_by_deal: bool, is_headed: bool) -> str:
    """What a column holds whose heading is missing, or is no word that we know."""
    found = [under_a_name(cell) for cell in cells]
    if "what" not in places and {"call", "won"} <= {each.kind for each in found if not each.name}:
        return "what"
    if is_by_deal:
        is_names = cells and not _holds_figures(cells)
        return "player" if is_names and "player" not in places else ""
    given = [number(cell) or label(cell).deal for cell in cells]
    deals = [each for each in given if each] if is_headed else [*filter(None, dict.fromkeys(given))]
    is_counting = len(deals) > is_headed and deals == list(range(1, len(deals) + 1))
    return "deal" if is_counting and not {"deal", "player", "team"} & places.keys() else ""


def _holds_figures(cells: Sequence[str]) -> bool:
    return bool(cells) and 2 * sum(map(_is_meant_as_figure, cells)) >= len(cells)


def _any_figures(columns: list[Column], rows: list[Row]) -> bool:
    return any(_is_meant_as_figure(row.cell(each.at)) for row in rows for each in columns)


def _is_meant_as_figure(cell: str) -> bool:
    return is_figure(cell) or is_date(cell)
