"""Getting the game: slow or failed loads, old browsers, static hosts and new versions."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from hukum.server.webroot import write_site
from tests.browser.chromium import launch_options
from tests.browser.player import HURRY, Player


class PlainHost(SimpleHTTPRequestHandler):
    """A careless static host: it does not know WebAssembly, and can be made to lose files."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def do_GET(self):
        del self.headers["If-Modified-Since"]
        if self.server.lost and self.server.lost in self.path:
            self.send_error(404)
            return
        if self.path.endswith(".wasm"):
            self.server.flowing.wait()
        super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    write_site(tmp_path / "games" / "hukum")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=tmp_path)) as host:
        host.folder = tmp_path / "games" / "hukum"
        host.url = f"http://127.0.0.1:{host.server_port}/games/hukum/"
        host.lost, host.flowing = None, threading.Event()
        host.flowing.set()
        threading.Thread(target=host.serve_forever).start()
        yield host
        host.flowing.set()
        host.shutdown()


@pytest.mark.whole_browser
def test_the_static_site_installs_and_plays_offline_from_a_sub_path(new_player, host):
    player = new_player(host.url)
    player.wait_until_offline_ready()
    devtools = player.page.context.new_cdp_session(player.page)
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    host.lost = "/"
    devtools.send("Network.clearBrowserCache")
    player.page.goto(host.url + "?from=a-friend")
    player.button("Play Callbreak").tap()
    assert player.move()


def test_home_works_and_progress_shows_before_python_has_loaded(new_player, host):
    host.flowing.clear()
    player = new_player(host.url)
    expect(player.page.get_by_text("Getting the game ready")).to_be_visible()
    player.button("How to play").tap()
    player.button("Play Callbreak").tap()
    player.page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    host.flowing.set()
    expect(player.cards).to_have_count(13)


@pytest.mark.parametrize("lost", [".wasm", "stdlib", "worker", "assets/index"])
def test_a_failed_load_says_so_and_can_be_retried(new_player, host, faults, lost):
    host.lost = lost
    player = new_player(host.url)
    expect(
        player.page.get_by_text("The game could not load").locator("visible=true")
    ).to_be_visible()
    host.lost = None
    player.page.get_by_text("Try again").locator("visible=true").tap()
    player.button("Play Callbreak").tap()
    assert player.move()
    faults[:] = [fault for fault in faults if "Python stopped" not in fault]


def test_a_damaged_download_fails_instead_of_hanging(new_player, host, faults):
    next(host.folder.glob("assets/pyodide*.wasm")).write_bytes(b"<html>Log in to this Wi-Fi</html>")
    player = new_player(host.url)
    expect(player.button("Try again")).to_be_visible()
    assert "is damaged" in faults.pop()


@pytest.mark.parametrize(
    "lack", ["delete WebAssembly.Exception;", "CSS.supports = (it) => !it.includes(':has');"]
)
def test_a_browser_that_is_too_old_is_told_so(new_player, server, lack):
    player = new_player(server.url, script=lack)
    expect(player.page.get_by_role("alert")).to_contain_text("This browser is too old")
    expect(player.page.get_by_role("button")).to_have_count(0)


def test_a_new_version_waits_and_never_interrupts_a_match(new_player, host):
    playing = new_player(host.url)
    playing.wait_until_offline_ready()
    playing.button("Play Callbreak").tap()
    playing.move()
    playing.page.evaluate("() => (window.sameVisit = true)")

    with (host.folder / "sw.js").open("a") as worker:
        worker.write("// the next version")
    at_home = new_player(host.url, beside=playing)
    with at_home.page.expect_navigation():
        at_home.button("Update").tap()
    at_home.wait_until_offline_ready()

    assert playing.move()
    playing.wait_for_turn()
    assert playing.page.evaluate("() => window.sameVisit")


def test_it_plays_over_plain_http_and_says_that_offline_play_needs_more(browser, server):
    options = launch_options("--host-resolver-rules=MAP plain.test 127.0.0.1", "--no-proxy-server")
    with browser.browser_type.launch(**options) as other:
        player = Player(other.new_page())
        player.page.add_init_script(HURRY)
        player.page.goto(f"http://plain.test:{server.port}/")
        assert not player.page.evaluate("() => isSecureContext")
        expect(player.page.get_by_text("Offline play needs HTTPS")).to_be_visible()
        player.button("Play Spades").click()
        assert [player.move(), player.move()] == [True, True]
