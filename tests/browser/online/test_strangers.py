"""Play online, on a site with two visitors."""

import re

from playwright.sync_api import expect

from tests.browser.test_looks import check_screen
from tests.server.processes import Hukum


def test_the_first_visitor_plays_at_once_and_the_second_joins_them(arrive, tmp_path):
    with Hukum(tmp_path) as server:
        first = arrive(f"{server.url}/#/online", service_workers="block")
        first.page.get_by_role("radio", name=re.compile("^Partner Spades")).check()
        first.page.get_by_label("Your name").fill("Sita")
        first.button("Play").tap()
        expect(first.cards).to_have_count(13)
        expect(first.page.locator(".seat .tag")).to_have_text(re.compile(r"^\d+ s$"))

        second = arrive(server.url, service_workers="block")
        expect(second.button("Play online")).to_have_accessible_description("1 playing")
        second.button("Play online").tap()
        expect(second.page.get_by_role("radio", name=re.compile("^Partner Spades"))).to_be_checked()
        check_screen(second.page)
        second.button("Play").tap()
        second.button("Talk").tap()
        expect(second.page.get_by_label("Your message")).to_have_count(0)
        second.button("Hello!").tap()
        first.button("Talk").tap()
        expect(first.page.get_by_role("log", name="Messages")).to_contain_text("Hello!")
        assert second.page.url == first.page.url
        for player in (first, second):
            player.page.close()  # before their server
