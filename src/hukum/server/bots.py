"""The one place where the server runs bots: in threads, so that no socket waits for them."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import TypeVar

from hukum.bots import beginner
from hukum.bots.levels import BUDGET, NETWORK_LEVELS, SMALL_BUDGET, Engine, choose_move
from hukum.coach import advise
from hukum.game import Move, Phrase, View
from hukum.runtime import load_engine, usable_cores
from hukum.server import metrics
from hukum.server.logs import log
from hukum.server.settings import OwnBot
from hukum.table.coaching import answer, hint_message, plain_hint, why_not
from hukum.table.messages import Answer, Hint

T = TypeVar("T")

QUICK_MATCH_LEVEL = "strong"

# How many seconds a move may have waited for a thread, and still get a search of that size. A
# browser takes about as long to draw each move, and another node takes a late one over after 1.5.
FULL_WAIT, SMALL_WAIT = 0.8, 1.2
FULL_BUDGET = BUDGET // 2
"""A device thinks for one table, and a core here for dozens."""


class Bots:
    def __init__(self, threads: int | None = None, own_bot: OwnBot | None = None) -> None:
        # One core is left to the event loop. The kernel runs without the interpreter's lock.
        self._size = threads or max(1, min(8, usable_cores() - 1))
        self._threads = ThreadPoolExecutor(self._size, "bot")
        self._local = threading.local()
        self._own_bot, self._own_thread = own_bot, ThreadPoolExecutor(1, "own-bot")

    async def move(self, level: str, view: View, is_own: bool = False) -> Move:
        """With `is_own`, the level moves only if the owner's bot fails to."""
        if is_own and self._own_bot:
            try:
                loop = asyncio.get_running_loop()
                move = await loop.run_in_executor(self._own_thread, self._own_bot.move, view)
                return view.legal[view.legal.index(move)]
            except Exception as error:
                log.error("own bot failed", extra={"bot": self._own_bot.name, "cause": str(error)})
        if len(legal := view.legal) == 1:
            return legal[0]
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._think, level, view, monotonic())

    async def hint(self, view: View) -> Hint:
        """The coach's hint, or else a rule of thumb."""
        hint = await self._consult(lambda engine: hint_message(advise(view, engine)))
        return hint or plain_hint(view, *beginner.advise(view))

    async def why_not(self, view: View, move: Move) -> Answer:
        found = await self._consult(lambda engine: why_not(advise(view, engine), move, engine))
        return found or answer(view, move, Phrase("why-not-busy"))

    async def _consult(self, question: Callable[[Engine], T]) -> T | None:
        """None if the coach fails, or would keep other tables' bots waiting."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._coach, question, monotonic())

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._own_thread.shutdown(cancel_futures=True)

    def _think(self, level: str, view: View, asked: float) -> Move:
        size, budget = _search_after(monotonic() - asked) if level == "expert" else ("", 0)
        try:
            engine = self._engine() if level in NETWORK_LEVELS else None
            return choose_move(level, view, engine, budget)
        except Exception:
            # A weaker move is better than a stalled table.
            log.exception("bot failed", extra={"bot": level})
            self._local.engine = None
            return beginner.advise(view).move
        finally:
            metrics.BOT_SECONDS.labels(budget).observe(monotonic() - asked)
            if size:
                metrics.SEARCHES.labels(size).inc()

    def _coach(self, question: Callable[[Engine], T], asked: float) -> T | None:
        try:
            return question(self._engine()) if monotonic() - asked < FULL_WAIT else None
        except Exception:
            log.exception("coach failed")
            self._local.engine = None
            return None

    def _engine(self) -> Engine:
        engine: Engine = getattr(self._local, "engine", None) or load_engine()
        self._local.engine = engine
        return engine


def _search_after(waited: float) -> tuple[str, int]:
    """A queue is no reason to search less, since moves come in bursts: only a long wait is."""
    if waited < FULL_WAIT:
        return "full", FULL_BUDGET
    return ("small", SMALL_BUDGET) if waited < SMALL_WAIT else ("none", 0)
