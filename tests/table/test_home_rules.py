"""Blind nil, its exchange and thrown deals, at the table."""

import json
import random
from dataclasses import replace

import pytest

from hukum import Rules
from hukum.table import RefusedError, from_save, table_view, to_save, update_for
from hukum.table.protocol import protocol_for
from tests.positions import with_unseen_cards_reshuffled
from tests.table.tables import BLIND, open_table, play_until, played, step

EVERYBODY = (0, 1, 2, 3)
UNDO = {"type": "undo", "id": "u", "deal": 1}
LOW_CALLS = (1, 2, 1, 3)


def refusal(table, seat, command):
    with pytest.raises(RefusedError) as refused:
        table.apply(seat, command, 0)
    return refused.value.reason.code


def exchanging(people=EVERYBODY):
    return played(open_table(BLIND, people), "blind", "look", 3, 4, "look", 3)


def test_a_face_down_hand_is_in_no_part_of_its_own_view():
    view = table_view(open_table(BLIND), 0)
    assert (view["phase"], view["legal"]) == ("blind", ["blind", "look"])
    assert (view["hand"], view["suits"], view["tracker"]["tops"]) == ([], [], [])
    assert [seat["face_down"] for seat in view["seats"]] == [True] * 4


def test_going_blind_turns_up_the_cards_of_both_partners():
    table, events = step(open_table(BLIND), "blind")
    assert events == ({"type": "bid", "seat": 0, "bid": 0},)
    assert [len(table_view(table, seat)["hand"]) for seat in EVERYBODY] == [13, 0, 13, 0]
    assert [seat["blind"] for seat in table_view(table, None)["seats"]] == [1, 0, 0, 0]


def test_each_card_passed_is_a_move_that_only_the_partners_see():
    table, counts = exchanging(), []
    while table.phase == "passing":
        counts.append((table.deal.board.turn, table_view(table, None)["to_pass"]))
        table, events = step(table)
        assert events == ({"type": "passed", "seat": counts[-1][0]},)
    assert counts == [(0, 2), (0, 1), (2, 2), (2, 1)]
    shown = [len(table_view(table, seat)["passes"]) for seat in (*EVERYBODY, None)]
    assert shown == [4, 0, 4, 0, 0]


def test_no_update_changes_with_the_cards_that_its_reader_has_not_seen():
    table, rng = open_table(f"{BLIND},trumps=jokers-deuces", EVERYBODY), random.Random(0)
    for move in ("blind", "blind", 3, 4, *[None] * 14):
        for seat in EVERYBODY:
            other = replace(table, match=with_unseen_cards_reshuffled(table.match, seat, rng))
            assert other.deal.hands != table.deal.hands
            for reader in (seat, None):
                assert update_for(other, reader) == update_for(table, reader)
        table = step(table, move).table
    assert (table.phase, len(table.deal.passed)) == ("playing", 8)


@pytest.mark.parametrize("moves", [("look",), ("blind",), ("blind", "look", 3, 4, "look", 3)])
def test_undo_never_turns_a_persons_cards_face_down_again(moves):
    table = played(open_table(BLIND), *moves)
    assert not table_view(table, 0)["can_undo"]
    assert refusal(table, 0, UNDO) == "refused-no-undo"


def test_undo_takes_back_a_bid_made_after_looking_and_stops_there():
    looked = played(open_table(BLIND), "look")
    table = played(looked, 3, "look", 2).apply(0, UNDO, 0).table
    assert table.match == looked.match
    assert refusal(table, 0, UNDO | {"id": "again"}) == "refused-no-undo"


def test_undo_takes_back_a_card_passed():
    before = exchanging(people=(0,))
    assert step(before).table.apply(0, UNDO, 0).table.match == before.match


def test_a_deal_is_thrown_in_with_its_four_calls_and_then_dealt_again():
    first = open_table("callbreak,min_total=9")
    table, events = step(played(first, *LOW_CALLS[:3]), LOW_CALLS[3])
    assert [event["type"] for event in events] == ["bid", "thrown-in", "dealt"]
    assert events[1] == {"type": "thrown-in", "bids": list(LOW_CALLS), "least": 9}
    view = table_view(table, 0)
    assert (view["deal"], view["thrown"], view["least_total"]) == (1, 1, 9)
    assert view["hand"] != table_view(first, 0)["hand"]
    assert table_view(played(table, *LOW_CALLS), 0)["least_total"] == 0


def test_a_command_for_a_deal_that_was_thrown_in_is_stale():
    first = open_table("callbreak,min_total=9")
    table, late = played(first, *LOW_CALLS), first.move_command(3) | {"id": "late"}
    assert (table.deal_number, table.deal.board.turn) == (1, 0)
    for command in (late, late | {"type": "hint"}, UNDO):
        assert refusal(table, 0, command) == "refused-stale"


@pytest.mark.parametrize(
    ("rules", "moves"),
    [(BLIND, ("blind", "look", 3, 4, "look", 3)), ("callbreak,min_total=9", LOW_CALLS * 2)],
)
def test_a_save_opens_the_same_at_every_move_before_the_play(rules, moves):
    table = open_table(rules)
    for move in (*moves, *[None] * 6):
        table = step(table, move).table
        opened = from_save(json.loads(json.dumps(to_save(table))), seed=1)
        assert [table_view(opened, s) for s in EVERYBODY] == [
            table_view(table, s) for s in EVERYBODY
        ]


def test_a_barred_bid_is_told_and_refused_with_its_reason():
    table = played(open_table("spades-jokers"), 1, 3)
    view = table_view(table, 2)
    assert (view["rules"]["bids"][0], view["legal"][0], list(view["barred"])) == (1, 3, ["1", "2"])
    assert refusal(table, 2, table.move_command(2)) == "barred-board"


def test_a_blind_nil_is_marked_on_the_sheet():
    table = play_until(exchanging(), lambda table: table.reading)
    assert table_view(table, 1)["sheet"][0]["blind"] == [0]


@pytest.mark.parametrize(
    ("rules", "protocol"),
    [
        *[(rules, 1) for rules in ("call-bridge,redeal=weak", "spades-partners,nil=0,floor=-50")],
        *[(rules, 2) for rules in ("callbreak,target=20", "spades,nil=none", "whiz", BLIND)],
    ],
)
def test_only_the_later_rules_need_the_later_protocol(rules, protocol):
    assert protocol_for(Rules.parse(rules)) == protocol
