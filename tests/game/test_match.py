import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum import Match, Rules
from hukum.game import (
    DECK,
    CardError,
    DealError,
    IllegalMoveError,
    MatchOverError,
    RulesError,
    SeatError,
)
from tests.positions import matches, play_randomly, rule_sets, with_unseen_cards_reshuffled

CALLBREAK = Rules.parse("callbreak")
ROUND_ROBIN = [list(map(str, DECK[seat::4])) for seat in range(4)]
A_SUIT_EACH = [list(map(str, DECK[13 * seat : 13 * seat + 13])) for seat in range(4)]


def after(*moves, rules=CALLBREAK):
    match = Match.new(rules, dealer=3, deals=[ROUND_ROBIN])
    for move in moves:
        match = match.play(move)
    return match


def test_the_seat_after_the_dealer_bids_first_and_leads():
    match = Match.new(CALLBREAK, dealer=1)
    turns = []
    for _ in range(5):
        turns.append(match.turn)
        match = match.play(match.legal_moves()[0])
    assert turns == [2, 3, 0, 1, 2]


def test_the_winner_of_a_trick_leads_next():
    match = after(1, 1, 1, 1, "3H", "AH", "5H", "4H")
    assert (match.turn, match.view(0).won) == (1, (0, 1, 0, 0))


def test_the_next_deal_begins_at_once_with_the_next_dealer():
    view = play_randomly(after(), random.Random(0), 56).view(0)
    assert (view.deal, view.dealer, len(view.hand), len(view.sheet)) == (2, 0, 13, 1)


@pytest.mark.parametrize(
    ("before", "move", "error", "message"),
    [
        ((), 0, IllegalMoveError, "you must call a whole number from 1 to 8, not 0"),
        ((), 9, IllegalMoveError, "from 1 to 8, not 9"),
        ((), True, IllegalMoveError, "not True"),
        ((), 3.0, IllegalMoveError, "not 3.0"),
        ((), "AS", IllegalMoveError, "you must call"),
        ((1, 1, 1, 1), 3, IllegalMoveError, "the bidding is over"),
        ((1, 1, 1, 1), "ZZ", CardError, "'ZZ' is not a card"),
        ((1, 1, 1, 1), "KS", IllegalMoveError, "you do not hold the K♠"),
        ((1, 1, 1, 1, "7H"), "2H", IllegalMoveError, "the 2♥: you must beat the 7♥"),
        ((1, 1, 1, 1, "7H"), "KS", IllegalMoveError, "you must follow suit with hearts"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(before, move, error, message):
    match = after(*before)
    saved = pickle.dumps(match)
    with pytest.raises(error, match=message):
        match.play(move)
    assert match == pickle.loads(saved)


def test_no_move_can_follow_the_end():
    match = play_randomly(after(rules=Rules.parse("callbreak,deals=1")), random.Random(0))
    assert (match.turn, match.legal_moves(), match.view(0).legal) == (None, [], ())
    with pytest.raises(MatchOverError, match="the match is over"):
        match.play("AS")


@pytest.mark.parametrize(
    ("deals", "message"),
    [
        ([ROUND_ROBIN[:3]], "deal 1 has 3 hands, not 4"),
        ([ROUND_ROBIN, [ROUND_ROBIN[0][1:], *ROUND_ROBIN[1:]]], "deal 2: seat 0 has 12 cards"),
        ([[["KS", *ROUND_ROBIN[0][1:]], *ROUND_ROBIN[1:]]], "KS more than once, and no AS"),
        ([[["1S", *ROUND_ROBIN[0][1:]], *ROUND_ROBIN[1:]]], "seat 0: '1S' is not a card"),
        ([5], "deal 1 must be four hands"),
        (None, "deals must be a sequence"),
    ],
)
def test_a_deal_must_be_the_whole_deck(deals, message):
    with pytest.raises(DealError, match=message):
        Match.new(CALLBREAK, deals=deals)


def test_bad_seats_seeds_and_rules_are_refused():
    for seat in (-1, 4, "0", None, True):
        with pytest.raises(SeatError, match="0, 1, 2 or 3"):
            after().view(seat)
    with pytest.raises(SeatError, match="the dealer"):
        Match.new(CALLBREAK, dealer=4)
    with pytest.raises(DealError, match="a seed is"):
        Match.new(CALLBREAK, seed=1.5)
    with pytest.raises(RulesError, match=r"Rules\.parse"):
        Match.new("callbreak")


def test_a_weak_deal_given_in_advance_is_skipped_only_under_that_rule():
    deals = [A_SUIT_EACH, ROUND_ROBIN]
    assert list(Match.new(CALLBREAK, deals=deals).view(0).hand) == A_SUIT_EACH[0]
    match = Match.new(Rules.parse("callbreak,redeal=weak"), dealer=2, deals=deals)
    assert (list(match.view(0).hand), match.view(0).dealer) == (ROUND_ROBIN[0], 2)


def test_a_seed_repeats_a_match_and_no_seed_does_not():
    assert Match.new(CALLBREAK, seed=7) == Match.new(CALLBREAK, seed=7)
    assert Match.new(CALLBREAK).deal.hands != Match.new(CALLBREAK).deal.hands
    assert {Match.new(CALLBREAK, seed).view(0).dealer for seed in range(30)} == {0, 1, 2, 3}


@given(rule_sets(max_deals=2), st.integers(0, 2**32))
def test_cards_are_conserved_and_tricks_sum_to_13(rules, seed):
    match, rng = Match.new(rules, seed), random.Random(seed)
    while not match.is_over:
        held = [card for hand in match.deal.hands for card in hand]
        assert sorted([*held, *match.view(0).plays]) == sorted(rules.deck.cards)
        match = play_randomly(match, rng, 1)
    sheet = match.view(0).sheet
    assert [sum(score.won) for score in sheet] == [13] * len(sheet)
    assert list(match.scores) == [sum(score.points[seat] for score in sheet) for seat in range(4)]
    assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}


@given(matches(), st.integers(0, 3), st.integers(0, 2**32))
def test_a_view_never_changes_when_the_cards_it_cannot_see_are_reshuffled(match, seat, seed):
    rng = random.Random(seed)
    view, other = match.view(seat), with_unseen_cards_reshuffled(match, seat, rng).view(seat)
    # The pickles show that nothing hidden can be reached from a view, even by its private parts.
    assert (other, other.legal, other.barred) == (view, view.legal, view.barred)
    assert pickle.dumps(other) == pickle.dumps(view)
