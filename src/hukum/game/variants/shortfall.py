"""`miss=shortfall`: winning fewer tricks than called loses only the difference."""

from decimal import Decimal

from hukum.game.variant import Line, Variant


class Shortfall(Variant):
    def score(self, contract: int, won: int, usual: list[Line]) -> list[Line]:
        return [Line("missed", Decimal(won - contract), contract)] if won < contract else usual
