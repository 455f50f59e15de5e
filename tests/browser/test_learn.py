"""Lessons, puzzles and the guided deal, as a learner meets them."""

import json

from playwright.sync_api import expect

from hukum import Card
from hukum.coach import assess
from tests.browser.test_history import export_of, finished, give
from tests.coach.test_exercises import LESSONS, PUZZLES
from tests.engines import engine


def go(page, path):
    page.evaluate("(path) => (location.hash = path)", path)


def learning(page):
    return json.loads(page.evaluate("() => localStorage['hukum.learning']"))


def test_a_theme_leads_to_its_lesson_and_to_puzzles_that_explain_a_miss(new_player, server):
    player = new_player(f"{server.url}#/learn/lesson/spades/break-nil")
    page = player.page
    expect(page.get_by_role("heading", name="Break a nil")).to_be_visible()
    player.button("Try it").tap()
    lesson = next(each for each in LESSONS["spades"] if each["topic"] == "breaking")
    player.playable.and_(page.locator(f"[data-card='{lesson['answers'][0]}']")).press("Enter")
    expect(player.message).to_contain_text("That breaks")

    page.evaluate("() => (localStorage['hukum.skill.spades'] = 3)")
    go(page, "/learn/puzzles/spades/leading")
    puzzle = next(p for p in PUZZLES["spades"] if (p["topic"], p["kind"]) == ("hard", "leading"))
    answers = puzzle["answers"]
    expect(player.message).to_contain_text("Which card is best?")
    wrong = player.playable.and_(page.locator("".join(f":not([data-card='{a}'])" for a in answers)))
    wrong.first.press("Enter")
    expect(player.message).to_contain_text("Not quite: ")
    said = player.message.inner_text()
    assert "time" in said
    assert not any(Card(card).label in said for card in answers)
    wrong.first.press("Enter")
    expect(player.message).to_contain_text("Not quite. ")
    named = player.hand.locator(".named").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    assert set(named) & set(answers)
    page.locator(f"[data-card='{answers[0]}']").press("Enter")
    expect(player.message).to_contain_text("Yes!")
    assert learning(page)["attempts"] == [{"id": puzzle["id"], "unaided": False}]


def test_a_missed_mistake_says_when_it_returns_and_waits_until_then(new_player, server):
    player, table = new_player(f"{server.url}#/history"), finished(1)
    page, first_bid = player.page, (3 - table.match.deal.board.dealer) % 4
    mistake = {"match": table.id, "game": "callbreak", "deal": 1, "move": first_bid}
    give(player, export_of(table) | {"learning": {"mistakes": [mistake]}}).to_contain_text("1")
    go(page, "/learn/callbreak")
    page.get_by_role("button", name="Your mistakes 1 to solve").tap()
    player.move(bid=8)
    expect(player.message).to_contain_text("It is made only about 1% of the time")
    player.move(bid=assess(table.match.rewound_to(1, first_bid).view(0), engine()).best.move)
    expect(player.message).to_contain_text("It returns tomorrow, to solve unaided.")
    player.button("Back").tap()
    expect(page.get_by_text("1 to come, starting tomorrow.")).to_be_visible()
    expect(page.get_by_role("button", name="Your mistakes")).to_have_count(0)


def test_the_guided_deal_survives_a_reload_and_fits_in_landscape(new_player, server):
    player = new_player(f"{server.url}#/learn/spades/first", viewport={"width": 640, "height": 360})
    player.button("Deal the cards").tap()
    expect(player.message).to_contain_text("Promise how many")
    expect(player.message.locator(".hint")).to_be_in_viewport(ratio=1)
    player.move(bid=3)
    expect(player.message).to_contain_text("You start")
    assert player.message.locator(".hint").evaluate("(box) => box.scrollHeight <= box.clientHeight")
    player.move()
    expect(player.button("Go on")).to_be_in_viewport(ratio=1)
    player.page.reload()
    expect(player.cards).to_have_count(12)
    player.button("Back").tap()
    player.page.get_by_role("button", name="Your first deal").tap()
    expect(player.button("Deal the cards")).to_be_visible()
