"""Plays a contest's pairs on several cores. The results do not depend on how many."""

import multiprocessing
import multiprocessing.util
import signal
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from hukum.arena.pairs import Pair, play_pair
from hukum.arena.players import Player, make_player
from hukum.game import Rules


@dataclass(frozen=True)
class Contest:
    rules: Rules
    players: tuple[str, str]
    shuffles: int
    matches: int
    """How many of the shuffles go on to a whole match."""
    seed: int
    timeout: float = 10


class _Table:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        first, second = (make_player(name, contest.timeout) for name in contest.players)
        self.players: tuple[Player, Player] = first, second

    def play(self, number: int) -> Pair:
        contest = self.contest
        seed = f"arena {contest.seed} {number}"
        return play_pair(contest.rules, self.players, seed, number < contest.matches)

    def close(self) -> None:
        for player in self.players:
            player.close()


def play_contest(contest: Contest, jobs: int) -> Generator[Pair, None, None]:
    table = _Table(contest)  # also with workers, so that a bad player is refused before they start
    numbers = range(contest.shuffles)
    if jobs == 1:
        try:
            yield from map(table.play, numbers)
        finally:
            table.close()
        return
    # Forking would copy the locks of the progress bar's and wasmtime's threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _sit_down, (contest,))
    try:
        yield from pool.map(_play_in_worker, numbers)
    finally:
        pool.shutdown(cancel_futures=True)


_worker_table: _Table


def _sit_down(contest: Contest) -> None:
    global _worker_table
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    _worker_table = _Table(contest)
    multiprocessing.util.Finalize(None, _worker_table.close, exitpriority=0)


def _play_in_worker(number: int) -> Pair:
    return _worker_table.play(number)
