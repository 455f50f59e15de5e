"""Every screen at every size and language: targets, overlaps, cut text, and WCAG 2.2 AA."""

from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.layout import faults_everywhere, layout_faults
from tests.browser.player import PHONE
from tests.browser.saves import resume
from tests.table.tables import BLIND, after_moves, open_table, play_until, played

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // The test asks for 44 px itself; axe would count controls behind a sheet as too small.
  const { violations } = await axe.run({ runOnly, rules: { "target-size": { enabled: false } } });
  return violations.map((rule) => [rule.id, rule.nodes.map((node) => node.html.slice(0, 120))]);
}"""
BOXES = """(all) => all.filter((each) => each.checkVisibility()).map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return { name: each.ariaLabel ?? each.className, left, top, right, bottom };
})"""
TABLE_PARTS = (
    ".seat, .table-title, .table-menu button, .table-tools button, .table-led p, .table-broken p,"
    ".table-pad, .trick .card, .table-message > *, .hand"
)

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


def check_table(player):
    page, size = player.page, player.page.viewport_size
    boxes = page.locator(TABLE_PARTS).evaluate_all(BOXES)
    assert [(a, b) for a, b in combinations(boxes, 2) if overlap(a, b)] == []
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= size["width"], box
        assert 0 <= box["top"] < box["bottom"] <= size["height"], box
    assert page.evaluate("() => document.documentElement.scrollHeight <= innerHeight")
    for a, b in combinations(player.cards.evaluate_all(BOXES), 2):
        assert max(abs(a["left"] - b["left"]), abs(a["top"] - b["top"])) >= 43.9
    check_access(page)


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
