import pytest
from hypothesis import given

from tests.positions import matches, view_of


def allowed(rules, hand, plays=""):
    return " ".join(view_of(rules, hand, plays).legal)


def barred(rules, hand, plays=""):
    return {card: why.code for card, why in view_of(rules, hand, plays).barred.items()}


def test_callbreak_lets_any_card_be_led():
    assert allowed("callbreak", "AS 2H") == "AS 2H"


def test_callbreak_makes_you_beat_the_winning_card():
    assert allowed("callbreak", "AS KH JH 3H", "9H") == "KH JH"
    assert barred("callbreak", "AS KH 3H", "9H") == {"AS": "barred-follow", "3H": "barred-beat"}
    assert dict(view_of("callbreak", "KH 3H", "2H 9H").barred["3H"].params)["card"] == "9H"


def test_callbreak_takes_any_card_of_the_suit_when_none_beats():
    assert allowed("callbreak", "AS 8H 3H", "9H") == "8H 3H"


def test_callbreak_takes_any_card_of_the_suit_once_the_trick_is_cut():
    assert allowed("callbreak", "AS KH 3H", "9H 2S") == "KH 3H"


def test_callbreak_makes_you_beat_a_spade_lead():
    assert allowed("callbreak,undertrump=free", "AS 2S 3H", "9S") == "AS"


@pytest.mark.parametrize("rules", ["callbreak", "callbreak,undertrump=free,beat=free"])
def test_callbreak_makes_you_cut_and_overcut(rules):
    assert allowed(rules, "TS 2S AC", "9H") == "TS 2S"
    assert barred(rules, "TS 2S AC", "9H 5S") == {"2S": "barred-overcut", "AC": "barred-cut"}


def test_callbreak_makes_you_undertrump():
    assert allowed("callbreak", "4S 2S AC", "9H 5S") == "4S 2S"


def test_free_undertrump_allows_any_card_when_you_cannot_overcut():
    assert allowed("callbreak,undertrump=free", "4S 2S AC", "9H 5S") == "4S 2S AC"


def test_callbreak_allows_any_card_with_neither_the_suit_nor_spades():
    assert allowed("callbreak", "AC 2D", "9H") == "AC 2D"


@pytest.mark.parametrize("rules", ["callbreak,beat=free", "spades"])
def test_without_the_duty_to_beat_you_must_still_follow_suit(rules):
    assert allowed(rules, "AS KH 3H", "9H") == "KH 3H"


def test_spades_never_makes_you_cut():
    assert allowed("spades", "AS 2C", "9H") == "AS 2C"


@pytest.mark.parametrize("rules", ["spades", "callbreak,spade_lead=broken"])
def test_spades_cannot_be_led_until_broken(rules):
    assert barred(rules, "AS 2C", "AH 2H 3H 4H") == {"AS": "barred-not-broken"}
    assert allowed(rules, "AS 2C", "AH 2H 3H 2S") == "AS 2C"


def test_after_first_bars_a_spade_lead_to_the_first_trick_only():
    rules = "spades,spade_lead=after-first"
    assert barred(rules, "AS 2C") == {"AS": "barred-no-first-spade"}
    assert allowed(rules, "AS 2C", "AH 2H 3H 4H") == "AS 2C"


@pytest.mark.parametrize("rules", ["spades", "callbreak,spade_lead=after-first"])
def test_a_hand_of_only_spades_may_lead_one(rules):
    assert allowed(rules, "AS 2S") == "AS 2S"


@given(matches())
def test_every_card_is_either_legal_or_barred_for_a_reason(match):
    if match.is_over or match.deal.board.is_bidding:
        return
    view = match.view(match.turn)
    assert view.legal
    assert sorted([*view.legal, *view.barred]) == sorted(view.hand)
