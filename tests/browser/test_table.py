"""Making moves: by finger, mouse and keyboard, with hints and undo."""

import json
import re

import pytest
from playwright.sync_api import expect

from hukum.game import DECK
from tests.browser.layout import change_settings
from tests.browser.player import SIZES
from tests.browser.saves import resume
from tests.table.tables import after_moves, open_table, play_until, step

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
    player.button("Scores").tap()
    player.button("Close").evaluate("(close) => { close.click(); history.back(); }")
    player.button("Continue").tap()
    expect(player.cards).to_have_count(13)


def test_a_narrow_card_is_lifted_first_and_so_is_any_if_the_player_prefers(player):
    def lift(name, label):
        player.card(name).tap(position={"x": 20, "y": 25})
        expect(player.message).to_have_text(f"Tap the {label} again to play it")

    player.page.set_viewport_size({"width": 568, "height": 320})
    resume(player, LEADING).wait_for_turn()
    lift("ace of spades", "A♠")
    player.page.set_viewport_size(SIZES["portrait"])
    change_settings(player.page, oneTap=False)
    lift("3 of hearts", "3♥")
    expect(player.cards).to_have_count(13)
    player.card("3 of hearts").tap(position={"x": 20, "y": 25})
    expect(player.cards).to_have_count(12)
    player.wait_for_turn()
    assert own_cards_played(player) == ["3H"]


# Notes the row of every card whenever the page changes, and all that is stamped on the table.
WATCH_TABLE = """() => {
  Object.assign(window, { rows: new Set(), stamps: new Set() });
  new MutationObserver(() => {
    for (const { dataset, style } of document.querySelectorAll("[data-card]"))
      rows.add(`${dataset.card} ${style.translate.split(" ")[1]}`);
    for (const stamp of document.querySelectorAll(".stamp")) stamps.add(stamp.innerText);
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_new_player_finishes_a_deal_in_fifteen_taps_from_a_hand_that_stays_still(player):
    page = resume(player, open_table(seed=12)).page
    player.button("Call 8").tap()
    player.button("Confirm 8 tricks").tap()
    page.evaluate(WATCH_TABLE)
    for held in range(13, 1, -1):
        player.wait_for_turn()
        expect(player.cards).to_have_count(held)
        expect(page.locator("[data-pile] > *")).to_have_count(13 - held)
        expect(page.locator("[data-seat] .table-back")).to_have_count(
            3 * held - player.trick.count()
        )
        player.playable.first.tap(position={"x": 20, "y": 25})
    player.button("Next deal").wait_for()
    assert page.evaluate("() => rows.size") == 13
    assert {"Cut!", "Call made!", "Call lost!"} <= set(page.evaluate("() => [...stamps]"))


def test_a_wide_screen_has_the_scores_the_tracker_and_the_coach_beside_the_table(player):
    page = player.page
    page.set_viewport_size(SIZES["desktop"])
    partners = open_table("spades-partners")
    resume(player, play_until(partners, lambda t: t.deal_number == 2 and t.awaited.seats == (0,)))
    player.button("Hint").tap()
    beside = page.get_by_role("complementary")
    expect(beside.get_by_role("row", name=re.compile(r"^\w+ \d+% best"))).to_be_visible()
    expect(beside.get_by_role("row", name=re.compile("^Total"))).to_be_attached()
    expect(beside.locator("b.yours")).to_have_count(13)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Deal 2 · to 500 Beginner bots")
    sides = player.names(page.get_by_role("group", name="Scoreboard").get_by_role("img"))
    assert [side.split(",")[0] for side in sides] == ["Us", "Them"]
    player.button("Full screen").tap()
    player.button("Leave full screen").tap()
    expect(player.button("Full screen")).to_be_visible()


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


def test_arrow_keys_choose_a_card_even_after_a_dialog(player):
    resume(player, LEADING).wait_for_turn()
    player.button("Scores").tap()
    player.button("Close").tap()
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    for key in ("ArrowRight", "End", "ArrowLeft", "Enter"):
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
    expect(row).to_contain_text("penalty for 1 bag (−10)")
    ranked = sorted(table.match.scores, reverse=True)
    totals = [re.compile(f"^{total},".replace("-", "−")) for total in ranked]
    expect(rows.locator(".total")).to_have_text(totals)
