"""Cards and a first bid without waiting for Python, which then goes on with the same hand."""

import json
import re

from playwright.sync_api import expect

from hukum.table import from_save
from tests.server.processes import wait_until

PYTHON, WEIGHTS = "**/pyodide-*.wasm", "**/*.weights"
SHUFFLED = "window.shuffled = true;"
NEXT = "(place) => JSON.parse(localStorage[`hukum.next.${place}`] ?? null)"


class HeldBack:
    """Keeps these downloads waiting, in every tab, until they are let through."""

    def __init__(self, context, files):
        self.routes = []
        context.route(files, lambda route: self._meet(route))

    def _meet(self, route):
        if self.routes is None:
            route.continue_()
        else:
            self.routes.append(route)

    def let_through(self):
        routes, self.routes = self.routes, None
        for route in routes:
            route.continue_()


def shown(player):
    expect(player.cards).to_have_count(13)
    return set(player.cards.evaluate_all("(all) => all.map((each) => each.dataset.card)"))


def deal_of(player):
    """As it is stored, of the match on screen."""
    (table,) = [each for each in player.stored("tables") if player.page.url.endswith(each["id"])]
    return from_save(json.loads(table["save"])).deal


def goes_on_with(player, hand, bid):
    """The bots bid and play, and the player's card is taken, all in the deal that was drawn."""
    player.playable.first.wait_for()
    assert shown(player) == hand
    player.move()
    wait_until(lambda: len(deal_of(player).hands[0]) == 12, "the card to be stored")
    assert (set(deal_of(player).dealt[0]), deal_of(player).board.bids[0]) == (hand, bid)


def test_a_first_visit_takes_a_bid_before_python_has_come(new_player, server):
    player = new_player("about:blank", script=SHUFFLED, service_workers="block")
    page, asked = player.page, []
    python = HeldBack(page.context, PYTHON)
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    player.button("Play Spades").tap()
    hand = shown(player)
    player.move(bid=4)
    expect(player.bids).to_have_count(0)

    # Neither leaving nor reloading brings other cards, or takes the bid back.
    page.go_back()
    player.button("Continue").tap()
    assert shown(player) == hand
    page.reload()
    assert shown(player) == hand
    expect(player.bids).to_have_count(0)
    assert deal_of(player).board.move_count == 0

    page.context.route(WEIGHTS, lambda route: route.abort())
    python.let_through()
    expect(page.get_by_role("heading", name="The game could not load")).to_be_visible()
    assert "spades" in next(url for url in asked if url.endswith(".weights"))
    page.context.unroute(WEIGHTS)
    player.button("Try again").tap()
    goes_on_with(player, hand, 4)


def test_a_return_visit_gets_the_match_dealt_in_advance_and_gets_it_once(new_player, server):
    earlier = new_player(server.url, script=SHUFFLED)
    earlier.page.wait_for_function(NEXT, arg="partners")
    dealt = {place: earlier.page.evaluate(NEXT, place) for place in ("callbreak", "spades")}
    hands = {place: set(each["updates"][0]["view"]["hand"]) for place, each in dealt.items()}
    assert earlier.stored("tables") == []

    python = HeldBack(earlier.page.context, PYTHON)
    player = new_player(server.url, beside=earlier)
    earlier.page.close()
    player.button("Play Callbreak").dblclick()
    assert shown(player) == hands["callbreak"]
    player.move(bid=2)

    other = new_player(server.url, beside=player)
    other.button("Play Callbreak").tap()
    assert shown(other) != hands["callbreak"]
    other.page.go_back()
    other.page.evaluate("() => (location.hash = '/setup')")
    other.page.get_by_role("radio", name=re.compile("^Casual")).check()
    other.page.go_back()
    other.button("Play Spades").tap()
    assert shown(other) != hands["spades"]
    assert len(other.stored("tables")) == 3
    other.page.close()

    python.let_through()
    goes_on_with(player, hands["callbreak"], 2)
