"""`big_call=thirteen`: a call of 8 or more scores 13 when at least that many tricks are won."""

from decimal import Decimal

from hukum.game.variant import Line, Variant

BIG_CALL, POINTS = 8, Decimal(13)


class BigCall(Variant):
    def score(self, contract: int, won: int, usual: list[Line]) -> list[Line]:
        return [Line("big-call", POINTS, contract)] if won >= contract >= BIG_CALL else usual
