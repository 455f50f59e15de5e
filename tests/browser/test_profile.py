"""A profile, from the first seat that it takes until it is deleted on a second device."""

import re

from playwright.sync_api import expect

from tests.browser.online.company import PLAIN_HTTP, sees
from tests.browser.test_looks import check_screen
from tests.server.players.members import member
from tests.server.processes import Hukum
from tests.server.visitor import OPTIONS, Site, play_out


def test_a_match_finished_while_away_is_rated_marked_and_on_every_device(new_player, tmp_path):
    with Hukum(tmp_path, "--away-seconds", "0.1") as server, Site(server) as site:
        friend = member(site, "<b>Ram</b>")
        terms = {"rules": "callbreak", "options": OPTIONS | {"listed": True}}
        ticket = site.post("/api/tables", name="<b>Ram</b>", secret=friend.secret, **terms).json()
        host, link = friend.knock(**ticket), f"{server.url}/t/{ticket['code']}"
        host.settle()
        phone = new_player(link, script=PLAIN_HTTP)
        phone.page.get_by_label("Your name").fill("Sita")
        phone.button("Sit down").tap()

        phone.button("Block or report <b>Ram</b>").tap()
        phone.button("Block").tap()
        phone.button("Unblock").wait_for()
        phone.page.get_by_role("radio", name="An offensive name").check()
        check_screen(phone.page)
        phone.button("Send report").tap()
        sees(phone, "Your report has been sent.")

        host.until(lambda: (host.room["people"][1] or {}).get("shuffled"))
        host.shuffle()
        host.do("start")
        phone.page.goto("about:blank")
        host.until(lambda: host.view)
        play_out([host])
        phone.page.goto(link)
        sees(phone, re.compile(r"Your rating: 14\d\d \(−\d+\) · provisional"))
        sees(phone, "Counted as last place, since you were away")

        phone.page.goto(f"{server.url}/#/profile")
        sees(phone, "1 match · provisional for 9 more")
        check_screen(phone.page)
        phone.page.get_by_role("radio", name="Manage").check()
        phone.button("Unblock").wait_for()
        phone.button("Show my link and code").tap()
        secret = phone.page.locator("code").inner_text().replace(" ", "")

        laptop = new_player(f"{server.url}/#/profile/{secret}", service_workers="block")
        laptop.button("Use this profile").tap()
        sees(laptop, "1 match · provisional for 9 more")
        assert secret not in laptop.page.url + server.log
        laptop.button("Callbreak leaderboard").tap()
        expect(laptop.page.get_by_role("listitem").filter(has_text="Sita")).to_contain_text("You")
        laptop.page.goto(f"{server.url}/#/history")
        sees(laptop, re.compile("With <b>Ram</b> · mostly played by a bot"))

        laptop.page.goto(f"{server.url}/#/profile")
        laptop.page.get_by_role("radio", name="Manage").check()
        laptop.button("Delete my profile").tap()
        laptop.button("Delete for good").tap()
        sees(laptop, "Your profile has been deleted.")
        phone.page.reload()
        sees(phone, "The server no longer has a profile that was used here.")
