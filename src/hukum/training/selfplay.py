"""Has the kernel play deals against itself, and hands back what it learned as NumPy arrays."""

import random
import struct
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hukum.bots.kernel import Buffer, Kernel, Model
from hukum.bots.stakes import flat_debts, pack_stakes
from hukum.game import Rules
from hukum.training.weights import INPUTS

Lessons = NDArray[Any]

# These mirror the structs in kernel/selfplay.h.
LESSONS = {
    "bidder": np.dtype(
        [("bits", "u1", INPUTS["bidder"] // 8), ("worth", "<f4", 14), ("tried", "?", 16)]
    ),
    "player": np.dtype(
        {
            "names": ["bits", "terms", "worth", "count"],
            "formats": [("u1", INPUTS["player"] // 8), ("u1", (13, 4)), ("<f4", 13), "<i4"],
            "offsets": [0, 56, 112, 164],
        }
    ),
    "critic": np.dtype(
        [
            ("bits", "u1", INPUTS["critic"] // 8),
            ("further", "<f4", (4, 16)),
            ("tricks_left", "<i4"),
            ("padding", "V4"),
        ]
    ),
}
MOST_PER_DEAL = {"bidder": 4, "player": 48, "critic": 11}
_BATCH = struct.Struct("<Q2i2f6i")
TABLES = 256
"""How many sets of house rules and bags a run draws."""


class Experience(NamedTuple):
    lessons: dict[str, Lessons]
    mean_bid: float
    nil_share: float
    made_share: float


def draw_stakes(game: str, chooser: random.Random) -> bytes:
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
        ]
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
        return pack_stakes(rules, (0, 0, 0, 0), flat_debts(rules))
    held = [chooser.randrange(rules.bag_limit) * (chooser.random() < 0.6) for _ in rules.sides]
    # A bag costs its full share of the penalty early in a match, and nothing in the last deal.
    bag_price = chooser.choice([1, 1, 1, 1, 0.8, 0.8, 0.2, 0])
    return pack_stakes(rules, tuple(held * (4 // len(held))), flat_debts(rules, bag_price))


class SelfPlay:
    def __init__(self, kernel: Kernel, game: str, deals: int, seed: int) -> None:
        self.kernel, self.deals = kernel, deals
        chooser = random.Random(seed)
        stakes = b"".join(draw_stakes(game, chooser) for _ in range(TABLES))
        self._stakes = Buffer(kernel, len(stakes)).write(stakes)
        self._batch = Buffer(kernel, _BATCH.size)
        self._lessons = {
            name: Buffer(kernel, deals * MOST_PER_DEAL[name] * dtype.itemsize)
            for name, dtype in LESSONS.items()
        }

    def play(self, model: Model, seed: int, study_share: float, trace_decay: float) -> Experience:
        batch = _BATCH.pack(seed, self.deals, TABLES, study_share, trace_decay, *[0] * 6)
        addresses = [buffer.address for buffer in self._lessons.values()]
        self.kernel.call(
            "hukum_self_play", model.address, self._stakes, self._batch.write(batch), *addresses
        )
        *counts, bid_total, nils, made = _BATCH.unpack(self._batch.read(_BATCH.size))[5:]
        lessons = {
            name: np.frombuffer(self._lessons[name].read(count * dtype.itemsize), dtype)
            for (name, dtype), count in zip(LESSONS.items(), counts, strict=True)
        }
        bids = 4 * self.deals
        return Experience(lessons, bid_total / bids, nils / bids, made / bids)
