"""The one place where the server runs bots: in threads, so that no socket waits for them."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from hukum.bots import beginner
from hukum.bots.beginner import Advice
from hukum.game import Move, View

LEVELS = ("beginner",)
QUICK_MATCH_LEVEL = "beginner"


class Bots:
    def __init__(self) -> None:
        # One core is left to the event loop.
        self._threads = ThreadPoolExecutor(max(1, min(8, (os.cpu_count() or 1) - 1)), "bot")

    async def move(self, level: str, view: View) -> Move:
        return (await self.hint(view)).move

    async def hint(self, view: View) -> Advice:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, beginner.advise, view)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
