"""A rule that the bots and the coach have never heard of, added the way the manual describes."""

from dataclasses import asdict, dataclass

import pytest

from hukum import Match, Rules
from hukum.bots.levels import LEVELS, choose_move
from hukum.coach import advise
from hukum.game.phrase import phrase
from hukum.game.variant import BidDuty, Variant
from tests.engines import engine


class EvenBids(Variant):
    def bid_duty(self, bidder):
        return BidDuty(range(2, 14, 2), phrase("barred-odd"), "bids are even")


class PrizeForTwo(Variant):
    def score(self, contract, won, usual):
        return [usual[0]._replace(points=500)] if won >= contract == 2 else usual


def first_view(variant, seed):
    @dataclass(frozen=True, repr=False)
    class WithVariant(Rules):
        variants = (variant(None),)

    return Match.new(WithVariant(**asdict(Rules.parse("spades"))), seed, dealer=3).view(0)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_keeps_a_new_bidding_rule(level):
    bids = {choose_move(level, first_view(EvenBids, seed), engine(), 500) for seed in range(14)}
    assert bids <= {2, 4, 6, 8}
    assert len(bids) > 1


def test_the_searching_levels_and_the_coach_play_for_a_new_score():
    view = first_view(PrizeForTwo, 3)
    usual = Match.new(Rules.parse("spades"), 3, dealer=3).view(0)
    assert choose_move("strong", usual, engine()) != 2
    assert {choose_move(level, view, engine()) for level in LEVELS[1:]} == {2}
    assert advise(view, engine(), 2000).move == 2
