"""`bidding=whiz`: bid the number of spades that you hold, or nil."""

from hukum.game.phrase import phrase
from hukum.game.variant import Bidder, BidDuty, Variant


class Whiz(Variant):
    def bid_duty(self, bidder: Bidder) -> BidDuty:
        return BidDuty(
            (0, bidder.spades),
            phrase("barred-whiz", count=bidder.spades),
            f"in Whiz you bid nil or your number of spades, which is {bidder.spades}",
        )
