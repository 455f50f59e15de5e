"""`overtricks=one`: a call is made only by that many tricks or one more, and scores the call."""

from decimal import Decimal

from hukum.game.variant import Line, Variant


class OneOver(Variant):
    def score(self, contract: int, won: int, usual: list[Line]) -> list[Line]:
        if won > contract + 1:
            return [Line("too-many", Decimal(-contract), contract)]
        return usual[:1]
