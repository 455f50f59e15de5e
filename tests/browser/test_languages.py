import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import WATCH_FOCUS
from tests.browser.saves import resume
from tests.browser.server import HUKUM, Server
from tests.browser.test_looks import POSITIONS, check_table, table_faults
from tests.server.processes import wait_until
from tests.table.tables import open_table
from tests.test_translations import messages

SCRIPTS = {"ne": "devanagari", "hi": "devanagari", "bn": "bengali"}
FONTS = "() => [...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family)"
CACHED = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
}"""


def words(language, name):
    (text,) = messages(language)[name].elements
    return text.value


def test_a_match_is_played_and_reviewed_by_keyboard_in_nepali_offline(new_player, tmp_path):
    script = """if (location.hostname) localStorage["hukum.settings"] ??= JSON.stringify(
      { ownDigits: true, rules: { callbreak: { game: "callbreak", values: { deals: 2 } } } });"""
    with Server(HUKUM, tmp_path) as server:
        player = new_player(server.url, locale="ne-NP", script=script, has_touch=False)
        page = player.page
        expect(page.get_by_text(words("ne", "offline-ready"))).to_be_visible()
        fonts = "async () => (await (await caches.open('fonts')).keys()).length"
        wait_until(lambda: page.evaluate(fonts) == 2, "the fonts to be kept")
        kept = page.evaluate(CACHED)
        assert not [url for url in kept if "bengali" in url]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ne")
    page.wait_for_function(f"() => ({FONTS})().includes('Baloo 2 Devanagari')")

    player.tab_to(words("ne", "play-callbreak"))
    player.wait_for_turn()
    page.evaluate(WATCH_FOCUS)
    for step in range(2 * 14 - 1):
        player.wait_for_turn()
        if step % 14 == 0:
            expect(page.locator(".bids")).to_be_focused()
            page.keyboard.press("ArrowRight")
        expect(
            page.locator("[aria-disabled=false]:focus, .numbers :focus, .primary:focus")
        ).to_have_count(1)
        page.keyboard.press("Enter")
    expect(player.button(words("ne", "play-again"))).to_be_focused()
    sheet = page.get_by_role("dialog").inner_text()
    assert re.search("[०-९]", sheet)
    assert re.findall("[A-Za-z0-9]+", sheet) == []

    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_text(words("ne", "review-progress.done"))).to_be_attached()
    player.tab_to(words("ne", "review-show"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".deal-table")).to_be_visible()
    assert page.evaluate("() => lost") == 0


@pytest.mark.parametrize("language", SCRIPTS)
def test_the_language_changes_in_mid_match_and_still_fits(new_player, server, language):
    player = new_player(server.url, reduced_motion="reduce", service_workers="block")
    page, fonts = player.page, []
    page.on("request", lambda request: fonts.extend(re.findall("devanagari|bengali", request.url)))
    resume(player, POSITIONS["bidding"])
    player.button("Settings").tap()
    assert fonts == []
    page.locator(f"label:has([lang={language}])").tap()
    player.button(words(language, "close")).tap()
    player.button(words(language, "hint")).tap()
    expect(page.locator(".table-message .hint")).to_contain_text(re.compile("[\u0900-\u09ff]"))
    page.evaluate("() => document.fonts.ready")
    assert set(fonts) == {SCRIPTS[language]}
    assert table_faults(page) == []


def test_moves_are_announced_and_keys_read_the_table_out(new_player, server):
    player = new_player(server.url)
    page, table = player.page, open_table(dealer=3)
    resume(player, table).move(bid=3)
    player.move()
    log = page.get_by_role("log").locator("p")
    expect(log.first).to_have_text("You: call 3")
    expect(log.nth(4)).to_have_text(re.compile(r"^You: \w+ of \w+$"))
    expect(log.nth(7)).to_have_text(re.compile(r"^Habre: \w+ of \w+$"))
    player.wait_for_turn().focus()

    read = page.locator("[aria-live=assertive]")
    for key, pattern in {
        "h": r"^(No )?spades.*; (No )?hearts.*; (No )?clubs.*; (No )?diamonds",
        "2": r"^(No hearts|hearts: [\w, ]+)$",
        "w": r"^You: called 3, won \d; Bagh: called",
        "s": r"^You: 0; Bagh: 0",
        "t": r"No card has been played|: \w+ of ",
    }.items():
        page.keyboard.press(key)
        expect(read).to_have_text(re.compile(pattern))


def test_the_turn_is_felt_unless_vibration_is_off(new_player, server):
    script = "window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern);"
    player = new_player(server.url, script=script)
    resume(player, open_table(dealer=3)).move()
    player.wait_for_turn()
    player.page.wait_for_function("() => felt.length")
    player.button("Settings").tap()
    player.page.get_by_role("switch", name="Vibration").uncheck()
    player.button("Close").tap()
    player.page.evaluate("() => (felt.length = 0)")
    player.move()
    player.wait_for_turn()
    assert player.page.evaluate("() => felt") == []


def test_large_left_handed_cards_fit_and_a_zoomed_table_scrolls(new_player, server):
    script = """if (location.hostname) localStorage["hukum.settings"] ??= JSON.stringify(
      { largeCards: true, leftHanded: true, fourColours: true });"""
    player = new_player(server.url, script=script, reduced_motion="reduce")
    page = player.page
    resume(player, POSITIONS["last to play"]).wait_for_turn()
    check_table(player)
    assert player.button("Hint").bounding_box()["x"] < 20
    assert player.cards.first.bounding_box()["width"] > 75
    fills = "(all) => new Set(all.map((card) => getComputedStyle(card).fill)).size"
    assert player.hand.locator("svg").evaluate_all(fills) == 4

    page.set_viewport_size({"width": 180, "height": 320})
    held = player.cards.count()
    player.playable.last.click()
    expect(player.cards).to_have_count(held - 1)


def test_a_plain_page_of_rules_reads_without_script_and_starts_a_match(new_player, server):
    address = server.url + "how-to-play/ne/callbreak.html"
    reader = new_player(address, java_script_enabled=False)
    expect(reader.page.get_by_role("heading", level=1)).to_contain_text("कल ब्रेक कसरी खेल्ने")
    page = new_player(address).page
    page.get_by_role("link", name="कल ब्रेक खेल्नुस्").tap()
    expect(page.locator("html[lang=ne] .hand [data-card]")).to_have_count(13)
    page.go_back()
    expect(page).to_have_url(address)
