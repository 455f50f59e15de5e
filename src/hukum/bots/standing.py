"""Where the match stands, as the kernel takes it.

The kernel turns totals into chances of winning by a softmax that widens with the square root of
the deals still to come. `benchmarks/match_model.py` fits the constants below to self-play.
"""

from functools import lru_cache
from math import ceil, fsum, inf, sqrt
from typing import NamedTuple

from hukum.bots.boundary import Standing
from hukum.game import Rules, View

LONGEST_HORIZON = 20
"""Beyond so many deals, more of them no longer change what a bag costs."""


class ScoreDrift(NamedTuple):
    """How a game's scores move from deal to deal, in tricks of contract."""

    pace: float
    """What the leader gains in a deal."""
    spread: float
    """The lead that multiplies the odds of winning by e, with one deal to come."""
    edge_weight: float
    """What a point is worth beside the chance of winning at the end: it steers a decided match."""
    overtricks: tuple[float, ...] = ()
    """The chances that a side takes none, one, two and so on."""


CALLBREAK = ScoreDrift(pace=3.1, spread=1.6, edge_weight=0.004)
SPADES = ScoreDrift(pace=3.0, spread=1.8, edge_weight=0.004, overtricks=(0.6, 0.28, 0.1, 0.02))
PARTNERS = ScoreDrift(
    pace=5.9, spread=6.5, edge_weight=0.001, overtricks=(0.32, 0.31, 0.25, 0.1, 0.02)
)


def drift_of(rules: Rules) -> ScoreDrift:
    if rules.game == "callbreak":
        return CALLBREAK
    return PARTNERS if rules.teams == "partners" else SPADES


def deals_to_come(view: View) -> float:
    """How many deals are likely to follow this one."""
    rules = view.rules
    most = min(rules.deals - view.deal, LONGEST_HORIZON)
    if rules.target is None:
        return most
    to_go = float(rules.target - max(view.scores)) / rules.scoring.unit / drift_of(rules).pace
    return min(max(to_go - 0.5, 0), most)


def edge_weight(view: View) -> float:
    """Far from the end the chance of winning is a rough guess, so points count for more.

    Left to that chance alone, one player in four gambles from the first deal on, and gives up
    many points for next to nothing.
    """
    deals = min(deals_to_come(view), 5)
    return drift_of(view.rules).edge_weight * (1 + 1.2 * deals * deals)


def worth_of_a_trick(view: View, win: float) -> float:
    """What one more trick of lead adds to the search's worth, at this chance of winning.

    Dividing by it keeps grades alike in a close match and in one that is already decided.
    """
    spread = drift_of(view.rules).spread * sqrt(deals_to_come(view) + 1)
    return edge_weight(view) + win * (1 - win) / spread


def bag_debts(view: View) -> tuple[float, ...]:
    """What holding each number of bags after this deal will cost, if the match goes on."""
    rules = view.rules
    most = min(rules.deals - view.deal, LONGEST_HORIZON)
    if not rules.scoring.has_bags or most <= 0:
        return (0.0,) * rules.bag_limit
    likely = max(deals_to_come(view), 1)
    fewest = most if rules.target is None else ceil(0.6 * likely)
    return _debts(rules, fewest, min(ceil(1.3 * likely), most))


@lru_cache(maxsize=64)
def _debts(rules: Rules, fewest_deals: int, most_deals: int) -> tuple[float, ...]:
    """The penalties to expect with each number of bags, averaged over how long the match runs."""
    unit, holdings = rules.scoring.unit, range(rules.bag_limit)
    outcomes = [
        [
            (chance, *rules.scoring.settle(1, 1 + extra, held))
            for extra, chance in enumerate(drift_of(rules).overtricks)
        ]
        for held in holdings
    ]
    by_deals = [[0.0 for _ in holdings]]
    for _ in range(most_deals):
        later = by_deals[-1]
        by_deals.append(
            [
                fsum(p * (later[left] - float(points) / unit) for p, points, left in o)
                for o in outcomes
            ]
        )
    runs = by_deals[fewest_deals:]
    return tuple(fsum(run[held] - run[0] for run in runs) / len(runs) for held in holdings)


def standing_of(view: View, debts: tuple[float, ...]) -> Standing:
    rules, unit, drift = view.rules, view.rules.scoring.unit, drift_of(view.rules)
    slack = unit / 20  # half the least step, so that rounding cannot hide a score on the mark
    return Standing(
        score=[float(score) / unit for score in view.scores],
        bag_debt=[debts[held] for held in view.bags],
        target=inf if rules.target is None else (rules.target - slack) / unit,
        floor=-inf if rules.floor is None else (rules.floor + slack) / unit,
        deals_left=rules.deals - view.deal,
        pace=drift.pace,
        spread=drift.spread,
        edge_weight=edge_weight(view),
    )
