"""Graded deals, added up and set on the scale of the bots. See docs/coach.md."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import fsum, sqrt
from typing import TypedDict

from hukum.bots.levels import LEVELS
from hukum.coach.skill import PARTS, DealGrade, Habit, Part

RATED_DEALS, GRADED_DEALS = 100, 300
"""The figure rests on so many of a game's latest deals, and its trend on so many."""
TREND_DEALS, TREND_STEP = 25, 5
LOWEST_LEVEL, HIGHEST_LEVEL = -1, len(LEVELS) - 1
"""Levels count from 0 for `beginner`. The judge cannot tell who is better than `expert`."""
ERRORS = 1.96
FEWEST_DEALS, FEWEST_SLIPS = 0.5, 3
"""With less than these there is no figure, and no habit."""


class Scale(TypedDict):
    """How the bots fare at one game. Each list has a figure for each part."""

    risked: list[float]
    """In a usual deal."""
    charged: dict[str, list[float]]
    """By level, as a share of what was risked."""
    lost: list[float]
    """By `strong`, in a usual deal."""
    spread: float
    """The variance of what a player is charged, over its mean."""


class PartRating(TypedDict):
    part: Part
    lost: float | None
    """In a usual deal. None if no such move has counted."""
    usual: float
    """The same for `strong`."""


class CostliestHabit(TypedDict):
    habit: Habit
    slips: int
    lost: float


class Rating(TypedDict):
    """Points are in tricks of contract."""

    deals: int
    """How many it rests on. Those in which no move counted are left out."""
    level: float
    low: float
    high: float
    """The ends of a 95% interval."""
    parts: list[PartRating]
    habit: CostliestHabit | None


def rate(deals: Sequence[DealGrade], scales: Mapping[str, Scale]) -> Rating | None:
    """None if too few moves have counted."""
    deals = [deal for deal in deals if any(deal["risked"]) or any(deal["charged"])]
    usual_deals = fsum(fsum(d["risked"]) / fsum(scales[d["scale"]]["risked"]) for d in deals)
    if usual_deals < FEWEST_DEALS:
        return None
    # Each level is charged for the very positions that counted, so none gains by leaving some out.
    anchors = [sqrt(fsum(_charge(level, deal, scales) for deal in deals)) for level in LEVELS]
    # On a scale of square roots, the error of such a sum is the same whatever its size.
    charged = sqrt(fsum(fsum(deal["charged"]) for deal in deals))
    margin = ERRORS * sqrt(fsum(scales[deal["scale"]]["spread"] for deal in deals) / len(deals)) / 2
    return {
        "deals": len(deals),
        "level": _place(charged, anchors),
        "low": _place(charged + margin, anchors),
        "high": _place(charged - margin, anchors),
        "parts": [_rate_part(part, deals, scales) for part in PARTS],
        "habit": _costliest_habit(deals),
    }


def trend(deals: Sequence[DealGrade], scales: Mapping[str, Scale]) -> list[float]:
    """The level over a moving window. Both the deals and the levels run from the oldest."""
    ends = reversed(range(len(deals), TREND_DEALS - 1, -TREND_STEP))
    ratings = (rate(deals[end - TREND_DEALS : end], scales) for end in ends)
    return [rating["level"] for rating in ratings if rating]


def _charge(level: str, deal: DealGrade, scales: Mapping[str, Scale]) -> float:
    shares = scales[deal["scale"]]["charged"][level]
    return fsum(share * risked for share, risked in zip(shares, deal["risked"], strict=True))


def _place(charged: float, anchors: Sequence[float]) -> float:
    """Between the anchors, which fall from the weakest level to the best."""
    for level, (weaker, better) in enumerate(pairwise(anchors)):
        if charged > better and weaker > better:
            return max(level + (weaker - charged) / (weaker - better), LOWEST_LEVEL)
    return HIGHEST_LEVEL


def _rate_part(part: Part, deals: Sequence[DealGrade], scales: Mapping[str, Scale]) -> PartRating:
    at = PARTS.index(part)
    usual_deals = fsum(deal["risked"][at] / scales[deal["scale"]]["risked"][at] for deal in deals)
    lost = fsum(deal["lost"][at] for deal in deals)
    return {
        "part": part,
        "lost": lost / usual_deals if usual_deals >= FEWEST_DEALS else None,
        "usual": fsum(scales[deal["scale"]]["lost"][at] for deal in deals) / len(deals),
    }


def _costliest_habit(deals: Sequence[DealGrade]) -> CostliestHabit | None:
    losses: dict[Habit, list[float]] = defaultdict(list)
    for slip in (slip for deal in deals for slip in deal["slips"]):
        losses[slip["habit"]].append(slip["lost"])
    habits = [
        CostliestHabit(habit=habit, slips=len(each), lost=fsum(each))
        for habit, each in losses.items()
        if len(each) >= FEWEST_SLIPS
    ]
    return max(habits, key=lambda habit: habit["lost"], default=None)
