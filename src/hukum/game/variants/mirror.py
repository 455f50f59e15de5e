"""`bidding=mirror`: bid the number of spades that you hold. With none, that is nil."""

from hukum.game.phrase import phrase
from hukum.game.variant import Bidder, BidDuty, Variant


class Mirror(Variant):
    def bid_duty(self, bidder: Bidder) -> BidDuty:
        return BidDuty(
            (bidder.spades,),
            phrase("barred-mirror", count=bidder.spades),
            f"in Mirror you bid your number of spades, which is {bidder.spades}",
        )
