"""Separate browser profiles at one table."""

import json
import re
import sqlite3
from contextlib import closing, suppress
from itertools import count

import pytest
from playwright.sync_api import TimeoutError as GaveUp
from playwright.sync_api import expect

from hukum.game.record import from_record
from tests.browser.player import SIZES, WATCH_FOCUS
from tests.browser.test_looks import BOXES, check_screen, overlap
from tests.server.processes import PATIENCE, Hukum, wait_until
from tests.server.visitor import Site

# What a phone on a hotspot lacks, since plain HTTP is not a secure context.
PLAIN_HTTP = """
  delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;
  for (const name of ["clipboard", "serviceWorker", "storage"]) delete Navigator.prototype[name];
"""
NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('full'); };"
CHOICES = "[data-moves] button:not([aria-disabled=true]):not(.button)"


@pytest.fixture(scope="module")
def hukum(tmp_path_factory):
    flags = ("--quick-match-seconds", "1", "--away-seconds", "600")
    with Hukum(tmp_path_factory.mktemp("friends"), *flags) as server:
        yield server


@pytest.fixture
def site(hukum):
    with Site(hukum) as site:
        yield site


@pytest.fixture
def arrive(new_player):
    def open_link(link, name=None, **options):
        player = new_player(link, reduced_motion="reduce", **options)
        if name:
            player.page.get_by_label("Your name").fill(name)
            player.button("Sit down").tap()
            player.button("Leave table").wait_for()
        return player

    return open_link


def sees(player, text):
    expect(player.page.get_by_text(text).last).to_be_visible()


def hides(player, text):
    expect(player.page.get_by_text(text)).to_have_count(0)


def to_move(players):
    def find():
        return next((each for each in players if each.page.locator(CHOICES).count()), None)

    return wait_until(find, "somebody's turn")


def play_to_the_end(players):
    """A choice may vanish before it is pressed, if a bot has stood in meanwhile."""
    choices = f"{CHOICES}, [role=dialog] .primary:text-is('Next deal')"

    def step():
        for player in players:
            if (choice := player.page.locator(choices).first).count():
                with suppress(GaveUp):
                    choice.press("Enter", timeout=2000)
                return "moved"
        return all(each.button("Play again").count() for each in players) and "over"

    for moves in count():
        assert moves < 500
        if wait_until(step, "a turn or the result") == "over":
            return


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
    sees(guest, "The host has changed the rules: Callbreak.")
    founder.until(lambda: founder.room["rules"]["text"] == "callbreak,deals=1,redeal=weak")

    host.tab_to("Remove Ram")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    host.tab_to("Remove Ram")
    expect(guest.button("Leave table")).to_be_visible()
    host.tab_to("Remove")
    sees(guest, "You have been removed from the table.")
    guest.button("Sit down").wait_for()
    guest.page.close()
    expect(host.button("Start")).to_be_enabled()
    host.tab_to("Start")
    host.finish_deal()
    sees(host, "Deal checked: fair, with your randomness")
    assert page.evaluate("() => lost") == 0


def test_a_friends_table_gives_hints_and_a_review_between_deals(arrive, site):
    (host,) = site.lobby(1, "callbreak,deals=2", hints=True)
    player = arrive(f"{site.server.url}/t/{host.code}", "Gita")
    host.do("leave")
    player.button("Start").tap()
    player.wait_for_turn()
    player.button("Hint").tap()
    expect(player.message).to_contain_text("tricks on average")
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


def test_talk_is_shown_until_it_is_muted(arrive, site):
    (host,) = site.lobby(1)
    # Nothing said fades, so that there is no race to see it.
    stay = "{ const t = setTimeout; setTimeout = (f, ms) => (ms === 4000 ? 0 : t(f, ms)); }"
    friend = arrive(f"{site.server.url}/t/{host.code}", "Friend", script=stay)
    host.until(lambda: host.room["people"][1] and host.room["people"][1]["shuffled"])
    host.do("start")
    friend.button("Talk").wait_for()
    host.do("say", saying="good-luck")
    sees(friend, "Host says: Good luck!")

    friend.button("Talk").tap()
    friend.page.get_by_role("switch", name="Mute").check()
    host.do("say", saying="oops")
    friend.button("Thanks").tap()
    assert host.next("said") == {"type": "said", "seat": 1, "saying": "thanks"}
    sees(friend, "Friend says: Thanks")
    hides(friend, "Oops!")


