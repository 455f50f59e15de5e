"""One match in two places: played again, put aside by the terminal, or saved as a file."""

import json

import pytest

from hukum import Match, Rules
from hukum.cli.shelf import Shelf, ShelfError
from hukum.device.practice import begin
from hukum.device.summary import course
from hukum.game.record import to_record
from hukum.table import from_save, to_save
from tests.table.tables import after_moves, open_table, play_until


def test_a_retry_of_an_unfinished_match_does_not_deal_its_next_hand():
    real = play_until(open_table("callbreak,deals=3"), lambda table: table.match.history)
    place = {"record": json.dumps(to_save(real)), "seat": 0, "deal": 1, "move": 50}
    step, _ = begin({"op": "again", "id": "a", "place": place, "name": "", "level": "casual"}, 0)
    retry = play_until(step.table, lambda table: table.match.history).match
    assert retry.deals[0].dealt == real.match.deals[0].dealt
    assert retry.deal.dealt != real.match.deal.dealt


def test_playing_on_only_adds_to_the_course_of_a_match():
    table = open_table("callbreak,deals=2")
    whole = play_until(table, lambda table: table.phase == "over").match
    steps = course(to_record(whole))
    for part in (to_save(after_moves(table, 9)), to_record(whole.rewound_to(2, 0))):
        assert course(part) == steps[: len(course(part))] != steps
    assert course(to_save(after_moves(table, 9))) != course(to_save(after_moves(table, 8)))
    assert course(to_save(open_table("callbreak,deals=2", seed=99)))[:3] != steps[:3]

    retyped = to_record(whole)
    retyped["deals"][0]["moves"] = retyped["deals"][0]["moves"].lower().replace("t", "10")
    assert course(retyped) == steps


def test_a_deal_that_is_thrown_in_stays_in_the_course():
    match = Match.new(Rules.parse("callbreak,min_total=8"), seed=1)
    for _ in range(4):
        before, match = course(to_record(match)), match.play(1)
        assert course(to_record(match))[: len(before) + 1] == [*before, "1"]
    assert match.deal.thrown


def test_a_match_that_the_terminal_puts_aside_can_go_on(tmp_path):
    table = after_moves(open_table(), 5)
    path = Shelf(tmp_path).put_away(table)
    assert to_save(from_save(json.loads(path.read_text()))) == to_save(table)


def test_a_terminal_does_not_put_aside_what_another_has_played_on(tmp_path):
    early, late = after_moves(open_table(), 1), after_moves(open_table(), 5)
    Shelf(tmp_path).save(early)
    behind = Shelf(tmp_path)
    Shelf(tmp_path).save(late)
    with pytest.raises(ShelfError, match="another terminal"):
        behind.put_away(early)
    assert to_save(Shelf(tmp_path).unfinished(None)) == to_save(late)
