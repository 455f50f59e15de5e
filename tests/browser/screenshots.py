"""Takes the pictures of the manual and of links: `python -m tests.browser.screenshots`."""

import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from hukum import Rules
from tests.browser.chromium import launch_options
from tests.browser.player import SIZES, Player
from tests.browser.saves import resume
from tests.browser.server import HUKUM, Server
from tests.browser.test_history import export_of, finished, give
from tests.table.tables import after_moves, open_table, play_until

IMAGES = Path(__file__).parents[2] / "docs" / "images"
PREVIEW = IMAGES.parents[1] / "web" / "public" / "preview.jpg"
SHEET = {
    "id": "s",
    "updated": 1,
    "rules": {"game": "callbreak", "values": Rules.parse("callbreak").values},
    "players": ["Sita", "Ram", "Gita", "Hari"],
    "dealer": 0,
    "deals": [
        {"calls": [3, 2, 4, 3], "won": [4, 2, 3, 4]},
        {"calls": [1, 5, 2, 3], "won": [1, 6, 3, 3]},
        {"calls": [4, 2, 4, 2], "won": [4, 1, 5, 3]},
    ],
    "calls": [2, 4, 3, 3],
}


def in_mid_trick(table, cards):
    def reached(table):
        view = table.match.view(0)
        return 1 < len(view.legal) < 6 and len(view.trick.cards) == cards and len(view.hand) > 9

    return play_until(table, reached)


def take(browser, url):
    expect.set_options(timeout=60_000)

    def open_at(size, scale):
        page = browser.new_page(viewport=SIZES[size], device_scale_factor=scale, has_touch=True)
        page.goto(url)
        Player(page).wait_until_offline_ready()
        return Player(page)

    def shoot(player, table=None, hint=False, path=None):
        if table:
            resume(player, table).wait_for_turn()
        if hint:
            player.button("Hint").tap()
            player.page.locator(".table-message .hint").wait_for()
            expect(player.message).not_to_contain_text("…")
        player.page.evaluate("() => document.activeElement.blur()")
        return player.page.screenshot(animations="disabled", path=path)

    def join(shots, name):
        strip = browser.new_page(viewport={"width": 4 * 360 + 3 * 16, "height": 640})
        sources = [f"data:image/png;base64,{b64encode(shot).decode()}" for shot in shots]
        pictures = "".join(f'<img width=360 style="border-radius:16px" src="{s}">' for s in sources)
        strip.set_content(f'<body style="margin:0;display:flex;gap:16px">{pictures}')
        strip.screenshot(path=IMAGES / name, omit_background=True)

    phone, table = open_at("portrait", 2), open_table("callbreak", seed=12, dealer=0)
    home, call = shoot(phone), shoot(phone, after_moves(table, 3), hint=True)
    card = shoot(phone, in_mid_trick(table, 3), hint=True)
    join([home, call, card, shoot(phone, after_moves(table, 56))], "phone.png")

    phone.button("Review").tap()
    expect(phone.page.get_by_text("The review is complete")).to_be_attached()
    summary = shoot(phone)
    phone.page.get_by_role("button", name="Show", exact=True).first.tap()
    phone.page.locator(".held [data-card]").first.wait_for()
    moves = shoot(phone)
    phone.button("Back").tap()
    shoot(phone, after_moves(table, 3), hint=True)
    phone.button("More about this hint").tap()
    join([shoot(phone), card, summary, moves], "coach.png")

    phone.button("Close").tap()
    page = phone.page
    page.goto(url + "#/history")
    past = [finished(seed, "callbreak,deals=3") for seed in range(12)]
    give(phone, export_of(*past) | {"sheets": [SHEET]}).to_contain_text("Added")
    page.emulate_media(color_scheme="dark")
    page.get_by_role("radio", name="Statistics").check()
    statistics = shoot(phone)
    page.emulate_media(color_scheme="light")
    page.goto(url + "#/score/s")
    phone.button("Score the deal").wait_for()
    entry = shoot(phone)
    page.get_by_role("heading", name="Every deal").evaluate("(top) => top.scrollIntoView()")
    totals = shoot(phone)
    shoot(phone, in_mid_trick(table, 3), hint=True)
    phone.button("Settings").tap()
    page.locator("label:has([lang=ne])").tap()
    page.locator("html[lang=ne]").wait_for(state="attached")
    page.keyboard.press("Escape")
    page.evaluate("() => document.fonts.ready")
    join([entry, totals, statistics, shoot(phone)], "more.png")

    partners = play_until(open_table("spades-partners", seed=4), lambda t: t.deal_number == 3)
    shoot(open_at("desktop", 1), in_mid_trick(partners, 3), True, IMAGES / "desktop.png")

    wide = open_at("landscape", 1.875)
    wide.page.set_viewport_size({"width": 640, "height": 336})
    resume(wide, in_mid_trick(table, 3)).wait_for_turn()
    wide.page.evaluate("() => document.activeElement.blur()")
    wide.page.screenshot(animations="disabled", path=PREVIEW, quality=80)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        Server(HUKUM, data) as server,
        sync_playwright() as p,
    ):
        take(p.chromium.launch(**launch_options()), server.url)
