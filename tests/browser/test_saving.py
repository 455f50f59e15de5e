"""Nothing is lost: closed tabs, two tabs, and storage that is blocked, full or damaged."""

import json

import pytest
from playwright.sync_api import expect

from hukum.table import from_save
from tests.browser.saves import resume, stored_table
from tests.browser.test_looks import check_screen
from tests.server.processes import wait_until
from tests.table.tables import after_moves, open_table

UNDER_WAY = after_moves(open_table(), 4)

BLOCKED = """for (const name of ["indexedDB", "localStorage"]) {
  const get = () => { throw new DOMException("denied", "SecurityError"); };
  Object.defineProperty(window, name, { get });
}"""
FULL_ON_DEMAND = """{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...all) {
    if (window.full) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, all);
  };
}"""
NO_WORD_BETWEEN_TABS = "BroadcastChannel.prototype.postMessage = () => {};"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
)
# The table draws each move after a pause, and the host does not wait for it.
STOP_THE_TABLE_AT_A_MOVE = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message[1].includes('"op":"command"')) window.setTimeout = () => 0;
    post.call(this, message);
  };
}"""
LATE_EVENING = """window.Date = class extends Date {
  constructor(...given) {
    super(...(given.length ? given : [Date.UTC(2027, 0, 31, 23 + (window.hoursLater ?? 0))]));
  }
  static now = () => +new Date();
};"""
LEARNING = "() => localStorage['hukum.learning']"


def saved(player):
    (table,) = player.stored("tables")
    return from_save(json.loads(table["save"]))


def test_a_match_is_drawn_and_a_move_kept_before_python_has_started(new_player, server, faults):
    watch = "Object(navigator.storage).persist = async () => (window.askedToKeep = true);"
    first = new_player(server.url, script=watch, service_workers="block")
    first.button("Play Spades").tap()
    for _ in range(3):
        first.move()
    first.wait_for_turn()
    hand = first.names(first.cards)
    assert first.page.evaluate("() => window.askedToKeep")

    held = []
    first.page.context.route("**/hukum-*.zip", lambda route: held.append(route))
    second = new_player(server.url, beside=first)
    first.page.close()
    second.button("Continue").tap()
    second.wait_for_turn()
    assert second.names(second.cards) == hand
    second.move()
    assert len(saved(second).deal.hands[0]) == 11
    while not held:
        second.page.wait_for_timeout(50)
    held.pop().abort()
    second.page.context.unroute("**/hukum-*.zip")
    second.page.reload()
    expect(second.cards).to_have_count(10)
    wait_until(lambda: len(saved(second).deal.hands[0]) == 10, "the move to be stored")
    faults[:] = [fault for fault in faults if "Python stopped" not in fault]


def test_a_second_tab_follows_the_first_and_can_take_over(new_player, server):
    one = resume(new_player(server.url), UNDER_WAY)
    two = new_player(one.page.url, beside=one)
    for mover, other, left in [(one, two, 12), (two, one, 11)]:
        other.wait_for_turn()
        mover.move()
        expect(other.cards).to_have_count(left)
    one.wait_for_turn()
    assert len(saved(one).deal.hands[0]) == 11


def test_a_move_from_a_tab_that_has_fallen_behind_is_dropped(new_player, server):
    one = resume(new_player(server.url, script=NO_WORD_BETWEEN_TABS), UNDER_WAY)
    two = new_player(one.page.url, beside=one)
    two.button("Hint").tap()
    expect(two.message.locator(".hint")).to_be_visible()
    one.move()
    one.wait_for_turn()
    before = one.stored("tables")

    two.playable.last.press("Enter")
    two.wait_for_turn()
    assert two.names(two.cards) == one.names(one.cards)
    assert two.stored("tables") == before


def test_with_storage_blocked_it_plays_on_and_says_so(new_player, server):
    player = new_player(server.url, script=BLOCKED)
    expect(player.page.get_by_text("Not saving")).to_be_visible()
    player.button("Play Callbreak").tap()
    for _ in range(3):
        player.move()
    expect(player.page.get_by_text("Not saving")).to_be_visible()
    player.button("Home").tap()
    player.button("Continue").tap()
    expect(player.cards).to_have_count(11)


def test_with_storage_full_it_plays_on_and_saves_again_when_it_can(new_player, server):
    player = resume(new_player(server.url, script=FULL_ON_DEMAND), UNDER_WAY)
    for full in (True, False):
        player.page.evaluate("(full) => (window.full = full)", full)
        player.move()
        player.wait_for_turn()
        expect(player.page.get_by_text("Not saving")).to_be_visible(visible=full)
    assert len(saved(player).deal.hands[0]) == 11


@pytest.mark.parametrize(
    "damage", [{"save": '{"format": 2}'}, {"save": "\x00garbage", "update": "{}"}]
)
def test_a_save_that_cannot_be_read_is_kept_aside(new_player, server, damage):
    player = resume(new_player(server.url), UNDER_WAY, **damage)
    expect(player.page.get_by_text("It has been kept aside")).to_be_visible()
    player.button("Home").tap()
    player.button("Play Callbreak").tap()
    player.move()
    assert player.stored("unreadable") == [stored_table(UNDER_WAY, **damage)]


def test_a_match_is_given_up_only_when_asked_twice_and_its_record_stays(new_player, server):
    player = resume(new_player(server.url, has_touch=False), UNDER_WAY)
    player.button("Settings").click()
    player.button("End this match").dblclick()
    expect(player.page.get_by_role("alert")).to_contain_text("You will not be able to go on")
    player.button("Cancel").click()
    expect(player.button("End this match")).to_be_focused()
    player.button("Close").click()
    player.move()
    player.button("Settings").click()
    player.button("End this match").click()
    player.button("Yes, end it").press("Enter")
    player.button("Play Callbreak").wait_for()
    (kept,) = player.stored("records")
    assert (player.stored("tables"), kept["over"]) == ([], False)
    assert len(from_save(json.loads(kept["record"])).deal.hands[0]) == 12


def test_starting_a_match_deals_afresh_and_ends_no_other(new_player, server):
    player = new_player(server.url, script="window.shuffled = true;", user_agent=IPHONE)
    page, warning = player.page, player.page.get_by_text("may erase your games")
    expect(player.button("Play Callbreak")).to_be_visible()
    expect(warning).to_be_hidden()
    for _ in range(4):
        player.button("Play Callbreak").tap()
        player.move()
        player.wait_for_turn()
        page.go_back()
    saves = [json.loads(table["save"]) for table in player.stored("tables")]
    assert len({str(save["deals"][0]["hands"]) for save in saves}) == 4

    player.button("Why?").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    page.reload()
    player.button("See all 4").tap()
    expect(warning).to_be_hidden()
    check_screen(page)
    player.button("End this match").tap()
    player.button("Yes, end it").press("Enter")
    expect(page.get_by_role("listitem")).to_have_count(3)
    assert (len(player.stored("tables")), len(player.stored("records"))) == (3, 1)


def test_a_result_that_was_never_shown_waits_at_home(new_player, server):
    player = new_player(server.url, script=STOP_THE_TABLE_AT_A_MOVE)
    resume(player, after_moves(open_table("callbreak,deals=1"), 52))
    wait_until(lambda: player.stored("records"), "the match to end")
    later = new_player(server.url, beside=player)
    player.page.close()
    later.button("See the result").tap()
    expect(later.button("Play again")).to_be_visible()
    wait_until(lambda: not later.stored("tables")[0]["unseen"], "the result to be noted")
    later.button("Home").tap()
    expect(later.button("Play Callbreak")).to_be_visible()
    expect(later.button("See the result")).to_be_hidden()


def test_the_daily_deal_is_one_try_and_counts_for_the_day_it_began(new_player, server):
    one = new_player(server.url + "#/daily", script=LATE_EVENING, timezone_id="UTC")
    two = new_player(one.page.url, beside=one)
    two.button("Play today’s deal").wait_for()
    one.button("Play today’s deal").tap()
    one.move()
    one.wait_for_turn()
    two.page.get_by_role("region", name="Spades").get_by_role("button").tap()
    two.wait_for_turn()
    expect(two.bids).to_have_count(0)
    two.page.close()

    page = one.page
    page.evaluate("() => (window.hoursLater = 2)")
    one.finish_deal()
    (record,) = one.stored("records")
    page.evaluate("(id) => (location.hash = `/review/${id}`)", record["id"])
    one.button("Delete this match").tap()
    one.button("Yes, delete it").press("Enter")
    page.get_by_role("heading", name="History").wait_for()
    page.evaluate("() => (window.hoursLater = 0, location.hash = '/daily')")
    expect(page.get_by_text("Your streak: 1 day.")).to_be_visible()
    expect(page.get_by_role("button", name="Play today’s deal")).to_have_count(1)
    page.evaluate("() => (window.hoursLater = 2, dispatchEvent(new Event('focus')))")
    expect(page.get_by_role("button", name="Play today’s deal")).to_have_count(2)
    wait_until(lambda: '"result"' in page.evaluate(LEARNING), "the deal to be scored")
    assert list(json.loads(page.evaluate(LEARNING))["daily"]) == ["2027-01-31 spades"]
    expect(page.get_by_role("region", name="Spades, January 31")).to_contain_text("bid 3")
