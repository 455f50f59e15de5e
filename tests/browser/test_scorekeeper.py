import re

from playwright.sync_api import expect

from tests.browser.server import HUKUM, Server
from tests.browser.test_looks import check_screen
from tests.game.test_sheet import CLEAN
from tests.server.processes import wait_until


def totals(page):
    return expect(page.locator("tfoot td b"))


def test_a_sheet_is_kept_corrected_and_shared_offline(new_player, tmp_path):
    with Server(HUKUM, tmp_path) as server:
        player = new_player(server.url, reduced_motion="reduce")
        player.wait_until_offline_ready()
    page = player.page
    page.reload()
    player.button("Scorekeeper").tap()
    player.button("New score sheet").tap()
    for seat, name in enumerate(["Sita", "=1+1", "Gita", "sita"], start=1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    expect(player.button("Start")).to_be_disabled()
    page.get_by_role("textbox", name="Player 4").fill("Hari")
    check_screen(page)
    player.button("Start").tap()

    expect(page.get_by_text("Sita deals, and =1+1 calls first.")).to_be_visible()
    player.button("Gita’s call: more").tap()
    player.button("The calls are in").tap()
    page.reload()
    expect(page.get_by_role("group", name="Sita’s tricks")).to_contain_text("the rest 6")
    player.button("Sita’s tricks: less").tap()
    expect(page.get_by_role("group", name="Hari’s tricks")).to_contain_text("the rest 3")
    player.button("Score the deal").tap()
    totals(page).to_have_text(["2.3", "2", "3", "2.1"])
    expect(page.get_by_text("=1+1 deals, and Gita calls first.")).to_be_visible()
    player.button("The calls are in").tap()
    player.button("Score the deal").press("Enter")
    totals(page).to_have_text(["4.3", "4.5", "5", "4.1"])
    check_screen(page)

    player.button("Correct deal 1").tap()
    player.button("Gita’s tricks: less").tap()
    expect(page.get_by_text("That makes 12 tricks, not 13.")).to_be_visible()
    expect(player.button("Save")).to_be_disabled()
    player.button("Hari’s tricks: more").tap()
    player.button("Save").tap()
    totals(page).to_have_text(["4.3", "4.5", "−1", "4.2"])

    player.button("Change the game or rules").tap()
    player.button("Change").tap()
    for _ in range(2):
        player.button("Lowest call: more").tap()
    player.button("Save").tap()
    expect(page.get_by_role("alert")).to_contain_text("Deal 1 has a call that these rules")
    page.get_by_role("radio", name="Spades", exact=False).first.check()
    check_screen(page)
    player.button("Save").tap()
    totals(page).to_have_text(["43", "−5", "−10", "42"])
    expect(page.locator(".totals").get_by_role("img").first).to_have_accessible_name(
        "holding 3 of 5 bags"
    )
    expect(page.get_by_role("img", name="penalty for 5 bags: −50")).to_have_count(1)

    player.button("Change names").tap()
    page.get_by_role("radio", name="Hari").check()
    player.button("Save").tap()
    expect(page.get_by_text("=1+1 deals, and Gita bids first.")).to_be_visible()

    with page.expect_download() as picture:
        player.button("Picture").tap()
    assert picture.value.path().read_bytes().startswith(b"\x89PNG")
    with page.expect_download() as csv:
        player.button("CSV file").tap()
    assert "1,'=1+1,2,2" in csv.value.path().read_text("utf-8")

    player.button("Back").tap()
    player.button("New score sheet").tap()
    file = {"name": "s.csv", "mimeType": "text/csv", "buffer": CLEAN.encode("utf-16")}
    page.get_by_role("radio", name="Callbreak", exact=False).first.check()
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("Row 3: “call” must be")
    page.get_by_role("radio", name="Spades", exact=False).first.check()
    page.locator("input[type=file]").set_input_files(file)
    totals(page).to_have_text(["82", "70", "−30", "−4"])
    page.go_back()
    expect(page.get_by_role("button", name="2 deals")).to_have_count(2)

    page.get_by_role("button", name="2 deals").first.tap()
    player.button("Correct deal 2").tap()
    for name in ("Remove this deal", "Yes, remove it", "Delete this sheet"):
        player.button(name).press("Enter")
    expect(page.get_by_role("button", name="Correct deal")).to_have_count(1)
    player.button("Yes, delete it").press("Enter")
    expect(page.get_by_role("button", name="Sita")).to_have_count(1)


def test_a_tab_that_has_fallen_behind_takes_up_the_others_calls(new_player, server):
    first = new_player(server.url + "#/score/new")
    first.button("Start").tap()
    first.button("The calls are in").wait_for()
    second = new_player(first.page.url, beside=first)
    second.button("Player 2’s call: more").tap()
    second.button("The calls are in").tap()
    wait_until(lambda: second.stored("sheets")[0]["calls"], "the calls to be stored")
    first.page.locator(".buttons .primary").tap()
    expect(first.page.locator("main")).to_contain_text(re.compile("called 3|3/3"))
    assert second.stored("sheets")[0]["calls"] in ([2, 3, 2, 2], None)
