import json

import pytest

from hukum.coach import review
from hukum.device.services import Services
from hukum.device.studies import MOST_AT_ONCE
from hukum.game.record import to_record
from hukum.table.messages import text
from tests.engines import engine, well_played
from tests.table.tables import BLIND, open_table, play_until, played

RECORD = json.dumps(to_record(well_played("spades", 4, 56 + 20)))


def ask(services, **request):
    return json.loads(services.handle("study", json.dumps(request), 0))


def findings(record=RECORD, **request):
    services, found = Services(engine()), []
    reply = ask(services, id="s", record=record, **request)
    while not reply["done"]:
        found.append(reply["finding"])
        reply = ask(services, op="step", id="s")
    return found


def test_a_review_comes_a_decision_at_a_time_and_shows_nothing_of_the_deal_under_way():
    outline, prospects, *graded = findings(op="review", seat=2, deal=None)
    (deal,) = outline["deals"]
    assert len(prospects["chances"]) == 15
    own = [place for place, move in enumerate(deal["moves"]) if move["seat"] == 2]
    assert [each["move"] for each in graded] == own


def outline_of(table):
    record = json.dumps(to_record(play_until(table, lambda table: table.reading).match))
    reply = ask(Services(engine()), op="review", id="s", record=record, seat=0, deal=1)
    return reply["finding"]["deals"][0]


def test_an_outline_follows_the_hands_and_tricks_through_a_blind_nils_exchange():
    table = played(open_table(BLIND), "blind", "look", 3, 4, "look", 3)
    given = table.deal.hands[0][0]
    moves = outline_of(played(table, given))["moves"]
    assert [(each["phase"], each["trick_number"]) for each in moves[4:15]] == [
        ("blind", 0),
        ("bidding", 0),
        *[("passing", 0)] * 4,
        *[("playing", 1)] * 4,
        ("playing", 2),
    ]
    assert [seat["blind"] for seat in moves[1]["seats"]] == [True, False, False, False]
    assert [seat["face_down"] for seat in moves[1]["seats"][1:]] == [False, False, True]
    assert all(each["move"] in each["legal"] for each in moves)
    assert given in moves[6]["hands"][0]
    assert given in moves[7]["hands"][2]
    assert [len(each["hands"][2]) for each in moves[6:11]] == [13, 14, 15, 14, 13]
    assert [len(each["trick"]["plays"]) for each in moves[9:15]] == [0, 1, 2, 3, 4, 1]
    assert [each["trick"]["winner"] for each in moves[12:15]] == [None, moves[14]["seat"], None]
    assert [each["seats"] for each in moves[10:13]] == [None] * 3
    assert moves[13]["seats"][moves[14]["seat"]]["won"] == 1


def test_an_outline_has_the_calls_that_were_thrown_in():
    table = played(open_table("callbreak,min_total=9"), 1, 2, 1, 3, 3, 3, 3, 3)
    assert outline_of(table)["thrown"] == [[1, 2, 1, 3]]


def test_a_latecomer_is_graded_from_where_they_joined():
    marks = [{"kind": "joined", "seat": 2, "deal": 1, "move": 44}]
    record = json.dumps(json.loads(RECORD) | {"marks": marks})
    outline, _, *graded = findings(record, op="review", seat=2, deal=None)
    assert [each["move"] // 4 for each in graded] == [11, 12, 13]
    assert outline["decisions"] == 3


def test_an_outline_has_the_standings_after_its_last_deal():
    match = well_played("callbreak,deals=2", 1, 112)
    for number, (_, _, totals) in enumerate(match.history, 1):
        request = {"op": "review", "record": json.dumps(to_record(match)), "deal": number}
        outline = ask(Services(engine()), id="s", seat=0, **request)["finding"]
        assert outline["standings"][0]["total"] == float(max(totals))
        assert outline["over"] == (number == 2)


def test_anybodys_move_is_explained_from_that_players_view_alone():
    match = well_played("spades", 4, 56 + 20)
    for place in (1, 4, 10):
        turn = list(review.turns(match, 1))[place]
        (found,) = findings(op="explain", deal=1, move=place)
        assert (found["move"], found["played"]) == (place, turn.played)
        assert found["reason"] == text(review.judge(turn, engine()).reason)


def test_a_move_that_the_play_outs_clear_has_no_cost(monkeypatch):
    table = play_until(played(open_table(), 8), lambda table: table.reading)
    question = {"record": json.dumps(to_record(table.match)), "op": "explain", "deal": 1, "move": 0}
    (faulted,) = findings(**question)
    judge = review.judge
    monkeypatch.setattr(review, "judge", lambda *given: judge(*given)._replace(grade="good"))
    (cleared,) = findings(**question)
    assert (bool(faulted["cost"]), cleared["cost"], cleared["loss"]) == (True, None, 0)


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
        ({"op": "explain", "record": RECORD, "deal": 2, "move": 0}, "deal 2 has not been finished"),
        ({"op": "explain", "record": RECORD, "deal": 1, "move": 56}, "no move 56"),
        ({"op": "step"}, "no longer running"),
    ],
)
def test_what_cannot_be_studied_is_rejected(request_, cause):
    assert cause in ask(Services(engine()), id="s", seat=0, **request_)["cause"]


def test_abandoned_studies_are_forgotten():
    services = Services(engine())
    for name in range(MOST_AT_ONCE + 1):
        ask(services, op="rival", id=str(name), record=RECORD, seat=0, deal=1)
    kinds = [ask(services, op="step", id=name)["type"] for name in "01"]
    assert kinds == ["rejection", "step"]
