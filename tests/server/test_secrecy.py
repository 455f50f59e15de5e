"""The raw frames of whole matches hold nothing that their reader may not know."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hukum.game.record import from_record
from hukum.server.room.saves import read_room
from tests.server.assembler import Assembler
from tests.server.visitor import play_out

CARD = re.compile(r"\b(?:[2-9TJQKA][SHDC]|[BL]J)\b")
HEX = re.compile(r"[0-9a-f]{32,}")


def knowledge(record, seat):
    """By deal and turn, the cards that a seat may know, worked out from the record's words."""
    has_blind, known = "blind_nil" in record["rules"], {}
    for number, (written, deal) in enumerate(
        zip(record["deals"], from_record(record).deals, strict=True), start=1
    ):
        turn = 0
        for attempt, played in zip(
            [*written.get("thrown", ()), written], deal.attempts, strict=True
        ):
            hand = set() if seat is None else set(attempt["hands"][seat].split())
            cards = set() if has_blind else hand
            for place, (mover, move) in enumerate(played.log):
                known[number, turn], turn = cards, turn + 1
                is_ours = seat is not None and mover % 2 == seat % 2
                if (mover == seat and move == "look") or (is_ours and move == "blind"):
                    cards = hand
                if CARD.match(str(move)) and (is_ours or place >= len(played.log) - 52):
                    cards = cards | {move}
        known[number, turn] = cards
    return known


def leaks(frames, seat, record, public):
    """Each card or secret that a frame holds before its reader may know it.

    A patch is searched as it came, and again as the whole message that it makes.
    """
    deals, links, found = record["deals"], record["shuffle"]["links"], []
    by_turn, known, over = knowledge(record, seat), set(), 0
    assembler = Assembler()
    messages = [assembler.whole(frame) for frame in frames]
    for at, (frame, message) in enumerate(zip(frames, messages, strict=True)):
        kind, raw = message["type"], json.loads(frame)
        # A record comes just before the update that shows its last deal to be over.
        if (update := messages[at + (kind == "record")])["type"] == "update":
            deal, turn = update["view"]["deal"], update["view"]["turn"]
            known, over = by_turn[deal, turn], deal - ((deal, turn + 1) in by_turn)
        # Finished deals are open to all, so a proof or a record must hold exactly those.
        if kind == "proof":
            shown = [[" ".join(hand) for hand in each["hands"]] for each in message["deals"]]
            found += [] if shown == [each["hands"] for each in deals[:over]] else ["other hands"]
            found += set(HEX.findall(frame)) - public - set(links[:over])
            message, raw = without(message, "deals"), without(raw, "deals")
        if kind == "record":
            found += [] if message["record"]["deals"] == deals[:over] else ["a deal"]
            message, raw = without(message, "deals"), without(raw, "deals")
        if kind == "update" and (shown := message["view"]["record"]):
            found += [] if json.loads(shown)["deals"] == deals[:over] else ["a deal"]
            message, raw = without(message, "record"), without(raw, "record")
        # The rules name the top trumps, wherever they lie.
        searched = re.sub(r'"top_trumps": \[.*?\]', "", json.dumps([raw, message]))
        if kind != "finished" or over < len(deals):
            found += set(CARD.findall(searched)) - known
        found += set(HEX.findall(searched)) - public - set(links[:over])
    return found


def without(data, field):
    if isinstance(data, dict):
        return {key: without(value, field) for key, value in data.items() if key != field}
    return [without(each, field) for each in data] if isinstance(data, list) else data


def leaked_to(visitor, record):
    visitor.until(lambda: visitor.view and visitor.view["phase"] == "over")
    visitor.settle()
    return leaks(visitor.frames, visitor.room["seat"], record, open_to(visitor, record))


def open_to(visitor, record):
    own, shuffle = visitor.latest["welcome"], record["shuffle"]
    keys = {own["token"], own["move_key"]}
    return keys | {record["id"], shuffle["commitment"], *shuffle["randomness"]}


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
    old_tab = site.connect()
    old_tab.send(type="hello", protocol=1, code=watcher.code, token=players[1].token)
    old_tab.until(lambda: old_tab.view)
    for player in players:
        player.attempt("hint", **player.turn())
        player.attempt("move", deal=1, turn=40, move="AS")
    play_out(players)

    record = json.loads(players[0].latest["finished"]["record"])
    for visitor in (*players, watcher, latecomer, second_tab, old_tab):
        assert leaked_to(visitor, record) == []
        assert len(visitor.frames) > 3 * 52

    public = open_to(second_tab, record)
    # The same search does find what a seat sees and a watcher may not, and the server's secret.
    assert record["deals"][0]["hands"][1][:2] in leaks(second_tab.frames, None, record, public)
    with closing(sqlite3.connect(site.server.database, timeout=60)) as db:
        (saved,) = db.execute("SELECT snapshot FROM rooms WHERE code = ?", (watcher.code,))
    root = read_room(saved[0]).shuffle.root
    assert leaks([json.dumps({"type": "pong", "oops": root})], None, record, public) == [root]


