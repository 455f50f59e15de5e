from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum.game import Rules, RulesError
from hukum.game.house_rules import PRESETS
from tests.positions import rule_sets


@pytest.mark.parametrize(
    ("written", "means"),
    [
        (" Spades , TARGET = 300,bags=Carry ", "spades,target=300,bags=carry"),
        ("lakdi", "callbreak"),
        ("Ghochi,deals=3,", "callbreak,deals=3"),
        ("Call Break", "callbreak"),
        ("Call Bridge", "call-bridge"),
        ("spades,floor=−60,target=None", "spades,target=none,floor=-60"),
        ("spades,teams=partners,target=500,nil=100,bags=carry,bag_limit=10", "spades-partners"),
        (
            "callbreak,min_call=2,max_call=12,beat=free,undertrump=free,overtricks=one,"
            "big_call=thirteen",
            "call-bridge",
        ),
    ],
)
def test_a_rule_set_is_read_however_it_is_written(written, means):
    assert str(Rules.parse(written)) == means


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("bridge", "'bridge' is not a game: choose callbreak, call-bridge, spades"),
        ("", "'' is not a game"),
        ("callbreak,nil=50", "'nil' is a rule of spades, not of callbreak: choose from undertrump"),
        ("spades,jokers=2", "'jokers' is not a rule of spades: choose from teams"),
        ("spades,bags=many", "bags cannot be 'many': choose reset, carry, off"),
        ("spades,target=10001", "target cannot be 10001: choose 1 to 10000, or none"),
        ("spades,floor=0", "floor cannot be 0: choose -10000 to -1"),
        ("callbreak,deals=none", "deals cannot be 'none': choose 1 to 100"),
        ("callbreak,deals=2.5", "deals cannot be '2.5'"),
        ("callbreak,deals", "deals needs a value"),
        ("callbreak,deals=2,deals=3", "deals is given twice"),
        ("callbreak,min_call=9", "min_call cannot be 9 while max_call is 8"),
        ("spades," * 200, "at most 1000 characters"),
        (None, "a rule set is text"),
    ],
)
def test_a_bad_rule_set_is_named_with_what_is_allowed(written, message):
    with pytest.raises(RulesError, match=message):
        Rules.parse(written)


def test_rules_made_without_parsing_are_checked_too():
    with pytest.raises(RulesError, match="deals cannot be 0"):
        replace(Rules.parse("spades"), deals=0)


def test_each_preset_writes_as_its_name():
    assert [str(Rules.parse(name)) for name in PRESETS] == list(PRESETS)


@pytest.mark.parametrize(
    ("text", "preset"),
    [
        ("spades,teams=partners", "spades"),
        ("spades-partners,teams=solo", "spades"),
        ("spades-jokers,trumps=spades", "spades-partners"),
        ("whiz,teams=solo", "whiz"),
    ],
)
def test_rules_go_by_a_preset_whose_name_is_true_of_them_and_keep_their_text(text, preset):
    assert (Rules.parse(text).preset, str(Rules.parse(text))) == (preset, text)


@given(rule_sets())
def test_rules_survive_being_written_and_read(rules):
    assert Rules.parse(str(rules)) == rules


@given(st.sampled_from(["spades,", "callbreak,deals=", "spades,bags=", ""]), st.text())
def test_any_text_is_read_or_refused_with_our_own_error(start, rest):
    try:
        rules = Rules.parse(start + rest)
    except RulesError:
        return
    assert Rules.parse(str(rules)) == rules
