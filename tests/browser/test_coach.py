import json
import re

from playwright.sync_api import expect

from hukum import Card, Match, Rules
from hukum.coach import advise
from hukum.coach.claim import find_claim
from hukum.table import Options, Player, Table, bot_player
from tests.browser.saves import resume
from tests.browser.server import HUKUM, Server
from tests.browser.test_history import export_of, finished, give
from tests.coach.test_exercises import EXERCISES
from tests.engines import engine, well_played
from tests.table.tables import after_moves, open_table

AIDS = """if (location.hostname)
  localStorage["hukum.settings"] ??= JSON.stringify({ tracker: true, warn: true });"""


def table_at(match):
    players = [Player(""), *(bot_player(seat, "strong") for seat in (1, 2, 3))]
    return Table.open("t", match, players, Options(undo=True, hints=True), 0).table


def play_hinted(player):
    """Follows the guide or the hint. False at the end of the deal."""
    step = player.page.locator(".hinted, .picked, .table-message .primary, [role=dialog] .primary")
    step.first.wait_for()
    if player.page.get_by_role("dialog").count():
        return False
    step.first.press("Enter")
    return True


def test_offline_through_a_lesson_a_hint_a_review_and_a_retry(new_player, tmp_path):
    with Server(HUKUM, tmp_path) as server:
        player = new_player(server.url)
        player.wait_until_offline_ready()
    page = player.page
    page.reload()

    player.button("Learn").tap()
    page.get_by_role("button", name="Your first deal").tap()
    player.button("Deal the cards").tap()
    expect(player.message).to_contain_text("Promise how many")
    while play_hinted(player):
        pass
    expect(page.get_by_role("dialog", name="First deal done")).to_contain_text(
        "You kept your promise"
    )
    player.button("Lessons").tap()

    lesson = next(each for each in EXERCISES["callbreak"] if each["topic"] == "sure-tricks")
    page.get_by_role("button", name="Count your sure tricks 0 of 3").tap()
    player.button("Try it").tap()
    player.button("Call 8").press("Enter")
    expect(player.message).to_contain_text("Not quite: 8 costs")
    player.button(f"Call {lesson['answers'][0]}").press("Enter")
    expect(player.message).to_contain_text("Yes!")
    player.button("Back").tap()
    expect(page.get_by_role("button", name="Count your sure tricks 1 of 3")).to_be_visible()

    match = Match.new(Rules.parse("callbreak"), seed=5, dealer=3)
    advice = advise(match.view(0), engine())
    resume(player, table_at(match))
    player.button("Hint").tap()
    expect(player.message).to_contain_text(f"Call {advice.move}: ")
    expect(player.message).to_contain_text(f"Call {advice.move}: you")
    player.button("More about this hint").tap()
    expect(page.get_by_role("row", name=re.compile(rf"^{advice.move} \d+% best"))).to_be_visible()
    player.button("Close").tap()
    player.move(bid=8)
    player.finish_deal()

    player.button("Review").tap()
    expect(page.get_by_text("The review is complete")).to_be_attached()
    worst = page.get_by_role("article").first
    expect(worst).to_contain_text(f"You called 8. Better: {advice.move}.")
    worst.get_by_role("button", name="Show").tap()
    expect(page.locator(".deal-table")).to_be_visible()
    page.go_back()
    worst.get_by_role("button", name="Show").tap()
    player.button("Your next move").tap()
    expect(page.get_by_role("article")).to_contain_text("Deal 1, trick 1")
    face_down = page.get_by_role("img", name="cards face down")
    expect(face_down).to_have_count(0)
    page.get_by_role("switch", name="Show all hands").uncheck()
    expect(face_down).to_have_count(3)
    player.button("One move on").tap()
    player.button("Why?").tap()
    expect(page.get_by_role("blockquote")).to_contain_text("Advice to Bagh")
    expect(face_down).to_have_count(2)
    player.button("8: Blunder").tap()
    player.button("Retry").tap()

    expect(player.cards).to_have_count(13)
    player.move(bid=advice.move)
    player.finish_deal()
    expect(page.get_by_role("dialog")).to_contain_text(
        re.compile(r"First time\s*−8\s*Expert\s*[+−]\d")
    )
    tables = {table["id"][:6]: json.loads(table["save"]) for table in player.stored("tables")}
    assert tables["again-"]["deals"][0]["hands"] == tables["t"]["deals"][0]["hands"]

    player.button("Back to the review").tap()
    page.get_by_role("button", name="Replay").tap()
    player.wait_for_turn()
    assert player.cards.evaluate_all("(all) => all.map((c) => c.dataset.card).sort()") == sorted(
        match.deal.dealt[0]
    )
    page.go_back()
    expect(page.get_by_role("heading", name="Review", exact=True)).to_be_visible()
    page.go_back()
    expect(player.button("Next deal")).to_be_visible()

    page.evaluate("() => (location.hash = '/learn/callbreak/mistakes')")
    expect(page.get_by_role("heading", name="Your mistakes")).to_be_visible()
    player.button("Hint").tap()
    play_hinted(player)
    expect(player.message).to_contain_text("Yes!")