def make_move(players, move=None, with_hint=False):
    for player in players:
        player.settle()
    mover = players[players[0].view["to_move"]]
    if with_hint:
        mover.do("hint", **mover.turn())
        assert mover.latest["hint"]["turn"] == mover.view["turn"]
    mover.do("move", **mover.turn(), move=move or mover.view["legal"][0])


def test_no_frame_holds_a_face_down_or_passed_card_for_one_who_may_not_know(site):
    rules = "spades-partners,blind_nil=always,trumps=jokers-deuces,deals=2"
    players = site.match(4, rules, hints=True)
    watchers, tabs = [site.visit(players[0].code)], []
    for move in ("look", 3, "blind", "look", 4, 4, None, None, None, None):
        for player in players[:2]:
            tabs.append(site.visit(player.code, player.token))
            tabs[-1].settle()
            tabs[-1].socket.close()
        make_move(players, move, with_hint=True)
    watchers.append(site.visit(players[0].code))
    play_out(players)

    record = json.loads(players[0].latest["finished"]["record"])
    assert [len(deal.passed) for deal in from_record(record).deals] == [4, 8]
    for visitor in (*players, *watchers):
        assert leaked_to(visitor, record) == []
    for tab in tabs:
        assert leaks(tab.frames, tab.room["seat"], record, open_to(tab, record)) == []

    # The same search does find a seat's own cards while they are face down, and the other side's.
    first = from_record(record).deals[0]
    (giver, passed), own = first.passes[0], first.dealt[0][0]
    for seat, turn, card in ((0, 0, own), ((giver + 1) % 4, 8, passed)):
        frame = {"type": "update", "view": {"deal": 1, "turn": turn, "record": None, "oops": card}}
        assert leaks([json.dumps(frame)], seat, record, set()) == [card]
        first_frame = frame | {"view": frame["view"] | {"oops": None}}
        patch = {"type": "patch", "of": "update", "changes": {"view": {"oops": card}}}
        assert leaks([json.dumps(first_frame), json.dumps(patch)], seat, record, set()) == [card]


def test_a_deal_that_is_thrown_in_leaks_nothing_and_its_commands_are_stale(site):
    players = site.match(4, "callbreak,min_total=9,deals=1", hints=True)
    first = players[players[0].view["to_move"]]
    before = first.turn()
    for _ in range(4):
        make_move(players, 2)
    assert first.attempt("move", **before, move=3) == "refused-stale"
    assert first.attempt("hint", **before) == "refused-stale"
    make_move(players, with_hint=True)
    play_out(players)
    record = json.loads(first.latest["finished"]["record"])
    assert [leaked_to(player, record) for player in players] == [[]] * 4


@pytest.mark.parametrize(
    ("people", "rules"),
    [
        (2, "callbreak,deals=3,redeal=weak"),
        (4, "callbreak,deals=1,redeal=weak,min_total=9"),
        (2, "spades-jokers,deals=1"),
    ],
)
def test_a_record_can_be_checked_by_the_documented_method(site, people, rules):
    players = site.lobby(people, rules)
    promised = players[1].room["commitment"]
    mine = players[1].room["randomness"][1]
    assert players[1].room["randomness"] == [None, mine, None, None]
    players[0].do("start")
    for player in players:
        player.until(lambda player=player: player.view)
    play_out(players)

    record = json.loads(players[1].latest["finished"]["record"])
    assert record["shuffle"]["commitment"] == promised
    assert record["shuffle"]["randomness"][1] == mine
    assert record["shuffle"]["randomness"][people:] == [None] * (4 - people)
    manual = (Path(__file__).parents[2] / "docs" / "friends.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], documented := {})
    documented["check"](record)
    record["shuffle"]["randomness"][1] = None
    with pytest.raises(AssertionError):
        documented["check"](record)
