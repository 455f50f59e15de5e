"""Has the kernel play deals against itself, and hands back what it learned as NumPy arrays."""

import random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hukum.bots import boundary
from hukum.bots.kernel import Buffer, Kernel, Model, Slot
from hukum.bots.stakes import flat_debts, stakes_of
from hukum.bots.structures import CODES, layout, pack
from hukum.game import Rules

Lessons = NDArray[Any]


def _row_type(structure: type) -> np.dtype[np.void]:
    fields, size, _ = layout(structure)
    return np.dtype(
        {
            "names": [field.name for field in fields],
            "formats": [np.dtype(("<" + CODES[str(field.kind)], field.shape)) for field in fields],
            "offsets": [field.offset for field in fields],
            "itemsize": size,
        }
    )


LESSONS = {
    "bidder": _row_type(boundary.BidLesson),
    "player": _row_type(boundary.PlayLesson),
    "critic": _row_type(boundary.CriticLesson),
}
MOST_PER_DEAL = {"bidder": 4, "player": 48, "critic": 11}
TABLES = 256
"""How many sets of house rules and bags a run draws."""
HOME_GAMES = (
    *("spades-jokers", "spades-jokers", "whiz", "mirror", "suicide"),
    *("spades,trumps=jokers", "spades,trumps=jokers-deuces", "spades,bidding=whiz"),
    *("spades-partners,trumps=jokers-deuce", "spades-partners,board=4,big_bid=ten-for-200"),
)


class Experience(NamedTuple):
    lessons: dict[str, Lessons]
    mean_bid: float
    nil_share: float
    made_share: float


def draw_stakes(game: str, chooser: random.Random) -> boundary.Stakes:
    """A table to learn at: mostly the presets, and each house rule now and then."""

    def sometimes(share: float, *changes: str) -> str:
        return chooser.choice(changes) if chooser.random() < share else ""

    if game == "callbreak":
        parts = [
            sometimes(0.08, "call-bridge") or "callbreak",
            sometimes(0.2, "undertrump=free"),
            sometimes(0.06, "beat=free"),
            sometimes(0.1, "spade_lead=after-first", "spade_lead=broken"),
            sometimes(0.04, "overtricks=one"),
            sometimes(0.06, "big_call=thirteen"),
            sometimes(0.1, "max_call=13"),
            sometimes(0.06, "miss=shortfall"),
            sometimes(0.12, "min_total=8", "min_total=9", "min_total=9", "min_total=10"),
        ]
    elif chooser.random() < 0.3:
        parts = [chooser.choice(HOME_GAMES)]
    else:
        parts = [
            chooser.choice(["spades", "spades-partners"]),
            sometimes(0.14, "nil=0", "nil=25", "nil=50", "nil=100", "nil=200"),
            sometimes(0.08, "failed_nil=flat"),
            sometimes(0.15, "bags=off", "bags=carry", "bags=reset"),
            sometimes(0.08, "spade_lead=after-first", "spade_lead=any"),
        ]
    rules = Rules.parse(",".join(parts))
    if rules.bags == "off":
        return stakes_of(rules, (0, 0, 0, 0), flat_debts(rules))
    held = [chooser.randrange(rules.bag_limit) * (chooser.random() < 0.6) for _ in rules.sides]
    # A bag costs its full share of the penalty early in a match, and nothing in the last deal.
    bag_price = chooser.choice([1, 1, 1, 1, 0.8, 0.8, 0.2, 0])
    return stakes_of(rules, tuple(held * (4 // len(held))), flat_debts(rules, bag_price))


class SelfPlay:
    def __init__(self, kernel: Kernel, game: str, deals: int, seed: int) -> None:
        self.kernel, self.deals = kernel, deals
        chooser = random.Random(seed)
        stakes = b"".join(pack(draw_stakes(game, chooser)) for _ in range(TABLES))
        self._stakes = Buffer(kernel, len(stakes)).write(stakes)
        self._orders = Slot(kernel, boundary.SelfPlay)
        self._harvest = Slot(kernel, boundary.Harvest)
        self._lessons = {
            name: Buffer(kernel, deals * MOST_PER_DEAL[name] * dtype.itemsize)
            for name, dtype in LESSONS.items()
        }

    def play(self, model: Model, seed: int, study_share: float, trace_decay: float) -> Experience:
        orders = boundary.SelfPlay(seed, self.deals, TABLES, study_share, trace_decay)
        outputs = [buffer.address for buffer in (self._harvest, *self._lessons.values())]
        self.kernel.call(
            "hukum_self_play", model.address, self._stakes, self._orders.put(orders), *outputs
        )
        harvest = self._harvest.get(boundary.Harvest)
        counts = harvest.bid_lessons, harvest.play_lessons, harvest.critic_lessons
        lessons = {
            name: np.frombuffer(self._lessons[name].read(count * dtype.itemsize), dtype)
            for (name, dtype), count in zip(LESSONS.items(), counts, strict=True)
        }
        bids = 4 * self.deals
        return Experience(
            lessons, harvest.bid_total / bids, harvest.nils / bids, harvest.contracts_made / bids
        )
