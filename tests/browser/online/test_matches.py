"""Separate browser profiles in one match."""

import json
import re

import pytest
from playwright.sync_api import expect

from hukum.game.record import from_record
from tests.browser.online.company import PLAIN_HTTP, hides, play_to_the_end, sees, to_move
from tests.browser.player import SIZES
from tests.browser.test_looks import BOXES, overlap
from tests.server.processes import Hukum, wait_until

NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('full'); };"


@pytest.mark.parametrize("game", ["Callbreak", "Partner Spades"])
def test_friends_finish_a_match_through_a_reload_a_crash_and_the_host_leaving(
    arrive, tmp_path, faults, game
):
    with Hukum(tmp_path, "--away-seconds", "600") as server:
        host = arrive(server.url, service_workers="block")
        host.button("Play with friends").tap()
        host.page.get_by_label("Your name").fill("Sita")
        host.page.get_by_role("radio", name=re.compile(f"^{game}")).check()
        host.button("Change").tap()
        deals = host.page.get_by_label("Deals", exact=True)
        deals.fill("2")
        deals.blur()
        host.button("Create table").tap()
        link = host.page.get_by_label("Link to this table", exact=True).input_value()
        assert re.fullmatch(rf"{server.url}/t/\d{{8}}", link)
        sees(host, "This link works only on this computer")

        names = ["रहिम", "<img src=x>"]
        friends = [arrive(link, names[0], script=PLAIN_HTTP), arrive(link, names[1])]
        sees(host, names[1])
        host.button("Start").tap()
        everybody = [host, *friends]
        for _ in range(7):
            to_move(everybody).move()

        mover = to_move(everybody)
        shown = [mover.names(part) for part in (mover.cards, mover.playable, mover.trick)]
        mover.page.reload()
        mover.wait_for_turn()
        assert [mover.names(part) for part in (mover.cards, mover.playable, mover.trick)] == shown

        # A card that is played while the server is dead counts once it is back.
        server.kill()
        sees(mover, "Reconnecting")
        mover.move()
        server.start()
        for player in everybody:
            hides(player, "Reconnecting")
        to_move(everybody)
        assert mover.names(mover.cards) == [card for card in shown[0] if card != shown[1][0]]

        if game == "Callbreak":
            for name in ("Players and settings", "Leave table", "Give up my seat"):
                host.button(name).tap()
            host.button("Play Callbreak").wait_for()
        else:
            host.page.close()
            server.stop()
            server.command += ["--away-seconds", "0.5"]
            server.start()
        play_to_the_end(friends)

        records = []
        for friend in friends:
            sees(friend, "2 deals checked: fair, with your randomness")
            (stored,) = wait_until(lambda friend=friend: friend.stored("records"), "the record")
            records.append(json.loads(stored["record"]))
            assert records[-1]["players"][stored["seat"]]["name"] == names[friends.index(friend)]
            assert friend.page.workers == [], "a friend's table must not start Python"
        assert records[0] == records[1]
        assert from_record(records[0]).is_over

        for friend in friends:
            friend.button("Play again").tap()
        heir = wait_until(lambda: [f for f in friends if f.button("Start").count()], "a new host")
        heir[0].button("Start").tap()
        for friend in friends:
            expect(friend.cards).to_have_count(13)
            friend.page.close()
    faults[:] = [fault for fault in faults if not fault.startswith("WebSocket connection to")]


def test_a_latecomer_watches_gets_a_seat_and_moves_it_to_another_browser(arrive, site):
    (host,) = site.match(1)
    host.await_turn()
    late = arrive(f"{site.server.url}/t/{host.code}", script=NO_STORAGE)
    late.button("Ask for a seat").tap()
    expect(late.cards).to_have_count(0)
    late.button("Take over from Bagh").tap()
    host.until(lambda: host.room["requests"])
    late.button("Cancel request").tap()
    host.until(lambda: not host.room["requests"])
    late.button("Ask for a seat").tap()
    late.button("Take over from Hatti").tap()
    host.until(lambda: host.room["requests"])
    host.do("answer", request=host.room["requests"][0]["request"], agreed=True)
    expect(late.cards).to_have_count(13)
    hand = late.names(late.cards)
    late.page.reload()
    expect(late.cards).to_have_count(13)

    late.button("Players and settings").tap()
    late.button("Switch device").tap()
    private = late.page.get_by_label("Your private link", exact=True).input_value()
    laptop = arrive(private)
    expect(laptop.cards).to_have_count(13)
    assert (laptop.names(laptop.cards), laptop.page.url) == (hand, private.partition("#")[0])
    expect(late.cards).to_have_count(0)


def test_a_friends_table_gives_hints_and_a_review_between_deals(arrive, site):
    (host,) = site.lobby(1, "callbreak,deals=2", hints=True)
    player = arrive(f"{site.server.url}/t/{host.code}", "Gita")
    host.do("leave")
    player.button("Start").tap()
    player.wait_for_turn()
    player.button("Hint").tap()
    expect(player.message).to_contain_text(re.compile("best chances|no high card"))
    player.move(bid=8)
    player.finish_deal()
    player.button("Review").tap()
    expect(player.page.get_by_text("The review is complete")).to_be_attached()
    # These cards are really shuffled, so the call may or may not be among the costliest moves.
    player.page.get_by_role("radio", name="Move by move").check()
    player.page.get_by_role("button", name=re.compile("^8: ")).tap()
    sees(player, "You called 8.")
    expect(player.button("Retry")).to_have_count(0)
    player.page.go_back()
    player.button("Next deal").tap()
    expect(player.cards).to_have_count(13)


def test_a_request_for_a_seat_hides_neither_the_menu_nor_the_hand(arrive, site):
    (founder,) = site.lobby(1, "spades,nil=2")
    host = arrive(f"{site.server.url}/t/{founder.code}", "Sita", service_workers="block")
    founder.do("leave")
    host.button("Start").tap()
    host.move()
    host.wait_for_turn()
    site.visit(founder.code).do("ask", name="Ram", seat=2)
    strip = host.page.locator(".strip p:has(button)")
    strip.wait_for()
    for size in SIZES.values():
        host.page.set_viewport_size(size)
        (box,) = strip.evaluate_all(BOXES)
        parts = host.page.locator(".table .icon-button, [data-card]").evaluate_all(BOXES)
        assert len(parts) > 13
        assert [part["name"] for part in parts if overlap(box, part)] == [], size
