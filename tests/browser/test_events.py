"""Eight people and an organiser play an evening's event, and the server is killed in it."""

import csv
import re
import time

from playwright.sync_api import expect

from tests.browser.test_looks import check_access
from tests.server.processes import Hukum, wait_until

ACTIONS = "hukum_action_seconds_count"
NAMES = ["Asha", "Bikash", "Chandra", "Dipa", "Esha", "Firoz", "=Gita+1", "हरि"]

# While `playing`, the page presses the first bid or card on offer, as a quick player would.
PLAYS = """setInterval(() => {
  const offered = "[data-moves] button:not([aria-disabled=true]):not(.button)";
  if (window.playing) document.querySelector(offered)?.click();
}, 100);"""


def sees(player, text):
    expect(player.page.get_by_text(text).first).to_be_visible()


def set_playing(player):
    player.page.evaluate("() => { window.playing = true; }")


def await_results(server, organiser, stage):
    """However long the matches take, so long as they keep moving."""

    def progress():
        return organiser.page.get_by_role("heading", name=stage).count(), server.metric(ACTIONS)

    while not (before := progress())[0]:
        time.sleep(0.5)
        wait_until(lambda: progress() != before, "another move")


def hand(player):
    return player.names(player.cards)


def ranking(player):
    rows = player.page.get_by_role("table", name="Standings").locator("tbody tr")
    return [row.split() for row in rows.all_inner_texts()]


def test_eight_people_play_two_rounds_through_a_crash(new_player, tmp_path, faults):
    with Hukum(tmp_path, "--away-seconds", "600") as server:

        def arrive(url, **options):
            return new_player(url, script=PLAYS, service_workers="block", **options)

        organiser = arrive(f"{server.url}/#/friends")
        organiser.button("Create event").tap()
        organiser.page.get_by_role("switch", name="I play too").uncheck()
        organiser.page.get_by_label("Your name").fill("Maya")
        for button, presses in (("Fewer rounds", 1), ("Fewer deals", 2)):
            for _ in range(presses):
                organiser.button(button).tap()
        organiser.page.get_by_role("radio", name="Off", exact=True).check()
        organiser.button("Create event").tap()
        link = organiser.page.get_by_label("The event’s link", exact=True).input_value()
        sees(organiser, "2 rounds of 1 deal")

        people = [arrive(link) for _ in NAMES]
        for player, name in zip(people, NAMES, strict=True):
            if name == "Bikash":
                player.page.get_by_label("Your name").fill("asha")
                player.page.get_by_label("Your name").press("Enter")
                sees(player, "Someone here has that name")
            player.page.get_by_label("Your name").fill(name)
            player.page.get_by_label("Your name").press("Enter")
            sees(player, "You are in")
        screen = new_player(f"{link}#screen", beside=organiser)
        sees(screen, "8 people have entered")
        organiser.button("Start round 1").dblclick()

        # Everybody is led to a table. Some tricks in, the server dies.
        for each in people:
            expect(each.cards).to_have_count(13)
        for each in people[1:]:
            set_playing(each)
        for _ in range(4):
            people[0].move()
        expect(people[0].cards).to_have_count(10)
        people[0].wait_for_turn()
        held = hand(people[0])
        server.kill()
        sees(organiser, "Connecting again")
        server.start()
        people[0].page.reload()
        wait_until(lambda: hand(people[0]) == held, "the same hand after the crash")
        set_playing(people[0])

        await_results(server, organiser, "After round 1 of 2")

        # Half go back to the standings, and the others are led on from their results.
        for each in people[:4]:
            each.page.get_by_role("dialog").get_by_role("button", name="Standings").press("Enter")
            sees(each, "higher total score goes first")
        sees(screen, "After round 1 of 2")
        assert sum(float(row[-2]) for row in ranking(organiser)) == 12
        check_access(organiser.page)
        organiser.button("Next round").dblclick()
        await_results(server, organiser, re.compile(" wins?$"))

        with organiser.page.expect_download() as saved:
            organiser.button("Download results (CSV)").tap()
        with saved.value.path().open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        assert {row["name"] for row in rows} == {name.replace("=", "'=") for name in NAMES}
        for column in ("round 1 points", "round 2 points"):
            assert sum(float(row[column]) for row in rows) == 12
        shown = ranking(organiser)
        assert [(row["rank"], row["points"]) for row in rows] == [(r[0], r[-2]) for r in shown]
        people[-1].page.get_by_role("dialog").get_by_role("button", name="Standings").press("Enter")
        wait_until(lambda: ranking(people[-1]) == shown, "the same standings for a player")
        expect(screen.page.get_by_role("listitem").first).to_contain_text(shown[0][1])
        for each in (organiser, screen, *people):  # or they would try to connect again
            each.page.close()
    assert server.crashes == []
    faults[:] = [fault for fault in faults if "WebSocket connection to" not in fault]
