import json
import re
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from playwright.sync_api import expect

from hukum.game.record import from_record
from hukum.table import Player, table_record
from tests.browser.saves import resume
from tests.browser.test_looks import check_screen
from tests.table.tables import after_moves, open_table, play_until, played, step

STORES = ("records", "tables", "sheets")


def export_of(*tables):
    records = [
        {"id": table.id, "updated": 10**12, "over": True, "record": json.dumps(table_record(table))}
        for table in tables
    ]
    return {"hukum": "export", "format": 1, "records": records, "tables": [], "sheets": []}


def finished(seed, rules="callbreak,deals=1"):
    return replace(
        play_until(open_table(rules, seed=seed), lambda t: t.phase == "over"), id=f"m{seed}"
    )


def give(player, data):
    buffer = data if isinstance(data, bytes) else json.dumps(data).encode()
    file = {"name": "hukum.json", "mimeType": "application/json", "buffer": buffer}
    player.page.locator("input[type=file]").set_input_files(file)
    return expect(player.page.get_by_role("status").last)


def test_a_history_is_carried_from_one_profile_to_another(new_player, server):
    old = new_player(server.url)
    resume(old, after_moves(open_table("callbreak,deals=1"), 48)).wait_for_turn()
    old.button("Hint").tap()
    old.finish_match()
    expect(old.page.get_by_role("dialog")).to_contain_text("Your cards: about")
    old.button("Home").tap()
    old.button("Play Spades").tap()
    old.move()
    assert [each["summary"]["over"] for each in old.stored("summaries")] == [True]
    old.button("Home").tap()
    old.button("Scorekeeper").tap()
    old.button("New score sheet").tap()
    old.button("Start").tap()
    old.button("The calls are in").tap()
    old.page.evaluate("() => (location.hash = '/history')")
    expect(old.page.get_by_role("button", name="Callbreak")).to_contain_text("hints")
    with old.page.expect_download() as download:
        old.button("Export").tap()
    exported = download.value.path().read_bytes()

    new = new_player(server.url + "#/history")
    damaged = json.loads(exported)
    damaged["records"].append(export_of(finished(1))["records"][0] | {"record": "{}"})
    give(new, damaged).to_contain_text("entry 2 of “records” is damaged")
    give(new, exported[:-9]).to_contain_text("cut short")
    give(new, damaged | {"format": 2}).to_contain_text("newer version")
    assert [new.stored(name) for name in STORES] == [[], [], []]

    give(new, exported).to_contain_text("Added 3 matches and score sheets.")
    first = [new.stored(name) for name in STORES]
    give(new, exported).to_contain_text("nothing new")
    assert [new.stored(name) for name in STORES] == first
    assert first[0][0]["record"] == old.stored("records")[0]["record"]
    assert first[2] == old.stored("sheets")

    new.page.get_by_role("button", name="Callbreak").tap()
    expect(new.page.get_by_text("The review is complete")).to_be_attached()
    new.page.go_back()
    new.button("Back").tap()
    new.button("Continue").tap()
    expect(new.cards).to_have_count(13)


def test_statistics_and_a_link_that_opens_in_another_browser(new_player, server):
    options = {"permissions": ["clipboard-read", "clipboard-write"], "has_touch": False}
    player = new_player(server.url + "#/history", reduced_motion="reduce", **options)
    page, tables = player.page, [finished(seed) for seed in range(4)]
    give(player, export_of(*tables)).to_contain_text("Added 4")
    check_screen(page)
    page.get_by_role("radio", name="Statistics").check()
    won = 25 * sum(0 in table.match.winners for table in tables)
    expect(page.locator("dl")).to_contain_text(f"Matches 4 Won {won}% Strong bots: 25%")
    check_screen(page)
    page.get_by_role("radio", name="Rigged?").check()
    spades = sum(card.suit == "S" for table in tables for card in table.match.deal.dealt[0])
    expect(page.get_by_role("figure").first).to_contain_text(f"Your average is {spades / 4:g}.")
    check_screen(page)

    page.get_by_role("radio", name="Matches").check()
    page.get_by_role("button", name="Callbreak").first.click()
    expect(page.get_by_text("The review is complete")).to_be_attached()
    check_screen(page)
    player.button("Share as a link").click()
    link = page.evaluate("() => navigator.clipboard.readText()")

    friend = new_player(link).page
    expect(friend.get_by_text("The review is complete")).to_be_attached()
    theirs, ours = (each.locator("main").inner_text() for each in (friend, page))
    assert "Guest 1’s match of Callbreak" in theirs
    figures = [re.findall(r"[\d.]*\d%?", text.replace("Guest 1", "")) for text in (theirs, ours)]
    assert figures[0] == figures[1] != []
    friend.goto(link[:-20])
    expect(friend.get_by_role("alert")).to_contain_text("damaged or cut short")

    with page.expect_download() as download:
        player.button("Save the record as a file").click()
    saved = json.loads(download.value.path().read_bytes())
    assert from_record(saved).deal == next(t for t in tables if t.id == saved["id"]).match.deal
    player.button("Delete this match").click()
    expect(page.get_by_role("alert")).to_contain_text("puzzles")
    player.button("Yes, delete it").press("Enter")
    expect(page.get_by_role("button", name="Callbreak")).to_have_count(3)
    for store in ("records", "summaries"):
        assert saved["id"] not in [each["id"] for each in player.stored(store)]


