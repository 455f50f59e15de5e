"""A table from its making to its rematch, over real sockets."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from hukum.game.record import from_record
from hukum.server.node import KEEP_SECONDS
from tests.server.processes import Hukum, wait_until
from tests.server.visitor import Site, play_out


@pytest.fixture(scope="module")
def hasty_server(tmp_path_factory):
    environment = {"HUKUM_AWAY_SECONDS": "0.2", "HUKUM_QUICK_MATCH_SECONDS": "0.2"}
    with Hukum(tmp_path_factory.mktemp("hasty"), env=environment) as server:
        yield server


@pytest.fixture
def hasty(hasty_server):
    with Site(hasty_server) as site:
        yield site


def test_two_friends_and_two_bots_finish_a_match_and_each_gets_its_record(site):
    host, friend = site.match(2, "spades,deals=2")
    assert re.fullmatch(r"\d{8}", host.code)
    assert [seat["bot"] for seat in host.view["seats"]] == [None, None, "beginner", "beginner"]
    play_out([host, friend])
    assert [each.latest["finished"]["seat"] for each in (host, friend)] == [0, 1]
    match = from_record(json.loads(friend.latest["finished"]["record"]))
    assert list(match.scores) == [seat["score"] for seat in host.view["seats"]]


def test_a_new_socket_with_the_token_has_the_same_seat_and_hand(site):
    _, friend, *_ = site.match(4)
    friend.socket.close()
    again = site.visit(friend.code, friend.token)
    assert again.next("update")["view"] == friend.view
    assert again.room["seat"] == 1


def test_the_others_see_who_has_gone_and_who_is_back(site):
    host, friend = site.lobby(2)
    host.until(lambda: host.room["people"][1])
    friend.socket.close()
    host.until(lambda: not host.room["people"][1]["present"])
    site.visit(friend.code, friend.token)
    assert host.next("room")["people"][1]["present"]


def test_the_private_link_moves_a_seat_once(site):
    host, friend, *_ = site.match(4)
    hand, key = friend.view["hand"], friend.latest["welcome"]["move_key"]
    phone = site.visit(host.code)
    phone.do("claim", key=key)
    assert (phone.room["seat"], phone.view["hand"]) == (1, hand)
    friend.settle()
    assert (friend.room["seat"], friend.view["hand"]) == (None, [])
    assert site.visit(host.code).attempt("claim", key=key) == "refused-link-used"

    friend.do("claim", key=phone.latest["welcome"]["move_key"])
    assert phone.attempt("claim", key=key) == "refused-link-used"
    fresh = friend.latest["welcome"]["move_key"]
    assert site.visit(host.code, friend.token).latest["welcome"]["move_key"] == fresh
    phone.do("claim", key=fresh)


def test_a_request_for_a_seat_ends_with_its_asker(site):
    (host,) = site.match(1)
    late = site.visit(host.code)
    late.do("ask", seat=2, name="Late")
    host.until(lambda: host.room["requests"])
    late.socket.close()
    host.until(lambda: not host.room["requests"])


def test_an_idle_host_does_not_keep_a_latecomer_out(hasty):
    (host,) = hasty.match(1)
    late = hasty.visit(host.code)
    late.do("ask", seat=2, name="Late")
    late.until(lambda: late.room["seat"] == 2 and late.room["people"][2]["present"])


def test_a_latecomer_takes_over_a_bot_when_the_host_agrees(site):
    (host,) = site.match(1)
    host.await_turn()
    late = site.visit(host.code)
    assert late.attempt("sit", name="Late") == "refused-started"
    late.do("ask", seat=2, name="Late")
    assert late.view["hand"] == []
    host.until(lambda: host.room["requests"])
    host.do("answer", request=host.room["requests"][0]["request"], agreed=True)
    late.until(lambda: late.view["hand"] and late.room["people"][2]["present"])
    assert (late.view["seats"][2]["name"], late.view["seats"][2]["bot"]) == ("Late", None)
    play_out([host, late])


def test_hints_are_given_only_where_the_host_allows_them_and_undo_never(site):
    (strict,) = site.match(1)
    strict.await_turn()
    assert strict.attempt("hint", **strict.turn()) == "refused-no-hints"
    (helped,) = site.match(1, hints=True)
    helped.await_turn()
    helped.do("hint", **helped.turn())
    assert helped.latest["hint"]["move"] in helped.view["legal"]
    helped.do("hint", **helped.turn(), about=8)
    assert helped.latest["answer"]["reason"]["params"]["rival"] == 8
    assert helped.attempt("hint", **helped.turn(), about=9) == "refused-illegal"
    assert site.visit(helped.code).room["options"]["hints"]
    helped.do("move", **helped.turn(), move=helped.view["legal"][0])
    assert helped.attempt("undo", deal=1) == "refused-no-undo"


def test_only_listed_lobbies_with_someone_in_them_are_open(site):
    def codes():
        return [table["code"] for table in site.server.http.get("/api/tables").json()["tables"]]

    (private,), (listed,) = site.lobby(1), site.lobby(1, "spades,nil=7", listed=True)
    assert listed.room["options"]["turn_seconds"] == 30
    assert listed.code in codes()
    assert private.code not in codes()
    listed.socket.close()
    wait_until(lambda: listed.code not in codes(), "the empty table to be unlisted")


def test_quick_match_seats_people_at_an_open_table_with_their_rules(site):
    (host,) = site.lobby(1, "spades,nil=8", listed=True)
    ticket = site.post("/api/quick-match", rules="spades,nil=8", name="Quick").json()
    assert (ticket["code"], site.visit(**ticket).room["seat"]) == (host.code, 1)
    assert site.post("/api/quick-match", rules="spades,nil=9").json()["code"] != host.code


def test_four_who_ask_for_a_quick_match_at_once_meet_and_start(site):
    def ask(_):
        return site.post("/api/quick-match", rules="spades,nil=10").json()

    with ThreadPoolExecutor(4) as threads:
        tickets = list(threads.map(ask, range(4)))
    assert len({ticket["code"] for ticket in tickets}) == 1
    visitors = [site.visit(**ticket) for ticket in tickets]
    for visitor in visitors:
        visitor.shuffle()
    visitors[0].until(lambda: visitors[0].view)
    assert not any(seat["bot"] for seat in visitors[0].view["seats"])


def test_a_quick_match_at_the_table_of_an_idle_host_starts_all_the_same(hasty):
    (host,) = hasty.lobby(1, "spades,nil=11", listed=True)
    quick = hasty.visit(**hasty.post("/api/quick-match", rules="spades,nil=11").json())
    assert quick.code == host.code
    assert sum(bool(seat["bot"]) for seat in quick.next("update")["view"]["seats"]) == 2


def test_a_quick_match_alone_starts_with_bots(hasty):
    alone = hasty.visit(**hasty.post("/api/quick-match").json())
    assert sum(bool(seat["bot"]) for seat in alone.next("update")["view"]["seats"]) == 3


def test_when_the_host_is_gone_a_bot_plays_for_them_and_the_role_passes(hasty):
    host, friend = hasty.match(2)
    host.socket.close()
    play_out([friend])
    assert friend.room["host"] == 1
    friend.do("rematch")
    back = hasty.visit(host.code, host.token)
    assert back.next("finished")["record"] == friend.latest["finished"]["record"]
    assert (back.room["seat"], back.room["started"]) == (0, False)


def test_the_clock_has_a_bot_play_for_someone_who_does_not(hasty):
    (idle,) = hasty.match(1, turn_seconds=1)
    assert idle.next("finished")["seat"] == 0
    assert idle.room["people"][0]["covered"]


def test_a_table_outlasts_a_clean_stop_for_30_days_and_then_is_removed(tmp_path):
    with Hukum(tmp_path) as server, Site(server) as site:
        (kept,), (old,) = site.match(1), site.match(1)
        kept.await_turn()
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            kept.until(lambda: False)
        events = [json.loads(line)["event"] for line in server.log.splitlines()[1:]]
        assert events == ["node started", "table created", "table created", "node stopped"]

        with closing(sqlite3.connect(server.database)) as db, db:
            assert db.execute("SELECT count(due) FROM rooms").fetchone() == (0,)
            for visitor, age in ((kept, KEEP_SECONDS - 3600), (old, KEEP_SECONDS + 1)):
                db.execute("UPDATE rooms SET saved = saved - ? WHERE code = ?", (age, visitor.code))
        assert KEEP_SECONDS == 30 * 86_400
        server.start()
        wait_until(lambda: "tables removed" in server.log, "the old table's removal")
        assert site.knock(old.code, old.token).refusal() == "refused-no-table"
        assert site.visit(kept.code, kept.token).next("update")["view"] == kept.view


def test_a_damaged_table_is_refused_and_left_as_it_is(site):
    ticket = site.create()
    with closing(sqlite3.connect(site.server.database, timeout=60)) as db:
        with db:
            db.execute("UPDATE rooms SET snapshot = '{' WHERE code = ?", (ticket["code"],))
        assert site.knock(**ticket).refusal() == "refused-damaged"
        stored = db.execute("SELECT snapshot FROM rooms WHERE code = ?", (ticket["code"],))
        assert stored.fetchone() == ("{",)


def test_metrics_count_what_happens(site):
    before = site.server.metric("hukum_matches_finished_total")
    play_out(site.match(1))
    wait_until(lambda: site.server.metric("hukum_matches_finished_total") == before + 1, "a count")
    assert site.server.metric("hukum_sockets") >= 1
