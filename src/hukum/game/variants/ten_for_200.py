"""`big_bid=ten-for-200`: a contract of 10 or more scores 200 if made, and loses 200 if not."""

from hukum.game.variant import Line, Variant

BIG_BID, POINTS = 10, 200


class TenFor200(Variant):
    def score(self, contract: int, won: int, usual: list[Line]) -> list[Line]:
        if contract < BIG_BID:
            return usual
        return [usual[0]._replace(points=POINTS if won >= contract else -POINTS), *usual[1:]]
