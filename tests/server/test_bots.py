import asyncio
import threading

import pytest
from prometheus_client import REGISTRY

from hukum import Match, Rules
from hukum.bots.levels import SMALL_BUDGET, choose_move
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


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still, unless a test adds seconds to it."""
    seconds = []
    monkeypatch.setattr(bots, "monotonic", lambda: sum(seconds))
    return seconds


def test_an_idle_server_plays_the_level_as_any_other_host_does():
    assert moves("expert", 1, bots.Bots()) == [choose_move("expert", VIEW, load_engine())]


def searches():
    total = "hukum_expert_searches_total"
    return [REGISTRY.get_sample_value(total, {"size": s}) or 0 for s in ("full", "small", "none")]


def in_a_queue(pool, *questions):
    """The thread starts on the first only when all have been asked."""

    async def main():
        all_asked = threading.Event()
        pool._threads.submit(all_asked.wait)
        answers = asyncio.gather(*questions)
        await asyncio.sleep(0)
        all_asked.set()
        return await answers

    return asyncio.run(main())


def test_an_expert_searches_less_after_a_long_wait_and_not_for_a_queue(monkeypatch, clock):
    budgets = []

    def note(level, view, engine, budget):
        budgets.append(budget if threading.current_thread() != threading.main_thread() else None)
        clock.append(0.11)
        return view.legal[0]

    monkeypatch.setattr(bots, "choose_move", note)
    pool, before = bots.Bots(threads=1), searches()
    in_a_queue(pool, *(pool.move("expert", VIEW) for _ in range(13)))
    moves("expert", 1, pool)
    assert budgets == [*[bots.FULL_BUDGET] * 8, *[SMALL_BUDGET] * 3, 0, 0, bots.FULL_BUDGET]
    assert [now - then for now, then in zip(searches(), before, strict=True)] == [9, 3, 2]


def test_a_bot_that_cannot_load_is_logged_and_the_table_goes_on(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("HUKUM_KERNEL", str(tmp_path / "missing.wasm"))
    assert moves("strong", 1, bots.Bots()) == [choose_move("beginner", VIEW, None)]
    assert "there is no kernel" in caplog.text


def test_a_hint_is_the_coachs_unless_the_server_is_busy(monkeypatch, clock):
    monkeypatch.setattr(bots, "advise", lambda *asked: clock.append(1) or advise(*asked))
    pool = bots.Bots(threads=1)
    first, last = in_a_queue(pool, pool.hint(VIEW), pool.hint(VIEW))
    assert first == hint_message(advise(VIEW, load_engine()))
    assert (last["move"], last["choices"]) == (choose_move("beginner", VIEW, None), [])
