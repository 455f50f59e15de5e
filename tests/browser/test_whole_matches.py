"""A wheel, installed outside the checkout and run without Node, plays with its server gone."""

import json

import pytest
from playwright.sync_api import expect

from hukum.game.record import from_record
from tests.browser.server import Server

pytestmark = pytest.mark.xdist_group("wheel")


@pytest.mark.parametrize("game", ["Callbreak", "Spades"])
def test_a_whole_match_is_played_offline_through_a_reload(installed, new_player, tmp_path, game):
    with Server([*installed, "hukum"], tmp_path) as server:
        player = new_player(server.url)
        player.wait_until_offline_ready()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.reload()
    player.button(f"Play {game}").tap()

    player.wait_for_turn()
    while not (player.cards.count() < 12 and player.trick.count()):
        if not player.move():
            player.results.press("Enter")
            expect(player.results).to_be_hidden()
        player.wait_for_turn()
    shown = [player.names(part) for part in (player.cards, player.playable, player.trick)]
    player.page.reload()
    player.wait_for_turn()
    assert [player.names(part) for part in (player.cards, player.playable, player.trick)] == shown

    player.finish_match()
    (stored,) = player.stored("records")
    match = from_record(json.loads(stored["record"]))
    assert (match.is_over, match.rules.game) == (True, game.lower())
    totals = player.page.get_by_role("list", name="Ranking").locator(".total").all_inner_texts()
    ranked = sorted(map(float, match.scores), reverse=True)
    assert [float(total.replace("−", "-")) for total in totals] == ranked

    player.button("Play again").tap()
    expect(player.cards).to_have_count(13)