def test_quick_match_starts_with_bots_and_its_clock_is_running(arrive, hukum):
    player = arrive(f"{hukum.url}/#/friends", service_workers="block")
    player.button("Quick match").tap()
    expect(player.cards).to_have_count(13)
    expect(player.page.locator(".seat .tag")).to_have_text(re.compile(r"^\d+ s$"))


def test_after_the_clock_has_run_out_one_tap_takes_the_seat_back(arrive, site):
    (host,) = site.lobby(1, turn_seconds=1)
    friend = arrive(f"{site.server.url}/t/{host.code}", "Friend")
    host.until(lambda: host.room["people"][1] and host.room["people"][1]["shuffled"])
    host.do("start")
    # The stand-in is slow on this server, so the host must not be the one it is waiting for.
    host.do("leave")
    host.until(lambda: host.room["people"][1]["covered"])
    friend.button("I’m back").tap()
    host.until(lambda: not host.room["people"][1]["covered"])


def test_a_person_who_holds_the_table_up_can_be_played_for(arrive, site):
    (host,) = site.lobby(1)
    # The server's 45 seconds are tested with the room; here only the page's are cut short.
    sooner = """{ const wait = setTimeout;
      window.setTimeout = (run, ms, ...rest) => wait(run, ms === 45000 ? 1600 : ms, ...rest); }"""
    friend = arrive(f"{site.server.url}/t/{host.code}", "Friend", script=sooner)
    host.until(lambda: host.room["people"][1] and host.room["people"][1]["shuffled"])
    host.do("start")
    offer = friend.button("Let a bot play")
    friend.bids.or_(offer).first.wait_for()
    if friend.bids.count():
        friend.move()
    offer.tap()
    sees(friend, "Give them a little longer")


def test_home_leads_back_to_the_table_and_a_lost_network_shows_at_once(arrive, site):
    (host,) = site.lobby(1)
    friend = arrive(f"{site.server.url}/t/{host.code}", "Friend")
    friend.button("Back").tap()
    friend.button("Your table").tap()
    friend.button("Leave table").wait_for()
    shown = friend.page.evaluate("""async () => {
        dispatchEvent(new Event("offline"));
        await Promise.resolve();
        return document.body.innerText;
    }""")
    assert "Reconnecting" in shown
    hides(friend, "Reconnecting")


def test_a_player_is_told_while_the_server_cannot_store_a_move_which_then_counts(arrive, tmp_path):
    with Hukum(tmp_path, "--database-seconds", "1") as server, Site(server) as site:
        ticket = site.create()
        player = arrive(f"{server.url}/t/{ticket['code']}", "Friend")
        host = site.visit(**ticket)
        host.attempt("leave")
        player.button("Start").tap()
        player.wait_for_turn()
        with closing(sqlite3.connect(server.database, timeout=PATIENCE)) as other:
            other.execute("BEGIN IMMEDIATE")
            player.move()
            sees(player, "The server cannot store moves just now. Your seat is safe.")
        hides(player, "The server cannot store moves")
        host.until(lambda: host.view and host.view["seats"][1]["bid"] is not None)
        player.page.close()  # before its server


def tamper(player, change):
    """Reload with each frame, in either direction, passed through `change`."""

    def connect(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: server_side.send(change(frame)))
        server_side.on_message(lambda frame: page_side.send(change(frame)))

    player.page.route_web_socket("**/api/socket", connect)
    player.page.reload()


def test_a_deal_that_does_not_match_its_proof_is_called_out(arrive, site):
    (host,) = site.lobby(1)
    friend = arrive(f"{site.server.url}/t/{host.code}", "Friend")
    tamper(friend, lambda frame: re.sub(r'"link":"\w+"', f'"link":"{"0" * 64}"', frame))
    friend.button("Leave table").wait_for()
    host.do("leave")
    friend.button("Start").tap()
    play_to_the_end([friend])
    sees(friend, "Check failed: the server’s secret is not the one that it sealed.")


def test_an_old_client_and_a_wrong_code_are_each_told_what_to_do(arrive, hukum):
    player = arrive(f"{hukum.url}/t/00000000", service_workers="block")
    sees(player, "There is no such table")
    tamper(player, lambda frame: re.sub(r'"protocol":\d+', '"protocol":0', frame))
    sees(player, "Hukum needs updating")
    expect(player.button("Update")).to_be_visible()


def test_without_a_server_the_button_explains(arrive, hukum):
    player = arrive(hukum.url, service_workers="block")
    player.page.route("**/api/**", lambda route: route.fulfill(status=404, body="Not found"))
    player.button("Play with friends").tap()
    sees(player, "Tables with friends need a Hukum server")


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
