import re
import subprocess
import sys

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hukum import HukumError, Match
from hukum.arena import bhoos, bhoos_server
from hukum.arena.players import PlayerError, make_player
from hukum.bots.levels import choose_move
from tests.arena.test_contest import results
from tests.engines import well_played
from tests.positions import damaged
from tests.server.processes import free_port

RULES = f"{bhoos.RULES},deals=2"
BID = {
    "playerId": "c",
    "playerIds": ["a", "b", "c", "d"],
    "timeBudget": 1500,
    "cards": "1S KS 7S 4S 1H 9H 3H KC TC 5C JD 6D 2D".split(),  # noqa: SIM905
    "context": {
        "round": 2,
        "players": {
            n: {"totalPoints": 3.1, "bid": bid} for n, bid in zip("abcd", (0, 4, 0, 0), strict=True)
        },
    },
}


@pytest.fixture(scope="module")
def address():
    command = [sys.executable, "-m", "hukum", "bot", "strong", "--http", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
        server.kill()


def test_a_served_level_scores_what_the_level_does(address):
    served, level = (
        results(player, "beginner", str(bhoos.RULES)) for player in (address, "strong")
    )
    assert served["players"][0]["faults"] == {}
    assert served["edge"] == level["edge"]


def test_it_greets_calls_and_names_what_is_wrong(address):
    with httpx.Client(base_url=address, trust_env=False) as client:
        assert client.get("/hi").json() == {"value": "hello"}
        assert client.post("/bid", json=BID).json()["value"] in (3, 4, 5)
        for path, body, status, cause in [
            ("/bid", b"{", 400, "not JSON"),
            ("/bid", b"[" * 60_000, 400, "not JSON"),
            ("/play", b"{}", 400, "'playerIds' must be a list"),
            ("/deal", b"{}", 404, "POST /bid"),
        ]:
            reply = client.post(path, content=body)
            assert (reply.status_code, cause in reply.json()["error"]) == (status, True)


def test_the_dealer_is_worked_out_from_who_has_called_and_an_ace_is_a_one():
    view = bhoos.read_request("/bid", BID)
    assert (view.seat, view.dealer, view.deal, view.bids) == (2, 0, 2, (None, 4, None, None))
    assert view.hand[0] == "AS"
    assert bhoos.write_request(view, 9)[1]["cards"][:2] == ["1S", "KS"]


def test_every_position_of_a_match_survives_the_protocol():
    match = Match.new(bhoos.RULES, seed=1)
    while match.deal_number < 3:
        view = match.view(match.turn)
        back = bhoos.read_request(*bhoos.write_request(view, 100))
        assert (back.hand, back.board.moves, back.deal) == (view.hand, view.board.moves, view.deal)
        assert back.scores[back.seat] == view.scores[view.seat]
        match = match.play(choose_move("beginner", view, None))


MATCH = well_played(str(bhoos.RULES), 1, 14)


@given(
    st.sampled_from(["/bid", "/play"]), damaged(bhoos.write_request(MATCH.view(MATCH.turn), 9)[1])
)
def test_a_damaged_request_gives_our_own_error_or_a_position_to_move_in(path, body):
    try:
        view = bhoos.read_request(path, body)
    except HukumError:
        return
    assert view.legal


@pytest.mark.parametrize("milliseconds_a_unit", [0.005, 0.05, 0.5])
def test_a_deal_stays_inside_its_time_on_any_machine(monkeypatch, milliseconds_a_unit):
    now, budgets = [0.0], []

    def search(view, budget):
        budgets.append(budget)
        now[0] += (budget + 1000 * bool(budget)) * milliseconds_a_unit / 1000
        return view.legal[0]

    monkeypatch.setattr(bhoos_server.time, "perf_counter", lambda: now[0])
    clock = bhoos_server.Clock(search, 10_000)
    clock.warm_up()
    match, start = Match.new(bhoos.RULES, seed=1), now[0]
    while not match.history:
        view, left = match.view(match.turn), 1500 - 1000 * (now[0] - start)
        match = match.play(clock.move(view, left) if view.seat == 0 else view.legal[0])
    assert now[0] - start < 1.5
    assert (budgets[-1] == 10_000) == (milliseconds_a_unit < 0.01)


def test_an_address_where_nothing_answers_is_refused_at_once():
    with pytest.raises(PlayerError, match="cannot be reached"):
        make_player(f"http://127.0.0.1:{free_port()}", timeout=5)
