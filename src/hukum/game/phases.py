"""What a deal asks of its players, and in what order.

Everyone bids once, in turn. A player whose cards are still face down first chooses between going
blind and looking. Calls that add up to too little throw the deal in. Otherwise each blind bidder
exchanges cards with their partner, and then the 13 tricks are played.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from hukum.game.variant import Points

BEHIND = 100
"""How far a side must trail the highest to go blind under `blind_nil=behind`."""
MOST_THROWN = 2


class Phase(StrEnum):
    """What is being decided now."""

    BLIND = "blind"
    BIDDING = "bidding"
    PASSING = "passing"
    PLAYING = "playing"
    OVER = "over"


class Phases(NamedTuple):
    blind_nil: Literal["off", "behind", "always"]
    exchanged: int
    """The cards that a blind bidder gives to their partner, and gets back."""
    min_total: int

    def offered_blind(self, totals: Sequence[Points]) -> tuple[int, ...]:
        """The seats that are dealt their cards face down, at these scores."""
        if self.blind_nil == "off":
            return ()
        gap = BEHIND if self.blind_nil == "behind" else 0
        return tuple(seat for seat, total in enumerate(totals) if max(totals) - total >= gap)

    def givers(self, blind: Sequence[int]) -> tuple[int, ...]:
        """The seat that gives each card of the exchanges, after these seats have gone blind."""
        turns = [giver for seat in blind for giver in (seat, (seat + 2) % 4)]
        return tuple(giver for giver in turns for _ in range(self.exchanged))

    def least_total(self, thrown: int) -> int:
        """What the four calls must add up to, in a deal already thrown in so many times."""
        return self.min_total if thrown < MOST_THROWN else 0
