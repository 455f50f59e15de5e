"""How one match changes a rating, by OpenSkill's Bradley-Terry model. See docs/online.md.

The scale is Elo's: of two players 100 points apart, the better finishes ahead 64% of the time.
"""

from collections.abc import Collection, Sequence
from math import log, sqrt
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from hukum.game import Rules


class Rating(NamedTuple):
    mu: float
    sigma: float
    """How unsure it is."""


NEW = Rating(1500, 100)

ANCHORS = {
    "callbreak": {"beginner": 1440, "casual": 1500, "strong": 1530, "expert": 1555},
    "spades": {"beginner": 1350, "casual": 1500, "strong": 1560, "expert": 1610},
}
"""The bots' ratings, which never change. `python -m benchmarks.ratings` fits them."""

_MODEL = BradleyTerryFull(
    beta=400 / log(10) / sqrt(2),
    # What a player's skill is taken to drift by in a match.
    tau=1.0,
    # The usual damping would keep ratings swinging by more than the gaps between the levels.
    gamma=lambda *_: 1.0,
)


def anchor(rules: Rules, level: str) -> Rating:
    return Rating(ANCHORS[rules.game][level], 0)


def rate(
    rules: Rules,
    ratings: Sequence[Rating],
    totals: Sequence[float],
    seat: int,
    forfeited: Collection[int] = (),
) -> Rating:
    """This seat's new rating. The ratings and the totals are by seat.

    Whoever has forfeited comes last. If their partner has not, their side's score stands for
    everybody else.
    """

    def standing(side: Sequence[int]) -> tuple[bool, bool, float]:
        is_deserted = all(each in forfeited for each in side)
        return seat in side and seat in forfeited, is_deserted, -totals[side[0]]

    standings = [standing(side) for side in rules.sides]
    teams = _MODEL.rate(
        [[_MODEL.rating(*ratings[each]) for each in side] for side in rules.sides],
        ranks=[sorted(standings).index(each) for each in standings],
    )
    side = rules.side_of(seat)
    new = teams[rules.sides.index(side)][side.index(seat)]
    return Rating(new.mu, new.sigma)
