import re

from playwright.sync_api import expect

from tests.browser.server import HUKUM, Server
from tests.browser.test_looks import check_screen
from tests.server.processes import wait_until
from tests.sheets.test_reading import CLEAN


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
    wait_until(lambda: player.stored("sheets")[0]["calls"], "the calls to be stored")
    page.reload()
    expect(page.get_by_role("group", name="Sita’s tricks")).to_contain_text("the rest 6")
    player.button("Sita’s tricks: less").tap()
    wait_until(lambda: player.stored("sheets")[0]["draft"].get("won"), "the tricks to be stored")
    page.reload()
    expect(page.get_by_role("group", name="Hari’s tricks")).to_contain_text("the rest 3")
    player.button("Score the deal").tap()
    totals(page).to_have_text(["2.3", "2", "3", "2.1"])
    expect(page.get_by_text("=1+1 deals, and Gita calls first.")).to_be_visible()
    player.button("The calls are in").tap()
    player.button("Score the deal").press("Enter")
    totals(page).to_have_text(["4.3", "4.5", "5", "4.1"])
    check_screen(page)

    player.button("Correct deal 1").tap()
    for name in ("Sita", "=1+1", "Gita", "Hari"):
        expect(player.button(f"{name}’s tricks: more")).to_be_in_viewport(ratio=1)
    check_screen(page)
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
    expect(page.get_by_role("img", name="penalty for 5 bags (−50)")).to_have_count(1)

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
    player.button("Read it by those rules").tap()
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

    # The second tab is now behind, with a change that it must not lose in silence.
    # A tap so soon after the last, on a page that has just scrolled, could be half of a double one.
    first.button("Change names").press("Enter")
    first.page.get_by_role("textbox").first.fill("Sita")
    first.button("Save").press("Enter")
    wait_until(lambda: first.stored("sheets")[0]["players"][0] == "Sita", "the name to be stored")
    second.button("Player 3’s tricks: more").dispatch_event("click")
    expect(second.page.get_by_role("alert")).to_contain_text("changed in another tab")
    expect(second.page.locator("main")).to_contain_text("Sita")


WRITTEN = """
window.written = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  window.written.push(text.replace(/[\\u2068\\u2069]/g, ""));
  fillText.call(this, text, ...rest);
};
"""


def open_file(player, text):
    file = {"name": "s.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    player.page.locator("input[type=file]").set_input_files(file)


def test_a_sheet_follows_the_real_table(new_player, server):
    player = new_player(server.url + "#/score/new", script=WRITTEN)
    page = player.page
    page.get_by_role("radio", name="5", exact=True).check()
    player.button("Start").evaluate("start => { start.click(); start.click(); }")
    player.button("The calls are in").tap()
    expect(page.get_by_text("All 10 tricks are counted.")).to_be_visible()
    player.button("Score the deal").tap()
    totals(page).to_have_text(["1.5", "1", "1", "1", "1"])
    assert len(player.stored("sheets")) == 1

    # The file's rules and dealer hold, whatever the form says.
    page.goto(server.url + "#/score/new")
    open_file(player, 'Rules,"callbreak,min_total=9"\nDealer,Zoë\n,A,Zoë,C,D\n1,3.1,2,-4,3.1')
    expect(page.get_by_text("C deals, and D calls first.")).to_be_visible()
    for times in (1, 2):
        expect(page.get_by_text("The calls add up to 8, less than 9.")).to_be_visible()
        player.button("Deal again").tap()
        wait_until(
            lambda n=times: {"thrown": n} in [s.get("draft") for s in player.stored("sheets")],
            "the deal to be thrown in",
        )
    expect(player.button("The calls are in")).to_be_enabled()

    page.goto(server.url + "#/score/new")
    rules = "spades-partners,target=100,board=4,bag_limit=8"
    open_file(player, f'Rules,"{rules}"\n,Us,Them\n1,4/9,5/4\n2,4/4,4/9\nTotal,85,-5')
    expect(page.get_by_text("First to 100")).to_be_visible()
    player.button("Us’s bid: more").tap()
    player.button("The bids are in").tap()
    player.button("Them’s tricks: more").tap()
    player.button("Them’s tricks: more").tap()
    player.button("Score the deal").tap()
    totals(page).to_have_text(["145", "47"])
    player.button("Play another deal").tap()
    page.get_by_role("switch", name="One bid a side").uncheck()
    player.button("Us (1)’s bid: less").tap()
    expect(page.get_by_text("these rules do not allow the bid of Us")).to_be_visible()
    expect(player.button("The bids are in")).to_be_disabled()
    check_screen(page)
    player.button("Back to the result").tap()
    expect(page.get_by_role("list", name="Ranking")).to_be_visible()

    player.button("Correct deal 3").tap()
    player.button("Them’s bid: less").tap()
    player.button("Save").tap()
    totals(page).to_have_text(["145", "−42"])
    with page.expect_download():
        player.button("Picture").tap()
    assert {"Us wins", "Bags −80"} <= set(page.evaluate("written"))
