"""What a deal is worth, line by line, and when a match is won."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from hukum.game.board import SEATS
from hukum.game.rules import Rules

Points: TypeAlias = Decimal | int
"""Decimal in Callbreak, int in Spades."""

LineKind: TypeAlias = Literal[
    "made", "missed", "too-many", "big-call", "overtricks", "nil-made", "nil-failed", "bag-penalty"
]

BIG_CALL, BIG_CALL_POINTS = 8, 13
TRICK_POINTS = 10


class Line(NamedTuple):
    """One term in the sum of a side's score."""

    kind: LineKind
    points: Points
    tricks: int
    """The bid, or else the number of overtricks, bags or tricks taken by a nil."""
    seat: int | None = None
    """Whose nil it was."""


class DealScore(NamedTuple):
    """Every field is by seat, and partners each show their side's lines, points and bags."""

    bids: tuple[int, ...]
    won: tuple[int, ...]
    lines: tuple[tuple[Line, ...], ...]
    points: tuple[Points, ...]
    bags: tuple[int, ...]
    """The bags held after the deal."""


def zero(rules: Rules) -> Points:
    return Decimal(0) if rules.game == "callbreak" else 0


def score_deal(
    rules: Rules, bids: Sequence[int], won: Sequence[int], bags: Sequence[int] = (0, 0, 0, 0)
) -> DealScore:
    """Score a deal from each seat's bid, tricks won and bags held before it."""
    lines: list[tuple[Line, ...]] = [()] * len(SEATS)
    after = [0] * len(SEATS)
    for side in rules.sides:
        first = side[0]
        if rules.game == "callbreak":
            side_lines, left = _callbreak_lines(rules, bids[first], won[first]), 0
        else:
            side_lines, left = _spades_lines(rules, side, bids, won, bags[first])
        for seat in side:
            lines[seat], after[seat] = tuple(side_lines), left
    points = tuple(sum((line.points for line in each), zero(rules)) for each in lines)
    return DealScore(tuple(bids), tuple(won), tuple(lines), points, tuple(after))


def bags_taken(rules: Rules, score: DealScore, seat: int) -> int:
    """The bags that a deal added to this seat's side, before any penalty emptied them."""
    overtricks = sum(line.tricks for line in score.lines[seat] if line.kind == "overtricks")
    return 0 if rules.bags == "off" else overtricks


def charged_points(rules: Rules, score: DealScore, seat: int) -> float:
    """A deal's points with each bag charged its share of the penalty, whenever that falls due."""
    points = sum(line.points for line in score.lines[seat] if line.kind != "bag-penalty")
    return float(points - TRICK_POINTS * bags_taken(rules, score, seat))


def contract_of(
    side: Sequence[int], bids: Sequence[int | None], won: Sequence[int]
) -> tuple[int, int]:
    """The tricks that a side has bid, and those won toward them. A nil's tricks never help."""
    bidders = [seat for seat in side if bids[seat]]
    return sum([bids[seat] or 0 for seat in bidders]), sum([won[seat] for seat in bidders])


def is_made(rules: Rules, contract: int, won: int) -> bool:
    """Whether a deal that ends with so many tricks makes a contract, or with 0 a nil."""
    if contract == 0:
        return won == 0
    is_capped = rules.overtricks == "one" and not _is_big_call(rules, contract)
    return won >= contract and not (is_capped and won > contract + 1)


def _is_big_call(rules: Rules, call: int) -> bool:
    return rules.big_call == "thirteen" and call >= BIG_CALL


def _callbreak_lines(rules: Rules, call: int, won: int) -> list[Line]:
    extra = won - call
    if not is_made(rules, call, won):
        return [Line("missed" if extra < 0 else "too-many", Decimal(-call), call)]
    if _is_big_call(rules, call):
        return [Line("big-call", Decimal(BIG_CALL_POINTS), call)]
    made = Line("made", Decimal(call), call)
    if extra and rules.overtricks == "tenths":
        return [made, Line("overtricks", Decimal(extra) / 10, extra)]
    return [made]


def _spades_lines(
    rules: Rules, side: Sequence[int], bids: Sequence[int], won: Sequence[int], bags: int
) -> tuple[list[Line], int]:
    lines = []
    contract, taken = contract_of(side, bids, won)
    extra = taken - contract
    if extra < 0:
        lines.append(Line("missed", -TRICK_POINTS * contract, contract))
    elif contract:
        lines.append(Line("made", TRICK_POINTS * contract, contract))

    overtricks = max(extra, 0)
    for seat in side:
        if bids[seat]:
            continue
        if won[seat]:
            lines.append(Line("nil-failed", -rules.nil, won[seat], seat))
            overtricks += won[seat] if rules.failed_nil == "bags" else 0
        else:
            lines.append(Line("nil-made", rules.nil, 0, seat))
    if overtricks:
        lines.append(Line("overtricks", overtricks, overtricks))

    if rules.bags == "off":
        return lines, 0
    full, left = divmod(bags + overtricks, rules.bag_limit)
    if full and rules.bags == "reset":
        full, left = 1, 0
    if full:
        emptied = full * rules.bag_limit
        lines.append(Line("bag-penalty", -TRICK_POINTS * emptied, emptied))
    return lines, left


def winners(rules: Rules, scores: Sequence[Points], deals_played: int) -> tuple[int, ...]:
    """The seats that have won with these totals; none if the match goes on."""
    best = max(scores)
    leaders = tuple(seat for seat in SEATS if scores[seat] == best)
    if deals_played >= rules.deals:
        return leaders
    return leaders if limit_reached(rules, scores) and leaders in rules.sides else ()


def limit_reached(rules: Rules, scores: Sequence[Points]) -> Literal["target", "floor"] | None:
    if rules.target is not None and max(scores) >= rules.target:
        return "target"
    return "floor" if rules.floor is not None and min(scores) <= rules.floor else None
