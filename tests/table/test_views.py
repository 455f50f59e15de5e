import json
import random
import re
from dataclasses import replace
from decimal import Decimal

import pytest

from hukum import Rules
from hukum.table import table_view, update_for
from hukum.table.views import remark
from tests.positions import with_unseen_cards_reshuffled
from tests.table.tables import after_moves, open_table, step


@pytest.mark.parametrize("rules", ["callbreak,deals=2", "spades-partners,deals=2"])
def test_no_update_names_a_card_that_its_reader_has_not_seen(rules):
    table = open_table(rules, people=(0, 1, 2, 3))
    while table.phase != "over":
        table, events = step(table)
        for seat in (0, 1, 2, 3, None):
            named = re.findall(r'"([2-9TJQKA][SHDC])"', json.dumps(update_for(table, seat, events)))
            own = () if seat is None else table.deal.hands[seat]
            assert set(own) <= set(named) <= {*own, *table.deal.board.plays}


@pytest.mark.parametrize("moves", [0, 4, 18, 41])
def test_a_seats_view_never_changes_when_the_unseen_cards_are_reshuffled(moves):
    table = after_moves(open_table(), moves)
    for seat in range(4):
        other = with_unseen_cards_reshuffled(table.match, seat, random.Random(seat))
        assert other.deal.hands != table.deal.hands
        assert table_view(replace(table, match=other), seat) == table_view(table, seat)


def test_between_deals_the_view_shows_the_deal_just_scored():
    view = table_view(after_moves(open_table(), 56), 0)
    assert (view["phase"], view["deal"], view["hand"], view["legal"]) == ("scored", 1, [], [])
    assert sum(seat["won"] for seat in view["seats"]) == 13
    assert [side["total"] for side in view["sheet"][0]["sides"]] == [
        s["score"] for s in view["seats"]
    ]


def test_partners_see_one_contract_that_leaves_out_a_nils_tricks():
    table = open_table("spades-partners")
    for bid in (0, 3, 4, 2):
        table = step(table, bid).table
    seats = table_view(after_moves(table, 52), 0)["seats"]
    assert [seat["side_bid"] for seat in seats] == [4, 5, 4, 5]
    assert seats[0]["won"] > 0
    assert seats[0]["side_won"] == seats[2]["won"]


def test_a_seat_is_told_the_suits_it_was_dealt_even_once_they_have_run_out():
    table = open_table()
    dealt = [suit for suit in "SHCD" if any(card.suit == suit for card in table.deal.hands[0])]
    late = table_view(after_moves(table, 52), 0)
    assert (len(late["hand"]), late["suits"]) == (1, dealt)
    assert late["held"] == table_view(table, 0)["hand"]
    assert table_view(table, None)["suits"] == []


def test_equal_totals_share_a_place():
    table = after_moves(open_table(), 56)
    totals = tuple(map(Decimal, ["2", "6.3", "-1", "6.3"]))
    match = replace(table.match, history=(table.match.history[0]._replace(totals=totals),))
    standings = table_view(replace(table, match=match), 0)["standings"]
    assert [(s["place"], s["seats"], s["total"]) for s in standings] == [
        (1, [1], 6.3),
        (1, [3], 6.3),
        (3, [0], 2),
        (4, [2], -1),
    ]


@pytest.mark.parametrize(
    ("rules", "bid", "states"),
    [
        ("callbreak", 1, ["open", "made", "made", "made"]),
        ("callbreak,overtricks=one", 1, ["open", "made", "made", "overshot"]),
        ("spades", 0, ["open", "overshot", "overshot", "overshot"]),
    ],
)
def test_a_seat_is_told_whether_its_tricks_have_made_or_overshot_its_bid(rules, bid, states):
    table, seen = open_table(rules), {}
    assert {seat["contract"] for seat in table_view(table, 0)["seats"]} == {"open"}
    for _ in range(4):
        table = step(table, bid).table
    for _ in range(13):
        for seat in table_view(table, 0)["seats"]:
            seen[seat["won"]] = seat["contract"]
        table = after_moves(table, table.deal.board.move_count + 4)
    assert [seen[won] for won in range(4)] == states


@pytest.mark.parametrize(
    ("scores", "deals", "code"),
    [
        ((200, 200, 0, 0), 4, "remark-tied"),
        ((200, 200, 0, 0), 9, None),
        ((50, 40, -100, 0), 4, "remark-floor"),
        ((50, 50, -100, 0), 4, "remark-tied"),
        ((200, 40, -100, 0), 4, None),
        ((50, 50, 0, 0), 4, None),
    ],
)
def test_an_end_at_the_floor_and_a_tie_at_the_top_are_remarked_on(scores, deals, code):
    said = remark(Rules.parse("spades,floor=-100,deals=9"), scores, deals)
    assert (said and said["code"]) == code
