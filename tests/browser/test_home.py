"""What brings a player back: the ladder, the streak, a win to share, and a table of their own."""

import json
from datetime import UTC, datetime
from itertools import count

from playwright.sync_api import expect

from hukum.table import table_record
from tests.browser.layout import change_settings, faults_everywhere
from tests.browser.player import PUT_TABLE
from tests.browser.saves import resume
from tests.browser.test_history import finished

SCORED = {"id": "d", "result": {"own": {}, "expert": {}, "grades": []}}
LEARNING = {"format": 2, "daily": {f"2027-03-0{day} spades": SCORED for day in (1, 2)}}
LONG_BRIEF = {
    "level": "beginner",
    "rules": {"spades": {"game": "spades", "values": {"target": 250}}},
}


def test_home_keeps_the_streak_over_midnight_and_a_win_takes_a_step(new_player, server):
    script = (
        f"if (location.host) localStorage['hukum.learning'] ??= {json.dumps(json.dumps(LEARNING))};"
    )
    player = new_player(server.url, script=script, timezone_id="UTC")
    page, daily = player.page, player.button("Daily deal")
    for day, words in enumerate(["Played · 2-day streak", "New today · 2-day streak", "New today"]):
        page.clock.set_fixed_time(datetime(2027, 3, 2 + day, 12, tzinfo=UTC))
        page.evaluate("() => dispatchEvent(new Event('focus'))")
        expect(daily).to_have_accessible_description(words)
    page.clock.set_system_time(datetime(2027, 3, 3, 12, tzinfo=UTC))

    change_settings(page, face="topi", **LONG_BRIEF)
    expect(player.button("Play Spades")).to_contain_text("250 · 1 house rule · Beginner bots")
    assert faults_everywhere(page) == []

    win = next(
        t for t in (finished(seed, "callbreak") for seed in count()) if t.match.winners == (0,)
    )
    record = {"id": win.id, "updated": 1, "over": True, "record": json.dumps(table_record(win))}
    page.evaluate(PUT_TABLE.replace('"tables"', '"records"'), record)
    resume(player, win)
    expect(
        page.get_by_role("dialog", name="You win!").locator("img[src*=topi]").first
    ).to_be_visible()
    expect(page.get_by_text("A step up the ladder: Beat Beginner bots")).to_be_visible()
    with page.expect_download() as download:
        player.button("Share the win as a picture").tap()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    player.button("Home").tap()
    expect(player.button("The ladder: 1 of 7 steps done")).to_be_visible()
    player.button("Beat Casual bots").tap()
    player.move()
    player.wait_for_turn()
    (save,) = (json.loads(each["save"]) for each in player.stored("tables") if not each["over"])
    assert (save["rules"], save["players"][1]["bot"]) == ("callbreak", "casual")

    figures = page.locator("#classic-K")
    expect(figures).to_have_count(0)
    assert change_settings(page, deck="classic")["level"] == "beginner"
    expect(figures).to_have_count(1)
