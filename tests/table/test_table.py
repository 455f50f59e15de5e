import pytest

from hukum.table import Awaited, Options, RefusedError
from tests.table.tables import after_moves, open_table, play_until, step


def command(kind, **fields):
    return {"type": kind, "id": "x", "deal": 1, **fields}


def refusal(table, seat, sent):
    with pytest.raises(RefusedError) as refused:
        table.apply(seat, sent, 0)
    return refused.value.reason.code


def test_a_move_gives_a_new_version_its_event_and_what_is_awaited():
    table = open_table()
    assert table.awaited == Awaited((0,))
    result = step(table, 3)
    assert result.events == ({"type": "bid", "seat": 0, "bid": 3},)
    assert (result.table.version, result.awaited) == (2, Awaited((1,), "beginner"))
    assert table.version == 1


def test_a_repeat_is_harmless_even_after_other_moves():
    sent = command("move", turn=0, move=3)
    table = after_moves(open_table().apply(0, sent, 0).table, 4)
    again = table.apply(0, sent, 0)
    assert (again.table is table, again.events) == (True, ())


def test_stale_out_of_turn_and_illegal_commands_are_refused():
    table = open_table()
    assert refusal(table, 0, command("move", turn=1, move=3)) == "refused-stale"
    assert refusal(table, 0, command("move", turn=0, move=3, deal=2)) == "refused-stale"
    assert refusal(table, 1, command("move", turn=0, move=3)) == "refused-not-your-turn"
    assert refusal(table, 7, command("move", turn=0, move=3)) == "refused-not-seated"
    assert refusal(table, 0, command("move", turn=0, move=9)) == "refused-illegal"
    assert refusal(table, 0, command("ready")) == "refused-stale"


def test_a_barred_card_is_refused_with_its_reason():
    table = after_moves(open_table(), 5)
    card, why = next(iter(table.match.view(1).barred.items()))
    assert refusal(table, 1, table.move_command(card)) == why.code


def test_the_last_card_ends_the_trick_and_the_deal():
    result = step(after_moves(open_table(), 55))
    assert [event["type"] for event in result.events] == ["played", "trick-won", "scored"]


def test_between_deals_the_table_waits_for_every_person():
    table = after_moves(open_table(people=(0, 2)), 56)
    assert (table.phase, table.deal_number, table.awaited) == ("scored", 1, Awaited((0, 2)))
    assert refusal(table, 1, command("move", turn=0, move=3, deal=2)) == "refused-stale"
    first = step(table)
    assert (first.events, first.awaited) == ((), Awaited((2,)))
    second = step(first.table)
    assert second.events == ({"type": "dealt", "redeals": 0},)
    assert (second.table.phase, second.table.deal_number) == ("bidding", 2)


def test_a_table_of_bots_waits_for_nobody():
    result = step(after_moves(open_table(people=()), 55))
    assert (result.events[-1]["type"], result.table.phase) == ("dealt", "bidding")


def test_a_finished_table_awaits_nothing_and_refuses_all():
    table = play_until(open_table(), lambda table: table.phase == "over")
    assert table.awaited == Awaited()
    assert refusal(table, 0, command("undo", deal=2)) == "refused-over"


def test_undo_returns_to_before_the_seats_last_move_and_is_marked():
    before = after_moves(open_table(), 4)
    result = after_moves(before, 7).apply(0, command("undo"), 0)
    assert result.table.match == before.match
    assert result.events == ({"type": "undone", "seat": 0},)
    assert result.table.marks == (("undo", 0, 1, 4),)


def test_undo_needs_a_move_of_ones_own_in_a_deal_not_yet_scored():
    assert refusal(open_table(), 0, command("undo")) == "refused-no-undo"
    assert refusal(after_moves(open_table(), 56), 0, command("undo")) == "refused-no-undo"


def test_a_table_may_forbid_undo_and_hints():
    table = after_moves(open_table(options=Options()), 4)
    assert refusal(table, 0, command("undo")) == "refused-no-undo"
    assert refusal(table, 0, command("hint", turn=4)) == "refused-no-hints"


def test_a_hint_is_marked_once_and_does_not_restart_the_clock():
    table = open_table(options=Options(hints=True, turn_seconds=30))
    for name in "ab":
        table = table.apply(0, command("hint", turn=0, id=name), 120).table
    assert (table.marks, table.awaited.deadline) == ((("hint", 0, 1, 0),), 130)


def test_each_turn_of_a_person_has_its_own_deadline():
    table = open_table(people=(0, 1), options=Options(turn_seconds=30))
    assert step(table, now=110).awaited == Awaited((1,), deadline=140)
