"""`bidding=suicide`: one partner bids nil and the other 4 or more. The first to bid chooses."""

from hukum.game.phrase import phrase
from hukum.game.variant import Bidder, BidDuty, Variant

LEAST = 4
CONTRACTS = range(LEAST, 14)


class Suicide(Variant):
    def bid_duty(self, bidder: Bidder) -> BidDuty:
        if bidder.partner_bid is None:
            why = f"in Suicide the first partner bids nil, or {LEAST} or more"
            return BidDuty((0, *CONTRACTS), phrase("barred-suicide-first", least=LEAST), why)
        if bidder.partner_bid == 0:
            why = f"your partner has bid nil, so in Suicide you bid {LEAST} or more"
            return BidDuty(CONTRACTS, phrase("barred-suicide-contract", least=LEAST), why)
        why = "your partner has not bid nil, so in Suicide you must"
        return BidDuty((0,), phrase("barred-suicide-nil"), why)
