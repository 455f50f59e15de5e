import json

import pytest

from hukum.device.desks import Desks
from hukum.device.studies import MOST_AT_ONCE
from hukum.game.record import to_record
from tests.engines import engine, well_played

RECORD = json.dumps(to_record(well_played("spades", 4, 56 + 20)))


def ask(desks, **request):
    return json.loads(desks.handle("study", json.dumps(request), 0))


def findings(record=RECORD, **request):
    desks, found = Desks(engine()), []
    reply = ask(desks, id="s", record=record, **request)
    while not reply["done"]:
        found.append(reply["finding"])
        reply = ask(desks, op="step", id="s")
    return found


def test_a_review_comes_a_decision_at_a_time_and_shows_nothing_of_the_deal_under_way():
    outline, prospects, *graded = findings(op="review", seat=2, deal=None)
    (deal,) = outline["deals"]
    assert len(prospects["chances"]) == 15
    assert [each["move"] for each in graded] == [n for n, s in enumerate(deal["movers"]) if s == 2]


def test_a_latecomer_is_graded_from_where_they_joined():
    marks = [{"kind": "joined", "seat": 2, "deal": 1, "move": 44}]
    record = json.dumps(json.loads(RECORD) | {"marks": marks})
    outline, _, *graded = findings(record, op="review", seat=2, deal=None)
    assert [each["move"] // 4 for each in graded] == [11, 12, 13]
    assert outline["decisions"] == 3


def test_expert_plays_the_same_cards_a_move_at_a_time():
    *steps, rivalry = findings(op="rival", seat=2, deal=1)
    assert steps == [None] * 56
    assert rivalry["own"]["points"] == json.loads(RECORD)["deals"][0]["scores"][2]
    assert abs(rivalry["expert"]["won"] - rivalry["own"]["won"]) <= 2


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"op": "review", "record": "{", "deal": None}, "not JSON"),
        ({"op": "review", "record": RECORD, "deal": 2}, "no finished deal"),
        ({"op": "rival", "record": RECORD, "deal": 2}, "deal 2 has not been finished"),
        ({"op": "step"}, "no longer running"),
    ],
)
def test_what_cannot_be_studied_is_rejected(request_, cause):
    assert cause in ask(Desks(engine()), id="s", seat=0, **request_)["cause"]


def test_abandoned_studies_are_forgotten():
    desks = Desks(engine())
    for name in range(MOST_AT_ONCE + 1):
        ask(desks, op="rival", id=str(name), record=RECORD, seat=0, deal=1)
    kinds = [ask(desks, op="step", id=name)["type"] for name in "01"]
    assert kinds == ["rejection", "step"]
