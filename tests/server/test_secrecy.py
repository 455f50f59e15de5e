"""The raw frames of whole matches hold nothing that their reader may not know."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hukum.server.room.saves import read_room
from tests.server.visitor import play_out

CARD = re.compile(r"\b[2-9TJQKA][SHDC]\b")
HEX = re.compile(r"[0-9a-f]{32,}")


def leaks(frames, seat, record, public):
    """Each card or secret that a frame holds before its reader may know it."""
    hands = [[set(hand.split()) for hand in deal["hands"]] for deal in record["deals"]]
    plays = [deal["moves"].split()[4:] for deal in record["deals"]]
    links, found = record["shuffle"]["links"], []
    deal = played = over = 0
    for frame in frames:
        message = json.loads(frame)
        if message["type"] == "update":
            deal, played = message["view"]["deal"], max(0, message["view"]["turn"] - 4)
            over = deal - (played < 52)
        known = set(plays[deal - 1][:played]) if deal else set()
        if deal and seat is not None:
            known |= hands[deal - 1][seat]
        if message["type"] == "proof":
            # Finished deals are open to all, so the proof must hold exactly those.
            shown = [[set(hand) for hand in each.pop("hands")] for each in message["deals"]]
            found += [] if shown == hands[:over] else ["the hands of another deal"]
            frame = json.dumps(message)
        if message["type"] == "update" and (shown := message["view"].pop("record")):
            found += [] if json.loads(shown)["deals"] == record["deals"][:over] else ["a deal"]
            frame = json.dumps(message)
        if message["type"] != "finished" or over < len(hands):
            found += set(CARD.findall(frame)) - known
        found += set(HEX.findall(frame)) - public - set(links[:over])
    return found


@pytest.mark.parametrize(
    ("rules", "people"), [("callbreak,deals=3,redeal=weak", 4), ("spades-partners,deals=3", 2)]
)
def test_no_frame_holds_a_card_or_a_secret_before_its_time(site, rules, people):
    players = site.lobby(people, rules, hints=True)
    watcher = site.visit(players[0].code)
    players[0].do("start")
    for player in players:
        player.until(lambda player=player: player.view)
    latecomer, second_tab = site.visit(watcher.code), site.visit(watcher.code, players[1].token)
    for player in players:
        player.attempt("hint", **player.turn())
        player.attempt("move", deal=1, turn=40, move="AS")
    play_out(players)

    record = json.loads(players[0].latest["finished"]["record"])
    shuffle = record["shuffle"]
    for visitor in (*players, watcher, latecomer, second_tab):
        visitor.until(lambda visitor=visitor: visitor.view and visitor.view["phase"] == "over")
        visitor.settle()
        own = visitor.latest["welcome"]
        public = {own["token"], own["move_key"], record["id"], shuffle["commitment"]}
        public |= set(shuffle["randomness"])
        assert len(visitor.frames) > 3 * 52
        assert leaks(visitor.frames, visitor.room["seat"], record, public) == []

    # The same search does find what a seat sees and a watcher may not, and the server's secret.
    assert record["deals"][0]["hands"][1][:2] in leaks(second_tab.frames, None, record, public)
    with closing(sqlite3.connect(site.server.database, timeout=60)) as db:
        (saved,) = db.execute("SELECT snapshot FROM rooms WHERE code = ?", (watcher.code,))
    root = read_room(saved[0]).shuffle.root
    assert leaks([json.dumps({"type": "pong", "oops": root})], None, record, public) == [root]


def test_a_record_can_be_checked_by_the_documented_method(site):
    players = site.lobby(2, "callbreak,deals=3,redeal=weak")
    promised = players[1].room["commitment"]
    mine = players[1].room["randomness"][1]
    assert players[1].room["randomness"] == [None, mine, None, None]
    players[0].do("start")
    players[1].until(lambda: players[1].view)
    play_out(players)

    record = json.loads(players[1].latest["finished"]["record"])
    assert record["shuffle"]["commitment"] == promised
    assert record["shuffle"]["randomness"][1:] == [mine, None, None]
    manual = (Path(__file__).parents[2] / "docs" / "friends.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], documented := {})
    documented["check"](record)
    record["shuffle"]["randomness"][1] = None
    with pytest.raises(AssertionError):
        documented["check"](record)
