"""What a match costs a player in bytes, and that patches lose nothing of it."""

import json
import socket
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hukum.server import limits
from hukum.server.patches import Patcher
from hukum.server.room import Change, Keys
from hukum.server.room.saves import replay, write_action, write_room
from hukum.server.room.views import News
from hukum.table.table import Mark
from tests.server.assembler import Assembler
from tests.server.room.rooms import Scene

OVERHEAD = 78
"""Of a frame: the headers of WebSocket, TLS, TCP and IPv4."""
ACK = OVERHEAD + len('{"type":"ack","id":""}') + 32


class Reader:
    """One socket, which checks that it can put together all that it is meant to be told."""

    def __init__(self, room, name="a"):
        self.keys, self.patcher, self.assembler = Keys.of(name), Patcher(), Assembler()
        self.greeting = self.tell(News(None, Change(room)))

    def tell(self, news):
        size = 0
        for message in news.to(self.keys):
            frame = orjson.dumps(self.patcher.frame(message))
            size += len(frame) + OVERHEAD
            got, meant = self.assembler.whole(frame), orjson.loads(orjson.dumps(message))
            if meant["type"] == "update" and meant["view"]["record"]:
                record = json.loads(got["view"]["record"])
                del record["shuffle"]
                assert record == json.loads(meant["view"]["record"])
                meant["view"]["record"] = got["view"]["record"]
            assert got == meant
        return size


def cost_of_a_deal(scene, reader):
    """From its cards being dealt until the next are. Stand-ins play the other three seats."""
    size, number = 0, scene.room.table.deal_number
    while (table := scene.room.table).deal_number == number and not table.match.is_over:
        before, move = scene.room, None if table.reading else table.match.legal_moves()[-1]
        seat, scene.now = table.awaited.seats[0], max(scene.now, 1.8e9) + 1 / 7
        if seat == 0 and move is not None:
            events, size = scene.act(table.move_command(move), reader.keys), size + ACK
        else:
            events = scene.chore("play", seat, move=move)
        size += reader.tell(News(before, Change(scene.room, events)))
    return size


def before_the_last_deal(scene):
    """As if stand-ins had played until then, without the time that a room takes over it."""
    table = scene.room.table
    match, marks = table.match, []
    while match.deal_number < match.rules.deals:
        marks.append(Mark("stand-in", match.turn, match.deal_number, match.deal.board.move_count))
        match = match.play(match.legal_moves()[0])
    scene.room = replace(scene.room, table=replace(table, match=match, marks=tuple(marks)))
    return scene


def long_match(rules="callbreak"):
    return Scene("abhd", f"{rules},deals=100", hints=True, turn_seconds=30).started()


@pytest.mark.parametrize("rules", ["callbreak", "spades,target=10000,floor=none"])
def test_a_deal_costs_under_40_kb_and_the_hundredth_little_more_than_the_first(rules):
    early, late = long_match(rules), before_the_last_deal(long_match(rules))
    first = cost_of_a_deal(early, Reader(early.room))
    hundredth = cost_of_a_deal(late, Reader(late.room))
    assert len(late.room.table.match.history) == 100
    assert max(first, hundredth) <= 40_000
    assert hundredth <= 1.5 * first


@pytest.mark.parametrize("rules", ["callbreak,min_total=9", "spades-partners,blind_nil=always"])
def test_news_that_borrows_from_the_last_says_what_fresh_news_would(rules):
    scene = Scene("abh", f"{rules},deals=2", turn_seconds=30).started()
    scene.play(lambda table: table.phase == "playing" and len(table.deal.board.plays) == 2)
    scene.command("h", "leave")
    scene.play(lambda table: table.match.is_over)
    before, news = scene.first, None
    for change in replay(before, map(write_action, scene.actions)):
        news, fresh = News(before, change, news), News(before, change)
        for keys in map(Keys.of, "abhw"):
            assert list(news.to(keys)) == list(fresh.to(keys))
        before = change.room


def test_a_rematch_is_not_sent_the_last_match_again_after_each_deal():
    scene = Scene("a", "callbreak,deals=2").started().play(lambda table: table.match.is_over)
    scene.command("a", "rematch")
    scene.shuffle("a")
    before = scene.started().room
    news = News(before, Change(scene.play(lambda table: table.reading).room))
    assert "finished" not in [message["type"] for message in news.to(Keys.of("a"))]
    assert "finished" in [each["type"] for each in News(None, Change(before)).to(Keys.of("a"))]


@pytest.mark.parametrize("protocol", [1, 2])
def test_the_longest_match_is_rejoined_by_a_reader_that_takes_nothing_until_all_is_sent(
    site, protocol, longest
):
    """That is worse than any slow line. No frame may outlast the client's wait for a pong."""
    code = site.create()["code"]
    with closing(sqlite3.connect(site.server.database, timeout=60)) as db, db:
        person = replace(longest.people[0], keys=Keys.of("0" * 64), node=None, since=time.time())
        room = replace(longest, code=code, people=(person, None, None, None))
        change = "UPDATE rooms SET snapshot = ?, version = ? WHERE code = ?"
        db.execute(change, (write_room(room), room.version, code))
    watcher = site.visit(code)
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    line.connect(("127.0.0.1", site.server.port))
    slow = site.connect(sock=line, max_queue=0, max_size=None)
    slow.send(type="hello", protocol=protocol, code=code, token="0" * 64)
    watcher.until(lambda: watcher.room["people"][0]["present"])
    assert len(json.loads(slow.next("finished")["record"])["marks"]) == 5600
    slow.settle()
    assert max(map(len, slow.frames)) < 5 * 250_000
    assert (sum(map(len, slow.frames)) > limits.UNSENT_BYTES) == (protocol == 1)


@pytest.fixture(scope="module")
def longest():
    return before_the_last_deal(long_match()).play(lambda table: table.match.is_over).room


JSON = st.recursive(
    st.none() | st.integers(2, 4) | st.sampled_from("xy"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("a0"), inner),
    max_leaves=8,
)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(JSON, min_size=2, max_size=5))
def test_any_value_is_patched_into_any_other(values):
    patcher, assembler = Patcher(), Assembler()
    for value in values:
        message = {"type": "proof", "deals": value}
        assert assembler.whole(orjson.dumps(patcher.frame(message))) == message
