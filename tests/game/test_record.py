import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum import Match, Rules
from hukum.game import RecordError
from hukum.game.record import from_record, to_record
from tests.positions import JSON, damaged, matches, play_randomly


def record(moves=70):
    match = Match.new(Rules.parse("callbreak,deals=2"), seed=1)
    return to_record(play_randomly(match, random.Random(1), moves))


@given(matches())
def test_a_record_gives_back_the_match_at_any_move(match):
    again = from_record(json.loads(json.dumps(to_record(match))))
    assert to_record(again) == to_record(match)
    assert [again.view(seat) for seat in range(4)] == [match.view(seat) for seat in range(4)]
    assert again.winners == match.winners


def test_unknown_keys_are_ignored_and_the_format_is_optional():
    data = record()
    del data["format"]
    assert to_record(from_record(data | {"weather": "fine"})) == record()


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda r: r.update(format=2), "in format 2, and this version reads format 1"),
        (lambda r: r.pop("rules"), "the record has no 'rules'"),
        (lambda r: r.update(dealer=7), "the dealer is 0, 1, 2 or 3"),
        (lambda r: r.update(rules="callbreak,deals=1"), "has 2 deals, and its rules allow 1"),
        (lambda r: r["deals"][0].update(scores=[1, 2, 3, 4]), "deal 1: the totals are"),
        (lambda r: r["deals"][0].update(scores=["sNaN"]), "deal 1: scores are numbers"),
        (lambda r: r["deals"][1].update(moves="1 2 9"), "deal 2, move 3: you must call"),
        (lambda r: r["deals"][0].update(moves="1", scores=None), "deal 1 stops before its last"),
        (
            lambda r: r["deals"][0].update(moves=r["deals"][0]["moves"] + " 3"),
            "deal 1, move 57: the deal is already over",
        ),
    ],
)
def test_a_wrong_record_names_the_place_at_fault(damage, message):
    data = record()
    damage(data)
    with pytest.raises(RecordError, match=message):
        from_record(data)


@given(JSON | damaged(record()) | st.just(record()))
def test_any_data_is_read_or_refused_with_our_own_error(data):
    try:
        written = to_record(from_record(data))
    except RecordError:
        return
    assert to_record(from_record(written)) == written
