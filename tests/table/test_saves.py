import json

import pytest
from hypothesis import given

from hukum.game import RecordError
from hukum.game.record import from_record
from hukum.table import from_save, table_record, table_view, to_save
from tests.positions import damaged
from tests.table.tables import after_moves, open_table, play_until, step


def test_a_save_gives_back_the_table_at_every_step():
    table = open_table("spades,deals=2", name="सीता")
    while table.phase != "over":
        table = step(table).table
        again = from_save(json.loads(json.dumps(to_save(table))))
        assert (to_save(again), table_view(again, 0)) == (to_save(table), table_view(table, 0))


def test_a_save_holds_the_hands_and_no_seed():
    save = to_save(open_table(seed="top-secret"))
    assert (save["format"], len(save["deals"][0]["hands"])) == (1, 4)
    assert "secret" not in json.dumps(save)


def test_a_finished_table_is_a_record():
    table = play_until(open_table(name="A"), lambda table: table.phase == "over")
    record = table_record(table)
    assert from_record(record).scores == table.match.scores
    assert record["players"][:2] == [
        {"name": "A", "bot": None},
        {"name": "Bagh", "bot": "beginner"},
    ]


def test_a_save_that_contradicts_its_match_is_refused():
    save = to_save(open_table())
    save["table"]["reading"] = [0]
    with pytest.raises(RecordError, match="not between deals"):
        from_save(save)


@given(damaged(to_save(after_moves(open_table(), 6))))
def test_a_damaged_save_is_refused_or_plays_on(save):
    try:
        table = from_save(save)
    except RecordError:
        return
    assert to_save(step(table).table)["table"]["version"] == table.version + 1
