"""Fills a sheet from a table's figures, under one rule set."""

from collections.abc import Iterator, Sequence
from itertools import product

from hukum.game import Points, Rules
from hukum.game.sheet import (
    Entry,
    Sheet,
    SheetError,
    Written,
    check_players,
    legal_calls,
    next_row,
    opening_row,
)
from hukum.sheets.cells import number
from hukum.sheets.deals import Deal
from hukum.sheets.scores import check_stated, explain, first_scores, why_impossible
from hukum.sheets.seating import Seating, seatings
from hukum.sheets.table import END, Figure, Table

_ORDERS = (("call", "won"), ("won", "call"))


def fill(table: Table, rules: Rules) -> Sheet:
    """Tries each way of reading the figures, and takes one only if no other fits them too.

    `3/4` may be a call and its tricks or the reverse, and bare scores may be each deal's or the
    totals so far. If no way fits, the fault is that of the one which got furthest.
    """
    faults: list[SheetError] = []
    orders = _ORDERS if any(each.kind == "pair" for each in table.figures) else _ORDERS[:1]
    for seating in seatings(table, rules):
        blank = _blank_sheet(table, seating, rules)
        found: dict[Sheet, None] = {}
        for order, is_running in product(orders, (False, True)):
            try:
                deals, totals = _gather(blank, _figures(table, order), seating, is_running)
                if not is_running or not (table.rules or all(deal.has_calls for deal in deals)):
                    found[_enter(blank, table, deals, totals, is_running)] = None
            except SheetError as fault:
                faults.append(fault)
        if len(found) > 1:
            raise SheetError("which-order" if len(orders) > 1 else "which-scores")
        if found:
            return next(iter(found))
    raise max(faults, key=reach)


def reach(fault: SheetError) -> int:
    """How far down the file a reading got."""
    row = dict(fault.reason.params).get("row", 0)
    return row if isinstance(row, int) else 0


def _blank_sheet(table: Table, seating: Seating, rules: Rules) -> Sheet:
    players = seating.players
    deal, name = table.dealer or (1, "")
    dealer = (players.index(name) - deal + 1) % len(players) if name in players else 0
    sheet = Sheet(rules, tuple(table.names[each] for each in players), dealer=dealer)
    check_players(sheet)
    return sheet


def _figures(table: Table, order: Sequence[str]) -> Iterator[Figure]:
    paired = {each.deal for each in table.figures if each.kind == "pair"}
    for figure in table.figures:
        if figure.kind == "pair":
            for kind, text in zip(order, figure.text.split("/"), strict=True):
                yield figure._replace(kind=kind, text=text)
        elif paired and figure.is_bare and figure.kind == "score" and figure.deal not in paired:
            yield figure._replace(kind="call")
        else:
            yield figure


def _gather(
    sheet: Sheet, figures: Iterator[Figure], seating: Seating, is_running: bool
) -> tuple[list[Deal], list[tuple[int, Figure]]]:
    """The deals in order, and the totals stated for the whole match."""
    seats = {name: seat for seat, name in enumerate(seating.players)} | seating.sides
    deals: dict[int, Deal] = {}
    totals = []
    for figure in figures:
        seat, deal = seats[figure.name], deals.get(figure.deal)
        if figure.deal == END:
            totals += [(seat, figure._replace(kind="total"))] * (figure.kind in ("score", "total"))
            continue
        is_again = deal and figure.kind == "call" and seat in deal.counted["call"]
        if not deal or (is_again and deal.is_thrown_in(sheet)):
            deal = deals[figure.deal] = Deal(figure.deal, figure.row)
        deal.add(seat, figure, sheet.players[seat])

    ordered = [deals[each] for each in sorted(deals)]
    has_more = any(deal.has_calls or deal.has_scores for deal in ordered)
    # Running totals may really come back to nought.
    while ordered and not is_running and _is_unplayed(ordered[-1], has_more):
        totals += [each for each in ordered.pop().scores if each[1].kind == "total"]
    if not ordered:
        raise SheetError("no-deals")
    for expected, deal in enumerate(ordered, start=1):
        if deal.number != expected:
            raise SheetError("missing-deal", row=deal.row, deal=expected)
    return ordered, totals


def _is_unplayed(deal: Deal, has_more_than_totals: bool) -> bool:
    """A spreadsheet's formulas fill the rows that are ready for later deals."""
    scores = [each for _, each in deal.scores if each.kind == "score" or not has_more_than_totals]
    return not deal.has_calls and all(number(each.text) == 0 for each in scores)


def _enter(
    blank: Sheet,
    table: Table,
    deals: list[Deal],
    totals: list[tuple[int, Figure]],
    is_running: bool,
) -> Sheet:
    entries: list[Entry | Written] = []
    sheet, row = blank, opening_row(blank)
    for deal in deals:
        is_last = deal is deals[-1]
        entry: Entry | Written | None = None
        if deal.counted["won"]:
            entry = deal.entry(blank)
        elif deal.has_calls:
            if not deal.is_thrown_in(blank):
                sheet = blank._replace(calls=deal.calls(blank))
                if not is_last:
                    raise deal.missing(blank, 0, "won")
        else:
            figures = [value for _, value in first_scores(blank, deal)]
            # With no numbers on the deals, only its figures can tell a last row of totals.
            is_foot = is_last and not table.is_numbered and len(entries) > (not is_running)
            if not (is_foot and tuple(figures) == row.totals[: blank.sides]):
                before = row.totals if is_running else [0] * blank.sides
                points = [now - then for now, then in zip(figures, before, strict=False)]
                entry = explain(blank, points, row.score.bags)
                if not entry and table.rules:
                    # Our own file: its rules may have been changed since these were written.
                    entry = Written(tuple(points), row.score.bags[: blank.sides])
                elif not entry and is_last and entries and _are_calls(blank, figures):
                    sheet = blank._replace(calls=tuple(map(int, figures)))
                elif not entry:
                    raise why_impossible(blank, deal, points, row.score.bags)
        if entry:
            entries.append(entry)
            row = next_row(blank, row, entry)
            check_stated(blank, deal.scores, row)
            deal.check_marks(entry, is_checked=bool(deal.scores or totals))
        else:
            check_stated(blank, [each for each in deal.scores if each[1].kind == "total"], row)
    check_stated(blank, totals, row)
    return sheet._replace(entries=tuple(entries))


def _are_calls(sheet: Sheet, figures: list[Points]) -> bool:
    """On paper, a call is written where its score will be."""
    allowed = legal_calls(sheet, by_side=sheet.sides < sheet.seats)
    return all(each in allowed for each in figures)
