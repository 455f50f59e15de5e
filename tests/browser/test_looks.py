"""Every screen at every size and language: targets, overlaps, cut text, and WCAG 2.2 AA."""

from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.layout import faults_everywhere, layout_faults
from tests.browser.player import PHONE, SIZES
from tests.browser.saves import resume
from tests.table.tables import BLIND, after_moves, open_table, play_until, played

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // The test asks for 44 px itself; axe would count controls behind a sheet as too small.
  const { violations } = await axe.run({ runOnly, rules: { "target-size": { enabled: false } } });
  return violations.map((rule) => [rule.id, rule.nodes.map((node) => node.html.slice(0, 120))]);
}"""
BOXES = """(all) => all.filter((each) =>
  each.checkVisibility() && getComputedStyle(each).clipPath === "none").map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return { name: each.ariaLabel ?? (each.className || each.tagName), left, top, right, bottom };
})"""
TABLE_PARTS = (
    ".seat, .table-title h1, .table .icon-button:not(.table-message *), .table-tools button,"
    ".table-led p, .table-broken p, .scoreboard, .table-pad, .table-message > *, .table-hand, aside"
)
# A card in the trick may lie under its neighbours and a long hint, but its corner must show.
CORNERS = """(all) => all.map((each) => {
  const { left, top, width, height } = each.getBoundingClientRect();
  const [right, bottom] = [left + 0.36 * width, top + 0.55 * height];
  return { name: each.ariaLabel, left: left + 0.1 * width, top, right, bottom };
})"""

STOP_AT_A_BUBBLE = """() => {
  const wait = window.setTimeout;
  const isStopped = (ms) => ms > 0 && document.querySelector(".bubble");
  window.setTimeout = (run, ms, ...rest) => wait(() => isStopped(ms) || run(...rest), ms);
}"""

LONG_NAME = "Wwwwwwwwwwww Mmmmmmmmmmm"
PARTNERS = open_table("spades-partners", name=LONG_NAME, dealer=0)


def my_turn(table, reached):
    return play_until(table, lambda t: t.awaited.seats == (0,) and not t.reading and reached(t))


POSITIONS = {
    "bidding": my_turn(PARTNERS, lambda t: t.deal_number == 3),
    "last to play": my_turn(
        PARTNERS, lambda t: t.deal_number > 2 and len(t.deal.board.trick.cards) == 3
    ),
    "calling": open_table(),
    "going blind": played(open_table(BLIND, dealer=1), "look", 4, "look", 3),
    "holding fifteen": my_turn(
        played(open_table(BLIND, dealer=1), "blind", "look", 4, 3, "look", 3), lambda _: True
    ),
}


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


def check_screen(page):
    faults = faults_everywhere(page)
    assert not faults, "\n".join(faults)
    check_access(page)


def check_access(page):
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    for theme in ("light", "dark") if page.viewport_size == PHONE else ("light",):
        page.emulate_media(color_scheme=theme)
        page.wait_for_function(
            "(dark) => 'dark' in document.documentElement.dataset === dark", arg=theme == "dark"
        )
        assert page.evaluate(RUN_AXE) == [], theme


def table_faults(page):
    faults, size = layout_faults(page), page.viewport_size
    parts = page.locator(TABLE_PARTS).evaluate_all(BOXES)
    parts += page.locator(".table .trick .card").evaluate_all(CORNERS)
    faults += [f"{a['name']} is on {b['name']}" for a, b in combinations(parts, 2) if overlap(a, b)]
    for box in parts:
        beyond = (-box["left"], -box["top"], box["right"] - size["width"])
        if max(*beyond, box["bottom"] - size["height"]) > 0.5:
            faults.append(f"{box['name']} is off the screen")
    cards = page.locator(".table [data-card]").evaluate_all(BOXES)
    for card in cards:
        beside = [other for other in cards if abs(other["top"] - card["top"]) < 43.9]
        edges = [other["left"] for other in beside if other["left"] > card["left"]]
        shows = min([*edges, size["width"]]) - card["left"], size["height"] - card["top"]
        if min(shows) < 43.9:
            faults.append("a card shows less than 44 px")
    if page.evaluate("() => document.documentElement.scrollHeight > innerHeight"):
        faults.append("the table scrolls")
    return faults


def check_table(player):
    faults = faults_everywhere(player.page, table_faults, SIZES)
    assert not faults, "\n".join(faults)
    check_access(player.page)


@pytest.fixture
def player(new_player, server):
    return new_player(server.url)


def test_the_check_finds_each_kind_of_fault(browser):
    page = browser.new_page()
    page.set_content("""<body style="font: 16px sans-serif">
      <p style="margin: 0">Title</p><p style="margin: -14px 0 0">Detail</p>
      <p style="width: 20px; overflow: hidden">Shortened</p>
      <p style="width: 20px; overflow: hidden"><bdi>Somebody</bdi></p>
      <p style="width: 20px; overflow: auto">Scrolled</p>
      <button style="width: 44px; height: 44px; font: inherit">Overflowing</button>
      <p style="font-size: 10px">Tiny</p><button style="font: inherit">Low</button>""")
    assert set(layout_faults(page)) == {
        '"Title" overlaps "Detail"',
        '"Shortened" is cut',
        '"Overflowing" spills out',
        '"Tiny" is only 10.0 px high',
        "[Low] is too small",
    }
    page.close()


def test_nothing_at_the_table_overlaps_scrolls_or_is_too_small(player):
    page = player.page
    for table in POSITIONS.values():
        resume(player, table)
        player.button("Hint").tap()
        expect(page.locator(".table-message .hint")).to_be_visible()
        check_table(player)


def test_what_a_bot_says_is_clear_of_its_stamp_the_header_and_the_cards(player):
    page = player.page
    page.evaluate(STOP_AT_A_BUBBLE)
    resume(player, open_table("spades-partners,deals=2", seed=3))
    player.button("Bid nil").press("Enter")
    bubble = page.locator(".bubble")
    while player.playable.or_(bubble).first.wait_for() or not bubble.count():
        player.playable.evaluate_all("([card]) => card?.focus()")
        page.keyboard.press("Enter")
    assert page.locator(".stamp").count()

    def covered(page):
        layout_faults(page)  # which waits for the page to settle
        (said,) = bubble.evaluate_all(BOXES)
        parts = page.locator(".stamp b, .table-title, .table-menu").evaluate_all(BOXES)
        parts += page.locator(".table .trick .card").evaluate_all(CORNERS)
        return [part["name"] for part in parts if overlap(said, part)]

    assert faults_everywhere(page, covered, SIZES) == []


def test_every_other_screen_is_accessible_and_fits(player):
    page = player.page
    check_screen(page)
    screens = {
        "setup": "House rules",
        "help/callbreak": "Call Bridge",
        "help/spades": "Joker Spades",
        "rules/whiz,target=300/Ours": "Ours",
        "settings": "Looks",
    }
    for path, heading in screens.items():
        page.evaluate("(path) => (location.hash = `/${path}`)", path)
        page.get_by_role("heading", name=heading).wait_for()
        check_screen(page)

    resume(player, POSITIONS["last to play"])
    for sheet in ("Rules in force", "Scores", "Settings"):
        player.button(sheet).tap()
        check_screen(page)
        player.button("Close").tap()
    for table in (after_moves(PARTNERS, 56), play_until(open_table(), lambda t: t.phase == "over")):
        resume(player, table)
        expect(player.results).to_be_in_viewport(ratio=1)
        check_screen(page)


def test_the_coachs_screens_are_accessible_and_fit(new_player, server):
    player = new_player(server.url, reduced_motion="reduce")
    page = player.page
    for path, sign in [
        ("learn/spades", "Back"),
        ("daily", "Play today’s deal"),
        ("learn/spades/easy", "Skip"),
    ]:
        page.evaluate("(path) => (location.hash = `/${path}`)", path)
        player.button(sign).wait_for()
        check_screen(page)
    player.button("Hint").tap()
    player.button("More about this hint").tap()
    check_screen(page)
    player.button("Close").tap()

    resume(player, after_moves(PARTNERS, 56))
    player.button("Review").tap()
    expect(page.get_by_text("The review is complete")).to_be_attached()
    check_screen(page)
    page.get_by_role("radio", name="Move by move").check()
    player.button("Your next move").tap()
    check_screen(page)
