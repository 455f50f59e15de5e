"""Before a match, and between two."""

import re

from playwright.sync_api import expect

from tests.browser.online.company import play_to_the_end, sees
from tests.browser.player import WATCH_FOCUS
from tests.browser.test_looks import check_screen


def test_the_host_runs_the_lobby_by_keyboard_and_the_deal_is_checked_under_the_new_rules(
    arrive, site
):
    (founder,) = site.lobby(1, "callbreak,deals=1")
    link = f"{site.server.url}/t/{founder.code}"
    host = arrive(link, has_touch=False)
    page = host.page
    host.button("Sit down").wait_for()
    page.evaluate(WATCH_FOCUS)
    host.tab_to("Your name", "G")
    page.keyboard.press("Enter")
    host.button("Leave table").wait_for()
    guest = arrive(link, "Ram")
    founder.do("leave")

    host.button("Move G").wait_for()
    host.tab_to("Move G")
    host.tab_to("Sit here")
    founder.until(lambda: not founder.room["people"][1])
    host.tab_to("Change the game or rules")
    host.tab_to("Change")
    host.tab_to("Every deal is played", "ArrowDown")
    host.tab_to("Save")
    expect(guest.page.locator(".changes li")).to_have_text([re.compile("^Weak hands: Deal again")])
    founder.until(lambda: founder.room["rules"]["text"] == "callbreak,deals=1,redeal=weak")

    host.tab_to("Remove Ram")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    host.tab_to("Remove Ram")
    expect(guest.button("Leave table")).to_be_visible()
    host.tab_to("Remove")
    sees(guest, "The host has removed you from this table")
    expect(guest.button("Sit down")).to_have_count(0)
    guest.page.close()
    expect(host.button("Start")).to_be_enabled()
    host.tab_to("Start")
    host.finish_deal()
    sees(host, "Deal checked: fair, with your randomness")
    assert page.evaluate("() => lost") == 0


def test_every_friends_screen_is_accessible_and_fits(arrive, site):
    def check():
        check_screen(player.page)

    (host,) = site.lobby(1, "spades-partners,nil=1", listed=True, turn_seconds=600, hints=True)
    player = arrive(f"{site.server.url}/#/friends", service_workers="block")
    player.page.get_by_label("Have a code?").fill(f"{host.code[:4]} {host.code[4:]}")
    check()
    player.button("Join").tap()
    player.page.get_by_label("Your name").fill("W" * 24)
    player.button("Sit down").tap()
    player.button("Sit here").tap()
    host.until(lambda: host.room["people"][3])
    host.do("leave")
    player.button("Start").wait_for()
    check()
    player.button("Start").tap()
    player.wait_for_turn()
    check()
    for sheet in ("Talk", "Players and settings"):
        player.button(sheet).tap()
        # Axe weighs targets against those behind a modal unless these are marked inert too.
        player.page.locator(".table").evaluate("(table) => (table.inert = true)")
        check()
        player.page.locator(".table").evaluate("(table) => (table.inert = false)")
        player.button("Close").tap()


def test_a_rematch_asks_each_person_and_starts_without_one_who_does_not_answer(arrive, site):
    (host,) = site.lobby(1)
    link = f"{site.server.url}/t/{host.code}"
    sita = arrive(link, "Sita")
    host.until(lambda: host.room["people"][1] and host.room["people"][1]["shuffled"])
    host.do("leave")
    # Both changes are sent before the server can answer the first.
    sita.page.get_by_role("switch", name="Allow hints").wait_for()
    sita.page.evaluate("""async () => {
        for (const text of ["Allow hints", "60 s"]) {
            const labels = [...document.querySelectorAll("label")];
            labels.find((each) => each.innerText.includes(text)).click();
            await Promise.resolve();
        }
    }""")
    host.until(lambda: host.room["options"]["turn_seconds"] == 60)
    assert host.room["options"]["hints"]
    sita.page.get_by_role("radio", name="Off").check()
    sita.button("Start").tap()
    play_to_the_end([sita])

    ram = arrive(link, "Ram")
    sees(sita, "Ram wants to play again. Do you?")
    sees(ram, "Wins after 1 match")
    check_screen(sita.page)
    sita.button("Invite").tap()
    expect(sita.page.get_by_label("Link to this table", exact=True)).to_have_value(link)
    sita.button("Close").tap()
    sita.button("Talk").tap()
    sita.button("One moment").tap()
    ram.button("Start without them").tap()
    expect(ram.cards).to_have_count(13)
    sees(sita, "The next match has started without you.")
    sita.button("Play again").tap()
    sita.button("Cancel request").wait_for()
    ram.button("Yes").tap()
    expect(sita.cards).to_have_count(13)
