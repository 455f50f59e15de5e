import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum import Match, Rules
from hukum.bots.beginner import advise
from hukum.game import IllegalMoveError
from tests.positions import rule_sets, view_of

PARTNERS = "spades-partners"


def advice(rules, hand, plays="", bids=(3, 3, 3, 3)):
    move, reason = advise(view_of(rules, hand, plays, bids))
    return move, reason.code.removeprefix("hint-")


@pytest.mark.parametrize(
    ("rules", "hand", "expected"),
    [
        ("callbreak", "4S 3S 2S AH 4H 3H AC 4C 3C AD 5D 4D 3D", (3, "bid")),
        ("callbreak", "KS 3S 2S KH 4H 3H KC 4C 3C 6D 5D 4D 3D", (2, "bid")),
        ("callbreak", "9S 8S 7S 5S 4S 3S 2S 5H 4H 3H 4C 3C 2C", (5, "bid-shape")),
        ("callbreak", "2S 9H 5H 4H 3H 9C 5C 4C 3C 9D 5D 4D 3D", (1, "bid-lowest")),
        ("callbreak", "AS KS QS JS TS 9S 8S 7S 6S 5S AH AC AD", (8, "bid-highest")),
        ("spades", "2S 9H 5H 4H 3H 9C 5C 4C 3C 9D 5D 4D 3D", (0, "bid-nil")),
        ("spades", "AS 9H 5H 4H 3H 9C 5C 4C 3C 9D 5D 4D 3D", (1, "bid")),
        ("spades,nil=0", "2S 9H 5H 4H 3H 9C 5C 4C 3C 9D 5D 4D 3D", (1, "bid-lowest")),
    ],
)
def test_it_counts_its_hand(rules, hand, expected):
    assert advice(rules, hand, bids=()) == expected


def test_a_bare_king_is_not_counted():
    reason = advise(view_of("callbreak", "AS 3S 2S KH KC 4C 3C 9D 8D 6D 5D 4D 3D", bids=())).reason
    assert dict(reason.params)["cards"] == ("AS", "KC")


@pytest.mark.parametrize(
    ("rules", "hand", "plays", "expected"),
    [
        ("callbreak", "AS 6S 4C", "9H KH 2H", ("6S", "cut-cheaply")),
        ("callbreak", "AS 9S 6S 4C", "9H 7S", ("9S", "cut-cheaply")),
        ("callbreak", "AH QH 2H", "9H TH 3H", ("QH", "win-cheaply")),
        ("callbreak", "AH QH 2H", "9H", ("AH", "play-top")),
        ("callbreak", "KH TH 2H", "9H", ("TH", "wait")),
        ("callbreak", "KH 2H", "AH", ("2H", "cannot-win")),
        ("callbreak", "KC 2C 5D 4D", "AH", ("4D", "discard")),
        ("callbreak", "2S AH 3H 4C 3C", "", ("AH", "cash")),
        ("callbreak", "KC QC 5C 4D 3D", "", ("QC", "drag-out")),
        ("callbreak", "3S 2S 9H 8H 6D", "", ("6D", "make-void")),
        ("callbreak", "AS KS 9S 4S 3S 9H 8H", "", ("AS", "draw-trumps")),
        (PARTNERS, "AH 2H", "3H KH 4H", ("2H", "partner-winning")),
    ],
)
def test_it_plays_by_sound_rules_of_thumb(rules, hand, plays, expected):
    assert advice(rules, hand, plays) == expected


@pytest.mark.parametrize(
    ("rules", "bids", "hand", "plays", "expected"),
    [
        ("spades", (3, 0, 3, 3), "AH 9H 2H", "TH", ("9H", "duck")),
        ("spades", (3, 0, 3, 3), "9S AC 2D", "TH", ("AC", "duck")),
        ("spades", (0, 3, 3, 3), "KH 9C 2D", "", ("2D", "lose-lead")),
        ("spades", (0, 3, 3, 3), "AH 2H", "TH", ("2H", "leave-nil-winning")),
        (PARTNERS, (0, 3, 3, 3), "AH QH 2H", "JH 3H", ("QH", "cover-overtake")),
        (PARTNERS, (0, 3, 3, 3), "4S 2C", "JH 3H", ("4S", "cover-overtake")),
        (PARTNERS, (3, 3, 0, 3), "KH 2H 3C", "", ("KH", "cover-high")),
        (PARTNERS, (3, 0, 3, 3), "KH 2H 9C", "", ("2H", "attack-nil-lead")),
        (PARTNERS, (3, 3, 3, 0), "KH 2H 9C", "3H 4H", ("2H", "attack-nil")),
    ],
)
def test_it_plays_covers_and_attacks_nil(rules, bids, hand, plays, expected):
    assert advice(rules, hand, plays, bids) == expected


def test_it_does_not_attack_a_nil_with_a_card_that_nobody_can_beat():
    clubs_gone = "AC 2C 3C 4C QC 5C 6C 7C JC 8C 9C 2D"
    assert advice(PARTNERS, "KC QH", clubs_gone, (4, 0, 3, 3))[1] != "attack-nil-lead"


def test_it_ducks_bags_once_its_bid_is_made_and_only_where_they_count():
    position = ("AC 2D", "AH 2H 3H 4H", (1, 3, 3, 3))
    assert advice("spades", *position) == ("2D", "lose-lead")
    assert advice("spades,bags=off", *position) == ("AC", "cash")


def test_it_will_not_move_out_of_turn():
    with pytest.raises(IllegalMoveError, match="not seat 2's turn"):
        advise(Match.new(Rules.parse("spades"), dealer=3).view(2))


@given(rule_sets(max_deals=1), st.integers(0, 2**32))
def test_its_move_is_always_legal_however_the_others_play(rules, seed):
    match, rng = Match.new(rules, seed), random.Random(seed)
    while not match.is_over:
        move, legal = advise(match.view(match.turn)).move, match.legal_moves()
        assert move in legal
        match = match.play(rng.choice([move, rng.choice(legal)]))


@pytest.mark.parametrize("preset", ["callbreak", "call-bridge", "spades", PARTNERS])
def test_it_outscores_players_who_bid_as_it_does_but_play_at_random(preset):
    lead, rng = 0, random.Random(0)
    for seed in range(60):
        for ours in (0, 1):
            match = Match.new(Rules.parse(f"{preset},deals=1"), seed)
            while not match.is_over:
                careful = match.turn % 2 == ours or match.deal.board.is_bidding
                view = match.view(match.turn)
                match = match.play(advise(view).move if careful else rng.choice(view.legal))
            lead += sum(match.scores[ours::2]) - sum(match.scores[1 - ours :: 2])
    assert lead > 0


def test_it_makes_most_of_its_bids_with_sixteen_trumps():
    made = []
    for seed in range(40):
        match = Match.new(Rules.parse("spades-jokers"), seed)
        while not match.history:
            match = match.play(advise(match.view(match.turn)).move)
        made += [lines[0].kind == "made" for lines in match.history[0].score.lines[:2]]
    assert sum(made) > 0.8 * len(made)
