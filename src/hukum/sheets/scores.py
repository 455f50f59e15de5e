"""The scores that a sheet states: checked against ours, or taken as written if that is all."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import product

from hukum.game import DealScore, Points, score_deal
from hukum.game.sheet import (
    Call,
    Entry,
    Sheet,
    SheetError,
    Totalled,
    Written,
    bids_of,
    legal_calls,
    score_entry,
)
from hukum.sheets.cells import is_date, number
from hukum.sheets.deals import Deal
from hukum.sheets.table import Figure

_Result = tuple[Call, int]
"""A call, and the tricks won."""


def check_stated(sheet: Sheet, stated: Iterable[tuple[int, Figure]], row: Totalled) -> None:
    """A column of scores may hold each deal's or the total so far, and leave out a bag penalty."""
    for seat, figure in stated:
        points, total = row.score.points[seat], row.totals[seat]
        penalty = _penalty(row.score, seat)
        value = number(figure.text)
        allowed = (total,) if figure.kind == "total" else (points, points - penalty, total)
        if value is not None and value not in allowed:
            raise SheetError(
                "differs",
                row=figure.row,
                kind=figure.kind,
                name=sheet.players[seat][:40],
                cell=figure.text[:20],
                ours=float(allowed[0]),
            )


def first_scores(sheet: Sheet, deal: Deal) -> list[tuple[Figure, Points]]:
    """Each side's figure, in a deal that has no calls."""
    by_kind = sorted(deal.scores, key=lambda each: each[1].kind == "total")
    found = []
    for side in range(sheet.sides):
        figure = next((each for seat, each in by_kind if seat % sheet.sides == side), None)
        if figure is None:
            raise deal.missing(sheet, side, "score")
        value = number(figure.text)
        if value is None:
            code = "date" if is_date(figure.text) else "not-a-score"
            raise SheetError(code, row=figure.row, cell=figure.text[:20])
        is_whole = not isinstance(sheet.rules.scoring.zero, Decimal) and value == int(value)
        found.append((figure, int(value) if is_whole else value))
    return found


def explain(sheet: Sheet, points: Sequence[Points], bags: Sequence[int]) -> Written | None:
    """The deal with these scores, if any calls and tricks give it. The plainest sets the bags."""
    # Each way is kept by the tricks that it has used.
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for side, scored in enumerate(points):
        pairs, ways = product(ways.items(), _outcomes(sheet, scored, bags[side]).items()), {}
        for (used, held), (won, left) in pairs:
            ways.setdefault(used + won, (*held, left))
    return Written(tuple(points), ways[sheet.tricks]) if sheet.tricks in ways else None


def why_impossible(
    sheet: Sheet, deal: Deal, points: Sequence[Points], bags: Sequence[int]
) -> SheetError:
    for side, (figure, _) in enumerate(first_scores(sheet, deal)):
        if not _outcomes(sheet, points[side], bags[side]):
            return SheetError("not-a-score", row=figure.row, cell=figure.text[:20])
    names = ", ".join(name[:40] for name in sheet.players)
    return SheetError("not-a-deal", row=deal.row, deal=deal.number, all=sheet.tricks, names=names)


@lru_cache(4096)
def _outcomes(sheet: Sheet, points: Points, bags: int) -> dict[int, int]:
    """The tricks with which a side holding so many bags can score so, and the bags then left."""
    found: dict[int, int] = {}
    for results in _candidates(sheet, points):
        # The other sides do not matter, so they are given the same.
        calls, won = zip(*(each for each in results for _ in range(sheet.sides)), strict=True)
        score = score_entry(sheet, Entry(calls, won), (bags,) * sheet.seats)
        if score.points[0] == points:
            found.setdefault(sum(tricks for _, tricks in results), score.bags[0])
    return found


def _candidates(sheet: Sheet, points: Points) -> Iterator[tuple[_Result, ...]]:
    """What might give a side this score: one call, and then a nil beside a partner's call."""
    has_partners = sheet.sides < sheet.seats
    alone, penalties = _results(sheet, by_side=False)
    for penalty in penalties:
        yield from zip(_results(sheet, has_partners)[0].get(points - penalty, ()), strict=True)
    if has_partners:
        nils = [(part, nil) for part in alone for nil in alone[part] if nil[0] in (0, "blind")]
        for (part, nil), penalty in product(nils, penalties):
            yield from ((nil, other) for other in alone.get(points - penalty - part, ()))


@lru_cache(128)
def _results(sheet: Sheet, by_side: bool) -> tuple[dict[Points, list[_Result]], list[Points]]:
    """Each call and count of tricks by its points before any bag penalty, and those penalties."""
    found: dict[Points, list[_Result]] = {}
    penalties: set[Points] = {0}
    calls = [call for call in legal_calls(sheet, by_side) if bids_of([call])[0] <= sheet.tricks]
    for won, call in product(range(sheet.tricks + 1), calls):
        blind, nearly_full = [0] if call == "blind" else [], sheet.rules.bag_limit - 1
        score = score_deal(sheet.rules, bids_of([call]), [won], [nearly_full], blind)
        penalties.add(penalty := _penalty(score, 0))
        found.setdefault(score.points[0] - penalty, []).append((call, won))
    return found, sorted(penalties, reverse=True)


def _penalty(score: DealScore, seat: int) -> Points:
    return sum(line.points for line in score.lines[seat] if line.kind == "bag-penalty")
