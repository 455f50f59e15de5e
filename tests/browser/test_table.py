"""Making moves: by finger, mouse and keyboard, with hints and undo."""

import json
import re

import pytest
from playwright.sync_api import expect

from hukum.game import DECK
from tests.browser.saves import resume
from tests.table.tables import after_moves, open_table, step

# Seat 0 holds A T 6 2 of spades, J 7 3 of hearts, Q 8 4 of clubs and K 9 5 of diamonds.
DEAL = [DECK[seat::4] for seat in range(4)]


def table_after(*moves, rules="callbreak", dealer=3):
    table = open_table(rules, dealer=dealer, deals=[DEAL])
    for move in moves:
        table = step(table, move).table
    return table


BIDDING = table_after()
LEADING = table_after(2, 2, 2, 2)
ONLY_THE_JACK_BEATS = table_after(2, 2, 2, 2, "8H", dealer=2)


@pytest.fixture
def player(new_player, server):
    return new_player(server.url)


def own_cards_played(player):
    (table,) = player.stored("tables")
    moves = json.loads(table["save"])["deals"][0]["moves"].split()
    return [move for move in moves if move in DEAL[0]]


def corner(card):
    box = card.bounding_box()
    return box["x"] + 20, box["y"] + 25


def swipe(player, card, dx, dy):
    (x, y), touch = corner(card), player.page.context.new_cdp_session(player.page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    for part in (0.3, 0.6, 1):
        points = [{"x": x + dx * part, "y": y + dy * part}]
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_one_tap_only_picks_a_bid(player):
    resume(player, BIDDING)
    for _ in range(2):
        player.button("Call 4").tap()
    player.button("Call 3").tap()
    player.button("Confirm 3 tricks").tap()
    expect(player.page.get_by_role("img", name="You, called 3, won 0")).to_be_visible()


def test_a_stray_enter_makes_no_bid_but_arrows_and_enter_do(player):
    resume(player, table_after(rules="spades")).wait_for_turn()
    for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
        player.page.keyboard.press(key)
    expect(player.page.get_by_role("img", name="You, bid 1, won 0")).to_be_visible()


def test_back_closes_a_sheet_and_otherwise_goes_home(player):
    player.button("Play Spades").tap()
    player.button("Scores").tap()
    player.page.evaluate("() => history.back()")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    for leave in (lambda: player.page.evaluate("() => history.back()"), player.button("Home").tap):
        player.button("Scores").tap()
        player.button("Close").tap()
        expect(player.page.get_by_role("dialog")).to_be_hidden()
        leave()
        player.button("Continue").tap()
    expect(player.cards).to_have_count(13)


def test_one_tap_lifts_a_card_and_a_second_plays_it(player):
    resume(player, LEADING)
    for name, label in [("ace of spades", "A♠"), ("3 of hearts", "3♥")]:
        player.card(name).tap(position={"x": 20, "y": 25})
        expect(player.message).to_have_text(f"Tap the {label} again to play it")
    expect(player.cards).to_have_count(13)
    player.card("3 of hearts").tap(position={"x": 20, "y": 25})
    expect(player.cards).to_have_count(12)
    player.wait_for_turn()
    assert own_cards_played(player) == ["3H"]


def test_a_card_is_played_by_dragging_it_to_the_table_but_not_by_a_slip(player):
    resume(player, LEADING).wait_for_turn()
    for slip in [(60, 0), (5, -30), (0, 40)]:
        swipe(player, player.card("queen of clubs"), *slip)
    expect(player.cards).to_have_count(13)
    swipe(player, player.card("queen of clubs"), 40, -220)
    expect(player.cards).to_have_count(12)
    player.wait_for_turn()
    assert own_cards_played(player) == ["QC"]


def test_a_double_click_and_a_held_key_play_one_card_each(player):
    resume(player, LEADING).wait_for_turn()
    player.page.evaluate("() => (window.unhurried = true)")
    player.page.mouse.click(*corner(player.card("ace of spades")), click_count=3)
    player.page.evaluate("() => (window.unhurried = false)")
    player.wait_for_turn()
    assert own_cards_played(player) == ["AS"]
    for _ in range(3):
        player.page.keyboard.down("Enter")
        player.wait_for_turn()
    assert own_cards_played(player) == ["AS", "TS"]


def test_arrow_keys_choose_a_card(player):
    resume(player, LEADING).wait_for_turn()
    for key in ("End", "ArrowLeft", "Enter"):
        player.page.keyboard.press(key)
    player.wait_for_turn()
    assert own_cards_played(player) == ["9D"]


def test_a_barred_card_says_why(player):
    resume(player, ONLY_THE_JACK_BEATS).wait_for_turn()
    assert player.names(player.playable) == ["jack of hearts"]
    for name, why in [
        ("3 of hearts", "You must beat the 8♥"),
        ("ace of spades", "You must follow suit: play hearts"),
    ]:
        player.page.touchscreen.tap(*corner(player.card(name)))
        expect(player.message).to_have_text(why)
    expect(player.cards).to_have_count(13)


def test_a_hint_gives_a_move_and_a_reason_and_undo_takes_it_back(player):
    resume(player, LEADING)
    player.button("Hint").tap()
    expect(player.message.locator(".hint")).to_contain_text(re.compile("[♠♥♣♦]"))
    player.page.keyboard.press("Enter")
    expect(player.cards).to_have_count(12)
    player.button("Undo").tap()
    expect(player.playable).to_have_count(13)
    expect(player.trick).to_have_count(0)
    marks = json.loads(player.stored("tables")[0]["save"])["marks"]
    assert [mark["kind"] for mark in marks] == ["hint", "undo"]


def test_a_forced_card_plays_itself_only_when_asked_to(player):
    resume(player, ONLY_THE_JACK_BEATS)
    player.button("Settings").tap()
    auto_play = player.page.get_by_role("switch", name="Auto-play a forced card")
    expect(auto_play).not_to_be_checked()
    expect(player.page.locator("[data-card=JH]")).to_have_count(1)
    auto_play.check()
    expect(player.page.locator("[data-card=JH]")).to_have_count(0)


def test_the_last_trick_and_the_rules_are_one_tap_away(player):
    resume(player, table_after(2, 2, 2, 2, "AS", "5S", "4S", "3S", rules="callbreak,beat=free"))
    player.button("Last trick").tap()
    sheet = player.page.get_by_role("dialog")
    expect(sheet).to_contain_text("You take the trick")
    assert player.names(sheet.get_by_role("img"))[:2] == ["You: ace of spades", "Bagh: 5 of spades"]
    player.button("Close").tap()
    player.button("Rules in force").tap()
    expect(sheet).to_contain_text("Any card of the suit will do")


@pytest.mark.parametrize(("rules", "on_the_right"), [("callbreak", True), ("spades", False)])
def test_the_next_player_sits_in_the_games_direction(player, rules, on_the_right):
    resume(player, table_after(rules=rules))
    assert (player.page.get_by_role("img", name="Bagh").bounding_box()["x"] > 180) == on_the_right


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_a_played_card_flies_at_once_unless_motion_is_reduced(new_player, server, motion, flies):
    player = resume(new_player(server.url, reduced_motion=motion), LEADING)
    animations = player.wait_for_turn().evaluate("""async (card) => {
        card.click();
        await Promise.resolve();
        return document.querySelector(".trick .bottom").getAnimations().length;
    }""")
    assert bool(animations) == flies


def test_the_score_sheet_shows_the_sum_and_the_bag_penalty(player):
    table = after_moves(table_after(1, 1, 1, 1, rules="spades,bag_limit=1"), 56)
    won = table.deal.board.won
    resume(player, table)
    rows = player.page.get_by_role("dialog").get_by_role("row")
    row = rows.filter(has_text=f"bid 1 and won {max(won)} (10 + {max(won) - 1})").first
    expect(row).to_contain_text("penalty for 1 bag: −10")
    ranked = sorted(table.match.scores, reverse=True)
    totals = [re.compile(f"^{total},".replace("-", "−")) for total in ranked]
    expect(rows.locator(".total")).to_have_text(totals)