def test_the_warning_the_tracker_and_a_claim(new_player, server):
    player = new_player(server.url, script=AIDS)
    page = player.page
    resume(player, table_at(Match.new(Rules.parse("spades"), seed=5, dealer=3)))
    player.button("Bid 13").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Bidding 13 looks like a blunder")
    player.button("Think again").tap()
    player.button("Bid 11").press("Enter")
    player.button("Show me why").tap()
    expect(player.message).to_contain_text(re.compile(r"Why not 11\?.*one of 11 only", re.S))
    player.button("Bid 10").tap()
    expect(player.message).to_contain_text(re.compile(r"Why not 10\?.*one of 10 only", re.S))
    player.button("Bid 12").press("Enter")
    player.button("Play it anyway").tap()
    expect(page.get_by_role("img", name=re.compile("^You, .*bid 12"))).to_be_visible()

    endings = (well_played("callbreak", seed, 44) for seed in range(1000))
    match = next(m for m in endings if (c := find_claim(m.view(0))) and c.ours)
    resume(player, table_at(match))
    expect(player.hand.locator("i.top")).to_have_count(3)
    player.button("Cards").tap()
    expect(page.locator("dialog b.gone")).to_have_count(40)
    player.button("Close").tap()
    player.button("Claim").tap()
    expect(page.get_by_role("dialog")).to_contain_text(f"won {match.deal.board.won[0] + 3}")
    expect(player.results).to_be_visible()

    endings = (well_played("callbreak", seed, moves) for seed in range(1000) for moves in (49, 50))
    match = next(m for m in endings if (c := find_claim(m.view(0))) and not c.ours)
    resume(player, table_at(match))
    expect(player.message).to_contain_text("You cannot win another trick")
    player.button("Claim").tap()
    expect(page.get_by_role("row", name=re.compile("^You"))).to_contain_text(
        re.compile(rf"won {match.deal.board.won[0]}\b")
    )


def test_any_other_card_under_a_hint_is_answered_and_can_still_be_played(new_player, server):
    player = new_player(server.url, script=AIDS.replace("tracker: true, warn", "oneTap"))
    page = player.page
    leads = (well_played("callbreak", seed, 4) for seed in range(100))
    resume(player, table_at(next(match for match in leads if match.turn == 0)))
    player.button("Hint").tap()
    expect(player.hand.locator("[data-note]").first).to_have_accessible_name(re.compile("^costs"))

    def is_answered(card):
        expect(player.message).to_contain_text(f"Why not the {Card(card).label}?")
        expect(player.message).not_to_contain_text("…")

    expect(player.hand.locator(".hinted")).to_be_focused()
    page.keyboard.press("ArrowRight")
    is_answered(page.locator(":focus").get_attribute("data-card"))
    player.button("More about this hint").tap()
    page.get_by_role("dialog").get_by_role("button", name="Why not").last.tap()
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text(re.compile("[♠♥♣♦]"))
    player.button("Close").tap()

    card = player.hand.locator(".playable:not(.hinted)").last.get_attribute("data-card")
    other = player.hand.locator(f"[data-card='{card}']")
    other.tap()
    is_answered(card)
    other.tap()
    expect(other).to_be_hidden()


def test_a_shared_review_names_its_player_and_back_finds_the_place_in_history(new_player, server):
    permissions = ["clipboard-read", "clipboard-write"]
    player = new_player(server.url + "#/history", permissions=permissions)
    page = player.page
    matches = [finished(seed, "callbreak,deals=1") for seed in range(15)]
    give(player, export_of(*matches)).to_contain_text("Added")
    row = page.get_by_role("button", name="Callbreak").nth(12)
    row.scroll_into_view_if_needed()
    place = row.bounding_box()["y"]
    assert page.evaluate("() => scrollY") > 0
    row.tap()
    page.get_by_role("button", name="link").tap()
    link = page.evaluate("() => navigator.clipboard.readText()")
    player.button("Back").tap()
    page.wait_for_function(
        "([row, y]) => Math.abs(row.getBoundingClientRect().y - y) < 2",
        arg=[row.element_handle(), place],
    )

    page.goto(link)
    expect(page.get_by_role("heading", name=re.compile("’s match of Callbreak"))).to_be_visible()
    expect(page.get_by_text(re.compile(" wins$|win is shared"))).to_be_visible()
    expect(page.get_by_text("The review is complete")).to_be_attached()
    assert not re.search("You (called|played|scored|win)|cost you", page.inner_text("main"))


def test_the_daily_deal_is_scored_once_and_shared_without_its_cards(new_player, server):
    permissions = ["clipboard-read", "clipboard-write"]
    player = new_player(server.url + "#/daily", permissions=permissions, has_touch=False)
    page = player.page
    page.get_by_role("button", name="Play today’s deal").first.click()
    player.move(bid=8)
    expect(player.button("Hint")).to_be_hidden()
    player.button("Home").click()
    player.button("Daily deal").click()
    player.button("Continue").click()
    player.finish_deal()
    player.button("See the result").click()
    player.button("Copy").click()
    words, squares, link = page.evaluate("() => navigator.clipboard.readText()").split("\n")
    assert re.fullmatch(r"Hukum daily Callbreak, \w+ \d+, \d{4}: [\w !.]+", words)
    assert set(squares) <= set("🟩🟨🟧🟥")
    assert link == server.url + "#/daily"
    page.reload()
    expect(page.get_by_role("row", name=re.compile("^You called 8"))).to_be_visible()
    expect(page.get_by_role("button", name="Play today’s deal")).to_have_count(1)


def test_a_review_that_opens_at_a_card_draws_the_hands_with_motion_on(new_player, server):
    player = new_player(server.url, reduced_motion="no-preference")
    resume(player, after_moves(open_table("callbreak", seed=12, dealer=0), 56)).wait_for_turn()
    player.button("Review").press("Enter")
    slips = player.page.get_by_role("article").filter(has_text="You played the")
    slips.first.get_by_role("button", name="Show").press("Enter")
    expect(player.page.locator(".held [data-card]").first).to_be_visible()
