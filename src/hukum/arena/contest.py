"""Plays a contest's pairs on several cores. The results do not depend on how many."""

import multiprocessing
import multiprocessing.util
import signal
import sys
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from itertools import chain

from hukum.arena.pairs import Pair, play_pair
from hukum.arena.players import PlayerError, make_player
from hukum.arena.seating import addresses
from hukum.game import SEATS, HukumError, Rules

MAX_WINDOWS_JOBS = 61
"""All that a pool of processes can wait on there."""


@dataclass(frozen=True)
class Contest:
    rules: Rules
    players: tuple[str, str]
    shuffles: int
    matches: int
    """How many of the shuffles go on to a whole match."""
    seed: int
    timeout: float = 10
    seats: int = 2
    """How many the first player holds. The second has the rest."""

    @property
    def holdings(self) -> list[tuple[str, int]]:
        """Each player, and how many seats it holds."""
        return [(self.players[0], self.seats), (self.players[1], len(SEATS) - self.seats)]

    @property
    def has_one_hand_servers(self) -> bool:
        """A server with a single seat may remember its hand, so it gets one game at a time."""
        return any(len(addresses(player)) == seats for player, seats in self.holdings)


class _Table:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        for player, seats in contest.holdings:
            if len(addresses(player)) > seats:
                raise PlayerError(
                    f"{player} has more addresses than seats, of which it has {seats}"
                )
        self.lineups = [
            [make_player(each, contest.timeout) for each in addresses(player) or [player]]
            for player in contest.players
        ]

    def play(self, number: int) -> Pair:
        contest = self.contest
        seed = f"arena {contest.seed} {number}"
        return play_pair(contest.rules, self.lineups, seed, number < contest.matches, contest.seats)

    def close(self) -> None:
        for player in chain(*self.lineups):
            player.close()


def play_contest(contest: Contest, jobs: int) -> Generator[Pair, None, None]:
    table = _Table(contest)  # also with workers, so that a bad player is refused before they start
    numbers = range(contest.shuffles)
    jobs = min(jobs, contest.shuffles, MAX_WINDOWS_JOBS if sys.platform == "win32" else jobs)
    if jobs <= 1 or contest.has_one_hand_servers:
        try:
            yield from map(table.play, numbers)
        finally:
            table.close()
        return
    # Forking would copy the locks of the progress bar's and wasmtime's threads.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _sit_down, (contest,))
    try:
        yield from pool.map(_play_in_worker, numbers)
    except BrokenExecutor:
        raise HukumError("one of the arena's processes was killed, or could not start") from None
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
