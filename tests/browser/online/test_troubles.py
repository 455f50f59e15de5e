"""What a player is told when a person, the network or the server fails."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.online.company import hides, play_to_the_end, sees, tamper
from tests.server.processes import PATIENCE, Hukum
from tests.server.visitor import Site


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
    player.button("Play online").wait_for()
    player.page.route("**/api/**", lambda route: route.fulfill(status=404, body="Not found"))
    player.page.reload()
    player.button("Play with friends").wait_for()
    expect(player.button("Play online")).to_have_count(0)
    player.button("Play with friends").tap()
    sees(player, "Tables with friends need a Hukum server")


def test_a_tables_address_opens_in_an_outage_and_comes_back_by_itself(arrive, tmp_path, faults):
    with Hukum(tmp_path) as server, Site(server) as site:
        player = arrive(f"{server.url}/t/{site.create()['code']}", "Friend")
        player.page.evaluate("() => navigator.serviceWorker.ready.then(() => {})")
        server.kill()
        player.page.reload()
        sees(player, "Reconnecting…")
        server.start()
        player.button("Leave table").wait_for()
        player.page.close()
    faults[:] = [each for each in faults if "WebSocket connection" not in each]
