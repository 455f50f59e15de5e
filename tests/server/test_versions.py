"""A client of protocol 1 plays by the rules that it knows, and is told to update for others."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from hukum.server.messages import CLOSE_FOR_GOOD
from tests.server.visitor import OPTIONS, play_out
from tests.table.test_coaching import is_known_to_protocol_1

LATER = "whiz,deals=1"


def old_client(site, code, token=None):
    visitor = site.connect()
    visitor.send(type="hello", protocol=1, code=code, token=token)
    return visitor


def is_told_to_update(visitor):
    reason = visitor.refusal()
    with pytest.raises(ConnectionClosed) as closed:
        visitor.read()
    return (reason, closed.value.rcvd.code) == ("refused-outdated", CLOSE_FOR_GOOD)


def test_it_makes_and_plays_a_table_with_the_released_rules(site):
    made = site.post("/api/tables", protocol=1, rules="spades-partners,deals=1", options=OPTIONS)
    old = old_client(site, **made.json())
    old.until(lambda: old.room)
    old.shuffle()
    old.do("start")
    play_out([old])
    frames = [json.loads(frame) for frame in old.frames]
    kinds = {"welcome", "room", "ack", "pong", "update", "proof", "finished"}
    assert {frame["type"] for frame in frames} == kinds
    seats = [seat for frame in frames if "view" in frame for seat in frame["view"]["seats"]]
    assert {seat["contract"] for seat in seats} <= {"open", "made", "overshot"}
    last_view = [frame["view"] for frame in frames if frame["type"] == "update"][-1]
    (finished,) = (frame for frame in frames if frame["type"] == "finished")
    assert json.loads(last_view["record"])["deals"] == json.loads(finished["record"])["deals"]


def test_its_hints_are_in_words_that_it_has(site):
    old = old_client(site, **site.create(hints=True))
    old.until(lambda: old.room)
    old.shuffle()
    old.do("start")
    for _ in range(5):
        old.await_turn()
        old.do("hint", **old.turn())
        assert is_known_to_protocol_1(old.latest["hint"])
        old.do("move", **old.turn(), move=old.latest["hint"]["move"])


def test_it_is_told_to_update_at_other_rules_and_sent_nothing_of_the_table(site):
    old = old_client(site, **site.create(LATER))
    assert is_told_to_update(old)
    assert list(old.latest) == ["refusal"]
    for path in ("/api/tables", "/api/quick-match"):
        response = site.post(path, protocol=1, rules=LATER, options=OPTIONS)
        assert (response.status_code, response.json()["reason"]["code"]) == (
            426,
            "refused-outdated",
        )


def test_it_is_told_when_a_lobbys_rules_change_and_its_seat_waits_for_it(site):
    (host,) = site.lobby(1)
    old = old_client(site, host.code)
    old.do("sit", name="Old")
    host.do("rules", rules="spades-partners")
    old.settle()
    host.do("rules", rules=LATER)
    assert is_told_to_update(old)
    assert old.room["rules"]["text"] == "spades-partners"
    assert site.visit(host.code, old.token).room["seat"] == 1


def test_the_directory_serves_it_and_lists_the_tables_that_it_must_update_for(site):
    host = site.visit(**site.create(LATER, listed=True))
    directory = site.server.http.get("/api/tables", headers=site.headers).json()
    assert directory["protocol"] == 1
    assert host.code in [table["code"] for table in directory["tables"]]
    host.do("leave")
