"""Which bids may be made, and why the others may not."""

from typing import NamedTuple

from hukum.game.variant import Bidder, BidDuty, Variant


class Auction(NamedTuple):
    bids: tuple[int, ...]
    """All that the game has, lowest first."""
    variants: tuple[Variant, ...]

    def legal(self, bidder: Bidder) -> tuple[int, ...]:
        allowed = self.bids
        for duty in self.duties(bidder):
            allowed = tuple([bid for bid in allowed if bid in duty.bids])
        return allowed

    def broken_duty(self, bidder: Bidder, bid: int) -> BidDuty | None:
        """The first rule that this one of `bids` would break."""
        return next((duty for duty in self.duties(bidder) if bid not in duty.bids), None)

    def duties(self, bidder: Bidder) -> list[BidDuty]:
        return [duty for variant in self.variants if (duty := variant.bid_duty(bidder))]
