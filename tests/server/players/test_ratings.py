import pytest

from hukum.bots.levels import LEVELS
from hukum.game import Rules
from hukum.server.players.ratings import ANCHORS, NEW, Rating, anchor, rate

SOLO, PARTNERS = Rules.parse("callbreak"), Rules.parse("spades-partners")


def gains(rules, totals, forfeited=(), ratings=(NEW,) * 4):
    return [
        rate(rules, ratings, totals, seat, forfeited).mu - ratings[seat].mu for seat in range(4)
    ]


def test_a_better_place_gains_more_and_a_tie_gains_alike():
    first, second, third, last = gains(SOLO, [9, 5, 3, -1])
    assert first > second > 0 > third > last == pytest.approx(-first)
    assert gains(SOLO, [5, 9, 5, -1]) == pytest.approx([0, first, 0, last])
    assert rate(SOLO, [NEW] * 4, [9, 5, 3, -1], 0).sigma < NEW.sigma


def test_a_tie_with_a_better_player_is_a_gain():
    up, down, *_ = gains(SOLO, [1] * 4, ratings=[Rating(1400, 50), Rating(1600, 50), NEW, NEW])
    assert up > 0 > down


@pytest.mark.parametrize("rules", [SOLO, Rules.parse("spades")])
def test_beating_better_bots_gains_more(rules):
    assert tuple(ANCHORS[rules.game]) == LEVELS
    wins = [rate(rules, [NEW, *[anchor(rules, each)] * 3], [9, 0, 1, 2], 0).mu for each in LEVELS]
    assert NEW.mu < wins[0] < wins[1] < wins[2] < wins[3]


def test_whoever_forfeits_is_last_whatever_their_seat_scored():
    assert gains(SOLO, [9, 5, 3, -1], forfeited=[0]) == gains(SOLO, [-9, 5, 3, -1])
    last = gains(SOLO, [9, 5, 3, -1])[3]
    assert gains(SOLO, [9, 5, 3, -1], forfeited=[0, 1])[:2] == pytest.approx([last, last])


def test_partners_gain_together_and_one_who_is_deserted_keeps_their_win():
    won, lost, *others = gains(PARTNERS, [500, 90, 500, 90])
    assert won > 0 > lost
    assert others == [won, lost]
    assert gains(PARTNERS, [500, 90, 500, 90], forfeited=[0]) == [lost, lost, won, lost]
    assert gains(PARTNERS, [500, 90, 500, 90], forfeited=[0, 2]) == [lost, won, lost, won]
