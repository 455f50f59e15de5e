"""Nothing is lost: closed tabs, two tabs, and storage that is blocked, full or damaged."""

import json

import pytest
from playwright.sync_api import expect

from hukum.table import from_save
from tests.browser.saves import resume, stored_table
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
    assert len(saved(second).deal.hands[0]) == 10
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


def test_starting_a_match_deals_afresh_and_never_loses_another(new_player, server):
    player = new_player(server.url, script="window.shuffled = true;")
    for _ in range(4):
        player.button("Play Callbreak").tap()
        player.move()
        player.wait_for_turn()
        player.page.go_back()
    expect(player.page.get_by_role("button", name="Callbreak, deal 1")).to_have_count(2)
    assert (len(player.stored("tables")), len(player.stored("records"))) == (3, 1)
    saves = [json.loads(table["save"]) for table in player.stored("tables")]
    assert len({str(save["deals"][0]["hands"]) for save in saves}) == 3


def test_matches_that_were_only_looked_at_do_not_put_a_real_one_aside(new_player, server):
    player = new_player(server.url)
    player.button("Play Callbreak").tap()
    player.move()
    for _ in range(3):
        player.wait_for_turn()
        player.page.go_back()
        player.button("Play Spades").tap()
    player.wait_for_turn()
    wait_until(lambda: player.stored("records"), "a match to be put aside")
    saves = [json.loads(table["save"])["rules"] for table in player.stored("tables")]
    assert sorted(saves) == ["callbreak", "spades", "spades"]
