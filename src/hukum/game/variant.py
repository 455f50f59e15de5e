"""What a house rule may change about bidding and scoring. Each one is a file in `variants/`."""

from collections.abc import Container
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TypeAlias

from hukum.game.phrase import Phrase

Points: TypeAlias = Decimal | int
"""Decimal in Callbreak, int in Spades."""

LineKind: TypeAlias = Literal[
    "made", "missed", "too-many", "big-call", "overtricks", "nil-made", "nil-failed", "bag-penalty"
]


class Line(NamedTuple):
    """One term in the sum of a side's score."""

    kind: LineKind
    points: Points
    tricks: int
    """The bid, or else the number of overtricks, bags or tricks taken by a nil."""
    seat: int | None = None
    """Whose nil it was."""


class Bidder(NamedTuple):
    """All that a bidding rule may go by. The bots are given its answer for every such bidder."""

    spades: int
    """How many the hand holds."""
    partner_bid: int | None
    """None without a partner, or before the partner has bid."""


class BidDuty(NamedTuple):
    """A rule that narrows the choice of bid."""

    bids: Container[int]
    reason: Phrase
    explanation: str
    """The reason in English, for a Python error."""


@dataclass(frozen=True)
class Variant:
    """It says only how it differs from the usual game, so these methods change nothing."""

    value: Any
    """What its house rule is set to."""

    def bid_duty(self, bidder: Bidder) -> BidDuty | None:
        return None

    def score(self, contract: int, won: int, usual: list[Line]) -> list[Line]:
        """A contract's lines. The first is its own, and gains points only if it is made."""
        return usual