def test_old_matches_are_graded_and_the_costliest_habit_leads_to_its_lesson(new_player, server):
    player = new_player(server.url + "#/history")
    page, wild = player.page, played(open_table("callbreak,deals=1"), 8)
    wild = play_until(wild, lambda table: table.phase == "over")
    give(player, export_of(*(replace(wild, id=id) for id in "abc"))).to_contain_text("Added 3")
    page.get_by_role("radio", name="Skill").check()
    expect(page.get_by_role("heading", name="Calling too high")).to_be_visible()
    expect(page.get_by_text("From your last 3 deals.")).to_be_visible()
    assert [len(each["grades"]["deals"]) for each in player.stored("summaries")] == [1, 1, 1]
    check_screen(page)
    player.button("Lesson").tap()
    expect(page).to_have_url(re.compile("learn/lesson/callbreak/bidding$"))
    expect(player.button("Try it")).to_be_visible()
    player.button("Back").tap()
    player.button("Puzzles").tap()
    expect(player.bids.first).to_be_visible()


def test_five_unaided_wins_bring_the_offer_of_a_harder_level(new_player, server):
    script = """localStorage["hukum.settings"] ??= '{"level": "beginner"}';"""
    player = new_player(server.url + "#/history", script=f"if (location.hostname) {script}")
    wins = (table for table in map(finished, count()) if 0 in table.match.winners)
    give(player, export_of(*islice(wins, 5))).to_contain_text("Added 5")
    player.page.get_by_role("radio", name="Statistics").check()
    player.page.locator(".advice").get_by_role("button", name="Casual").tap()
    player.button("Back").tap()
    expect(player.button("Play Callbreak")).to_have_accessible_description(re.compile("Casual"))


def test_a_stored_export_opens_whole_and_so_does_a_bare_record(new_player, server):
    player, stored = new_player(server.url + "#/history"), Path(__file__).parents[1] / "stored"
    give(player, (stored / "export-1.json").read_bytes()).to_contain_text("Added 3")
    player.button("Use the file’s").tap()
    give(player, (stored / "record-1.json").read_bytes()).to_contain_text("Added 1")
    give(player, (stored / "record-1.json").read_bytes()).to_contain_text("nothing new")
    page = player.page
    page.evaluate("() => (location.hash = '/score/s')")
    expect(page.locator("tfoot td b")).to_have_text(["3.1", "2", "−4", "3.1"])
    page.evaluate("() => (location.hash = '/learn/spades')")
    expect(page.locator("button.done")).to_contain_text("Your first deal")
    page.evaluate("() => (location.hash = '/play/t')")
    expect(page.get_by_role("img", name="सीता")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-four-colours", "")


def test_of_two_copies_of_a_match_the_one_further_on_is_kept(new_player, server):
    player, whole = new_player(server.url + "#/history"), finished(1)
    part = replace(after_moves(open_table("callbreak,deals=1", seed=1), 20), id=whole.id)
    for table, news in [(part, "Added 1"), (whole, "Updated 1"), (part, "nothing new")]:
        give(player, b"").to_contain_text("Nothing was imported")
        give(player, export_of(table)).to_contain_text(news)
    assert [each["over"] for each in player.stored("records")] == [True]

    other = play_until(step(part, part.match.legal_moves()[-1]).table, lambda t: t.phase == "over")
    assert other.match.deal != whole.match.deal
    for news in ("both are kept", "nothing new"):
        give(player, export_of(other)).to_contain_text(news)
        expect(player.page.get_by_role("button", name="Callbreak")).to_have_count(2)


def test_an_import_asks_for_the_settings_and_the_seat_where_it_can_be_seen(new_player, server):
    player = new_player(server.url + "#/history")
    page, report = player.page, player.page.get_by_role("status").last
    file = export_of(*map(finished, range(12))) | {"settings": {"name": "Ram", "theme": "dark"}}
    give(player, file).to_contain_text("Added 12")
    expect(page.get_by_role("button", name="Callbreak")).to_have_count(12)
    expect(report).to_be_in_viewport(ratio=1)
    expect(report).to_contain_text("differ from yours: name and theme")
    check_screen(page)
    player.button("Keep mine").tap()
    assert json.loads(page.evaluate("() => localStorage['hukum.settings']"))["name"] == ""

    friends = replace(finished(20), players=tuple(map(Player, ["Host", "Sita", "Gita", "Hari"])))
    give(player, table_record(friends)).to_contain_text("Which were you?")
    check_screen(page)
    player.button("Gita").tap()
    expect(report).to_contain_text("Added 1")
    page.evaluate("() => (location.hash = '/review/m20')")
    with page.expect_download() as download:
        player.button("Save the record as a file").tap()
    other = new_player(server.url + "#/history")
    give(other, download.value.path().read_bytes()).to_contain_text("Added 1")
    expect(other.page.get_by_role("button", name="Callbreak")).to_contain_text("Host, Sita")


def test_the_review_of_a_retry_makes_no_second_puzzle_of_a_mistake(new_player, server):
    first = play_until(step(open_table("callbreak,deals=1"), 8).table, lambda t: t.phase == "over")
    player = new_player(server.url + "#/history")
    give(player, export_of(first, replace(first, id="again-1"))).to_contain_text("Added 2")
    puzzles = []
    for id in (first.id, "again-1"):
        player.page.evaluate("(id) => (location.hash = `/review/${id}`)", id)
        expect(player.page.get_by_text("The review is complete")).to_be_attached()
        learning = player.page.evaluate("() => localStorage['hukum.learning']")
        puzzles.append(json.loads(learning)["mistakes"])
        player.page.go_back()
        expect(player.button("Export")).to_be_visible()
    assert puzzles[0] == puzzles[1] != []
