"""`board=N`: the second partner to bid must bring the side's bids to at least N."""

from hukum.game.phrase import phrase
from hukum.game.variant import Bidder, BidDuty, Variant


class BoardMinimum(Variant):
    def bid_duty(self, bidder: Bidder) -> BidDuty | None:
        if bidder.partner_bid is None:
            return None
        least = self.value - bidder.partner_bid
        return BidDuty(
            range(least, 14),
            phrase("barred-board", board=self.value, least=least),
            f"your side must bid at least {self.value}, so you must bid {least} or more",
        )
