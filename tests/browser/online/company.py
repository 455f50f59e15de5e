"""What the tests of several browsers at one table have in common."""

from contextlib import suppress
from itertools import count

from playwright.sync_api import TimeoutError as GaveUp
from playwright.sync_api import expect

from tests.server.processes import wait_until

# What a phone on a hotspot lacks, since plain HTTP is not a secure context.
PLAIN_HTTP = """
  delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID;
  for (const name of ["clipboard", "serviceWorker", "storage"]) delete Navigator.prototype[name];
"""
CHOICES = "[data-moves] button:not([aria-disabled=true]):not(.button)"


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


def tamper(player, change):
    """Reload with each frame, in either direction, passed through `change`."""

    def connect(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: server_side.send(change(frame)))
        server_side.on_message(lambda frame: page_side.send(change(frame)))

    player.page.route_web_socket("**/api/socket", connect)
    player.page.reload()
