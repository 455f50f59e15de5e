import asyncio
import threading

from hukum import Match, Rules
from hukum.bots.levels import BUDGET, SMALL_BUDGET, choose_move
from hukum.coach import advise
from hukum.runtime import load_engine
from hukum.server import bots
from hukum.table.coaching import hint_message

MATCH = Match.new(Rules.parse("spades"), seed=1)
VIEW = MATCH.view(MATCH.turn)


def moves(level, at_once, pool):
    async def main():
        return await asyncio.gather(*(pool.move(level, VIEW) for _ in range(at_once)))

    return asyncio.run(main())


def test_an_idle_server_plays_the_level_as_any_other_host_does():
    assert moves("expert", 1, bots.Bots()) == [choose_move("expert", VIEW, load_engine())]


def test_bots_think_in_another_thread_and_less_as_their_queue_grows(monkeypatch):
    budgets = []

    def note(level, view, engine, budget):
        budgets.append(budget if threading.current_thread() != threading.main_thread() else None)
        return view.legal[0]

    monkeypatch.setattr(bots, "choose_move", note)
    pool = bots.Bots(threads=1)
    moves("expert", 6, pool)
    moves("expert", 1, pool)
    assert budgets == [BUDGET, SMALL_BUDGET, SMALL_BUDGET, SMALL_BUDGET, 0, 0, BUDGET]


def test_a_bot_that_cannot_load_is_logged_and_the_table_goes_on(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("HUKUM_KERNEL", str(tmp_path / "missing.wasm"))
    assert moves("strong", 1, bots.Bots()) == [choose_move("beginner", VIEW, None)]
    assert "there is no kernel" in caplog.text


def test_a_hint_is_the_coachs_unless_the_server_is_busy():
    async def main(pool):
        return await asyncio.gather(*(pool.hint(VIEW) for _ in range(bots.LONG_QUEUE + 1)))

    first, *_, last = asyncio.run(main(bots.Bots(threads=1)))
    assert first == hint_message(advise(VIEW, load_engine()))
    assert (last["move"], last["choices"]) == (choose_move("beginner", VIEW, None), [])
