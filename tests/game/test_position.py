import contextlib
import json
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hukum.game import HukumError
from hukum.game.position import KEYS, read_position, write_position
from tests.positions import matches

HAND = ["AS", "KS", "7S", "4S", "AH", "9H", "3H", "KC", "8C", "5C", "JD", "6D", "2D"]
POSITION = {
    "rules": "spades",
    "deal": 1,
    "dealer": 3,
    "seat": 1,
    "hand": HAND,
    "bids": [3, 4, 1, 5],
    "plays": ["KD"],
    "scores": [0, 0, 0, 0],
    "bags": [0, 0, 0, 0],
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from([*HAND, "", "x"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=6,
)


def without(*cards):
    return [card for card in HAND if card not in cards]


@given(matches())
def test_any_position_of_a_real_match_is_read_back_as_the_same_view(match):
    assume(not match.is_over)
    view = match.view(match.turn)
    assert read_position(json.loads(json.dumps(write_position(view)))) == replace(view, sheet=())


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"rules": "hearts"}, "hearts"),
        ({"deal": 0}, "deal is a whole number from 1 to 100"),
        ({"dealer": 4}, "the dealer is 0, 1, 2 or 3"),
        ({"seat": 2}, "it is seat 1's turn, not seat 2's"),
        ({"hand": "AS KS"}, "hand is a list"),
        ({"hand": HAND[1:]}, "seat 1 should hold 13 cards, not 12"),
        ({"plays": ["AH"]}, "the A♥ appears twice"),
        ({"plays": ["1X"]}, "'1X' is not a card"),
        ({"bids": [3, 4, 1]}, "bids is a list of four"),
        ({"bids": [3, 14, 1, 1]}, "a bid is a whole number from 0 to 13"),
        ({"bids": [None, 4, None, None]}, "seat 1 has bid before seat 0"),
        ({"bids": [3, None, None, None]}, "before the bidding is over"),
        ({"scores": [0.5, 0, 0, 0]}, "a score is a whole number"),
        ({"rules": "callbreak", "scores": [0.25, 0, 0, 0]}, "a score is in tenths"),
        ({"deal": 5, "scores": [210, 0, 0, 0]}, "already over"),
        ({"bags": [5, 0, 0, 0]}, "bags is a whole number from 0 to 4"),
        ({"rules": "spades-partners", "scores": [10, 0, 20, 0]}, "share one score"),
        ({"rules": "spades-partners", "bags": [1, 0, 2, 0]}, "share one bag"),
        (
            {"hand": without("5C"), "plays": ["KD", "5C", "3D", "4D", "QD"]},
            "seat 1 could not have played the 5♣: you must follow suit",
        ),
        (
            {
                "hand": without("2D", "6D"),
                "plays": ["AD", "2D", "2C", "3D", "KD", "6D", "4D", "5D", "QD"],
            },
            "seat 2 could not have played the 2♣",
        ),
        # Leading a spade shows 13 of them, but four are in our hand.
        ({"plays": ["QS"]}, "no deal of the unseen cards fits"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(changes, complaint):
    with pytest.raises(HukumError, match=complaint):
        read_position(POSITION | changes)


def test_missing_keys_are_listed():
    with pytest.raises(HukumError, match="lacks deal, dealer"):
        read_position({"rules": "spades"})


def test_a_score_summed_in_floats_is_read_as_the_tenth_it_means():
    view = read_position(POSITION | {"rules": "callbreak", "scores": [3.1 + 3.2, 0, 0, 0]})
    assert view.scores[0] == Decimal("6.3")


@settings(max_examples=400)
@given(st.sampled_from(["spades", "callbreak"]), st.sampled_from(KEYS), JSON)
def test_any_json_is_refused_with_our_own_error_or_survives_being_written(rules, key, value):
    view = None
    with contextlib.suppress(HukumError):
        view = read_position(POSITION | {"rules": rules, key: value})
    assert view is None or read_position(write_position(view)) == view
