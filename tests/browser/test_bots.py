import json

import pytest

from hukum import Match
from hukum.bots.levels import BUDGET, SMALL_BUDGET, choose_move
from hukum.game.record import from_record
from hukum.runtime import load_engine
from tests.browser.server import HUKUM, Server


@pytest.mark.whole_browser
def test_expert_plays_a_deal_offline_and_moves_as_it_does_on_cpython(new_player, tmp_path):
    with Server(HUKUM, tmp_path) as server:
        player = new_player(server.url)
        player.wait_until_offline_ready()
    player.page.reload()
    player.button("Set-up").tap()
    player.page.get_by_role("radio", name="Expert").check()
    player.page.get_by_role("radio", name="Partner Spades").check()
    player.button("Start").tap()
    player.finish_deal()

    save = json.loads(player.stored("tables")[0]["save"])
    assert [each["bot"] for each in save["players"]] == [None, "expert", "expert", "expert"]
    deal, engine = from_record(save).history[0].deal, load_engine()
    match = Match.new(deal.board.rules, dealer=deal.board.dealer, deals=[deal.dealt])
    for move in deal.board.moves:
        # A busy machine is a slow phone to the page, which then asks for the small budget.
        view, budgets = match.view(match.turn), (BUDGET, SMALL_BUDGET)
        assert view.seat == 0 or any(
            choose_move("expert", view, engine, b) == move for b in budgets
        )
        match = match.play(move)
