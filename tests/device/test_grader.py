import json
from pathlib import Path

import pytest

from hukum import Match, Rules
from hukum.coach.review import turns
from hukum.coach.skill import PARTS, part_of
from hukum.device.services import Services
from hukum.game import DECK
from hukum.game.house_rules import PRESETS
from hukum.game.record import to_record
from hukum.table import table_record
from tests.engines import engine
from tests.table.tables import BLIND, open_table, play_until, played


@pytest.fixture(scope="module")
def ask():
    services = Services(engine())
    return lambda **request: json.loads(services.handle("archive", json.dumps(request), 0))


def graded(ask, record, seat=0):
    while not (grade := ask(op="grade", record=json.dumps(record), seat=seat, deal=1)["grade"]):
        pass
    return grade


def one_deal(table):
    return play_until(table, lambda table: table.match.history)


def marked(table, kind, keep=lambda view: False, seat=0):
    """Its record, with a mark on each of seat 0's moves but those to keep."""
    places = [view.board.move_count for view, _ in turns(table.match, 1, 0) if not keep(view)]
    marks = [{"kind": kind, "seat": seat, "deal": 1, "move": place} for place in places]
    return table_record(table) | {"marks": marks}


@pytest.fixture(scope="module")
def overbid():
    return one_deal(played(open_table("callbreak,deals=1"), 8))


def test_a_wild_call_is_a_slip_of_bidding_and_another_seats_help_excuses_nothing(ask, overbid):
    grade = graded(ask, marked(overbid, "hint", seat=1))
    assert grade["slips"][0] == {"habit": "overbidding", "lost": grade["lost"][0]}
    assert grade["lost"][0] > 5 > 1 > grade["charged"][0] > 0
    assert sum(slip["lost"] for slip in grade["slips"]) == pytest.approx(sum(grade["lost"]))
    rated = ask(op="rate", deals=[grade] * 30)
    assert (rated["rating"]["habit"]["habit"], len(rated["trend"])) == ("overbidding", 2)


@pytest.mark.parametrize("kind", ["hint", "stand-in"])
def test_a_move_made_with_help_counts_neither_for_nor_against(ask, overbid, kind):
    grade = graded(ask, marked(overbid, kind, keep=lambda view: view.board.is_bidding))
    assert grade["charged"][0] > 0
    assert grade["charged"][1:] == grade["risked"][1:] == [0, 0, 0]


def test_a_move_taken_back_counts_as_careless_whatever_replaced_it(ask, overbid):
    grade = graded(ask, marked(overbid, "undo"))
    assert grade["charged"] == grade["risked"]
    assert sum(grade["risked"]) > 0
    assert grade["slips"] == []


def test_grades_as_a_browser_stored_them_are_rated(ask):
    stored = json.loads((Path(__file__).parents[1] / "stored" / "grades-2.json").read_text("utf-8"))
    assert ask(op="rate", deals=stored["grades"]["deals"])["rating"]["deals"] == 2


def test_moves_from_before_the_player_sat_down_do_not_count(ask, overbid):
    joined = {"kind": "joined", "seat": 0, "deal": 1, "move": 44}
    grade = graded(ask, table_record(overbid) | {"marks": [joined]})
    assert grade["charged"][0] == grade["risked"][0] == 0


def test_each_move_belongs_to_one_part(overbid):
    found = set()
    for view, card in turns(overbid.match, 1):
        found.add(part := part_of(view))
        if part in ("following", "discarding"):
            assert (card.suit is view.board.trick.led) == (part == "following")
        else:
            assert (part == "bidding", view.board.trick.cards) == (isinstance(card, int), ())
    assert found == set(PARTS)


def test_luck_is_in_the_cards_and_sums_to_nothing(ask):
    suits = [DECK[at : at + 13] for at in range(0, 52, 13)]
    table = one_deal(open_table("callbreak,deals=1", deals=[suits]))
    late = [{"kind": "joined", "seat": seat, "deal": 2, "move": 0} for seat in range(4)]
    lucks = [graded(ask, table_record(table) | {"marks": late}, seat)["luck"] for seat in range(4)]
    assert lucks[0] > 3
    assert sum(lucks) == pytest.approx(0)


@pytest.mark.parametrize("rules", [*PRESETS, BLIND])
def test_all_rules_can_be_graded(ask, rules):
    table = open_table(rules)
    table = one_deal(played(table, "blind") if rules == BLIND else table)
    early = marked(table, "hint", keep=lambda view: len(view.plays) < 4)
    grade = graded(ask, early)
    assert ask(op="rate", deals=[grade])["unit"] == table.match.rules.scoring.unit
    assert min(grade["charged"] + grade["risked"]) >= 0


def test_a_deal_that_is_not_finished_is_refused(ask):
    record = json.dumps(to_record(Match.new(Rules.parse("spades"), 1)))
    reply = ask(op="grade", record=record, seat=0, deal=1)
    assert reply == {"type": "rejection", "cause": "the record has no finished deal 1"}
