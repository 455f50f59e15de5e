"""Where sharing or a download cannot work, the player is offered a copy, or told why."""

import json

from playwright.sync_api import expect

from tests.browser.test_looks import check_screen

FACEBOOK = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/21A329 [FBAN/FBIOS;FBAV/440.0.0]"

# A share sheet that ends as `refusal` says, and no clipboard API, as on plain HTTP.
AWKWARD = """{
  navigator.canShare = () => true;
  navigator.share = () => Promise.reject(new DOMException("", window.refusal));
  delete Navigator.prototype.clipboard;
  addEventListener("copy", (event) => (window.copied = event.clipboardData.getData("text/plain")));
}"""


def end_sharing_with(page, refusal):
    page.evaluate("(name) => { window.refusal = name; window.copied = null; }", refusal)


def test_an_apps_own_browser_offers_a_files_text_instead(new_player, server):
    player = new_player(server.url + "#/score/new", script=AWKWARD, user_agent=FACEBOOK)
    page, dialog = player.page, player.page.get_by_role("dialog")
    for name in ("Start", "The calls are in", "Score the deal"):
        player.button(name).tap()

    end_sharing_with(page, "AbortError")
    player.button("CSV file").tap()
    end_sharing_with(page, "NotAllowedError")
    player.button("Picture").tap()
    expect(dialog).to_contain_text("Take a screenshot instead")
    player.button("Close").tap()
    expect(dialog).to_have_count(0)

    page.goto(server.url + "#/history")
    page.get_by_role("button", name="Export").tap()
    expect(dialog).to_contain_text("cannot save files")
    player.button("Copy").tap()
    expect(dialog.get_by_role("status")).to_have_text("Copied")
    check_screen(page)
    with page.expect_download() as download:
        player.button("Try to download anyway").tap()
    assert json.loads(page.evaluate("() => copied")) == json.loads(
        download.value.path().read_text()
    )


def test_a_link_that_cannot_be_shared_is_copied_or_else_shown(new_player, server):
    player = new_player(server.url + "#/friends", script=AWKWARD)
    page = player.page
    player.button("Create table").dblclick()
    link = page.locator("input[readonly]").input_value()

    end_sharing_with(page, "AbortError")
    player.button("Share").tap()
    assert page.evaluate("() => copied") is None

    end_sharing_with(page, "NotAllowedError")
    player.button("Share").tap()
    player.button("Copied").wait_for()
    assert page.evaluate("() => copied") == link

    page.evaluate("() => { document.execCommand = () => false; }")
    player.button("Copied").tap()
    expect(page.get_by_role("textbox", name="Text to copy")).to_have_value(link)
    check_screen(page)
