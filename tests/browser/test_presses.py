"""One press does one thing. Each tap and key states its own time, so no test depends on speed."""

import json
import time

from playwright.sync_api import expect

from tests.browser.saves import resume
from tests.browser.test_table import BIDDING, table_after
from tests.table.tables import after_moves


class Hurried:
    """A hand whose presses come 150 ms apart, however long the page takes between them."""

    def __init__(self, player):
        self.devtools = player.page.context.new_cdp_session(player.page)
        self.time = time.time()

    def send(self, method, **event):
        self.time += 0.075
        self.devtools.send(f"Input.{method}", event | {"timestamp": self.time})

    def tap(self, spot):
        """As in Safari, which gives every tap a count of one."""
        for kind in ("mousePressed", "mouseReleased"):
            self.send("dispatchMouseEvent", type=kind, **spot, button="left", clickCount=1)

    def enter(self):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13}
        self.send("dispatchKeyEvent", type="keyDown", text="\r", **key)
        self.send("dispatchKeyEvent", type="keyUp", **key)


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def stop_the_clock(page):
    """From now on no time seems to pass, until `delete performance.now`."""
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")


def test_the_second_half_of_a_double_tap_spares_what_was_beneath(new_player, server):
    player = resume(new_player(server.url), after_moves(table_after(2, 2, 2, 2), 56))
    # Whatever the layout, Next deal covers Hint.
    spot = middle(player.page.locator(".table-tools .hint"))
    player.button("Next deal").evaluate(
        "(it, { x, y }) => (it.style = `position: fixed; left: ${x - 20}px; top: ${y - 20}px`)",
        spot,
    )
    hand = Hurried(player)
    hand.tap(spot)
    player.bids.first.wait_for()
    hand.tap(spot)
    hand.tap(middle(player.button("Call 3")))
    player.button("Confirm 3 tricks").press("Enter")
    player.playable.first.wait_for()
    assert json.loads(player.stored("tables")[0]["save"])["marks"] == []

    resume(player, BIDDING)
    player.button("Settings").click()
    spot, hand = middle(player.button("End this match")), Hurried(player)
    hand.tap(spot)
    hand.tap(spot)
    player.button("Cancel").click()
    assert len(player.stored("tables")) == 1


def test_drumming_on_enter_stops_at_the_result_of_the_match(new_player, server):
    last_choice = after_moves(table_after(2, 2, 2, 2, rules="callbreak,deals=1"), 48)
    player = resume(new_player(server.url), last_choice)
    player.wait_for_turn()
    address = player.page.url
    stop_the_clock(player.page)
    player.page.keyboard.press("Enter")
    player.button("Play again").wait_for()
    player.page.keyboard.press("Enter")
    assert player.page.url == address
    player.page.evaluate("() => delete performance.now")
    expect(player.button("Play again")).to_be_focused()


def test_a_second_enter_on_hint_or_undo_plays_no_card(new_player, server):
    player = resume(new_player(server.url), table_after(2, 2, 2, 2))
    page, hand = player.page, Hurried(player)
    player.wait_for_turn()
    for tool, sign in [("Hint", ".hinted"), ("Undo", "[data-card] >> nth=12")]:
        player.button(tool).focus()
        stop_the_clock(page)
        hand.time = time.time()
        hand.enter()
        page.locator(sign).wait_for()
        expect(player.hand).to_be_focused()
        hand.enter()
        expect(player.playable).to_have_count(13)
        page.evaluate("() => delete performance.now")
        expect(player.hand.locator(":focus")).to_have_count(1)
        page.keyboard.press("Enter")
        expect(player.cards).to_have_count(12)
        player.wait_for_turn()


def test_the_scorekeeper_takes_one_step_for_each_press_but_counts_every_tap(new_player, server):
    player = new_player(server.url + "#/score/new")
    page = player.page
    # While this holds the store, Start stays on screen for the second click.
    player.button("Start").wait_for()
    page.evaluate(HOLD_SHEETS)
    player.button("Start").dblclick()
    page.evaluate("() => (window.released = true)")

    spot, hand = middle(player.button("Player 2’s call: more")), Hurried(player)
    assert len(player.stored("sheets")) == 1
    for _ in range(3):
        hand.tap(spot)
    expect(page.get_by_role("group", name="Player 2’s call")).to_contain_text("5")

    player.button("The calls are in").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    expect(player.button("Score the deal")).to_be_focused()
    stop_the_clock(page)
    hand = Hurried(player)
    hand.enter()
    player.button("The calls are in").wait_for()
    # On a slow phone, the calls are checked only between the two presses.
    page.evaluate(HOLD_WORKER)
    hand.tap(middle(player.button("Player 2’s call: more")))
    player.button("The calls are in").focus()
    hand.enter()
    page.evaluate("() => window.releaseWorker()")
    player.button("Score the deal").wait_for()
    hand.enter()
    page.evaluate("() => delete performance.now")
    expect(player.button("Score the deal")).to_be_focused()
    expect(page.get_by_role("button", name="Correct deal")).to_have_count(1)


HOLD_SHEETS = """() => new Promise((resolve) => {
  indexedDB.open("hukum").onsuccess = ({ target }) => {
    const sheets = target.result.transaction("sheets", "readwrite").objectStore("sheets");
    const hold = () => window.released || (sheets.count().onsuccess = hold);
    hold();
    resolve();
  };
})"""

HOLD_WORKER = """() => {
  const [post, held] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (...message) { held.push([this, message]); };
  window.releaseWorker = () => {
    Worker.prototype.postMessage = post;
    for (const [worker, message] of held) post.apply(worker, message);
  };
}"""
