"""Fits the bots' ratings, and finds how many matches it takes to put the four levels in order.

    python -m benchmarks.ratings [POOL] [LEAGUES]

The levels do not play here, since that would take `expert` days. `strong` plays a pool of real
matches against itself. A simulated match draws its deals from those, and moves each seat's points
by its level's published edge. The ratings are the server's own.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from statistics import fmean, stdev

from benchmarks.match_model import play
from hukum.bots.levels import LEVELS
from hukum.game import SEATS, Rules
from hukum.runtime import load_engine
from hukum.server.players.ratings import ANCHORS, NEW, Rating, anchor, rate

# From docs/bots.md: each level's edge over the one below, and `expert`'s edge over the yardstick
# with its share of their matches.
STEPS = {
    "callbreak": (0.33, 0.17, 0.11),
    "spades": (6.9, 3.1, 2.8),
    "spades-partners": (24.7, 9.7, 8.4),
}
YARDSTICK = {"callbreak": (0.42, 0.659), "spades": (7.9, 0.729), "spades-partners": (31.2, 0.942)}
MILESTONES = (10, 30, 100, 300, 1000)
DRAWS = 20_000


def real_deals(rules: Rules, matches: int) -> list[list[float]]:
    """Each seat's points in every deal of so many matches."""
    engine = load_engine()
    played = (play(rules, seed, engine) for seed in range(matches))
    return [list(map(float, each.score.points)) for match in played for each in match.history]


class Simulator:
    def __init__(self, name: str, size: int) -> None:
        self.rules, self.random = Rules.parse(name), random.Random(0)
        self.edges = dict(zip(LEVELS, accumulate(STEPS[name], initial=0), strict=True))
        self._pool = real_deals(self.rules, size)

    def totals(self, edges: Sequence[float]) -> list[float]:
        """Of one match between seats that have these edges."""
        rules, totals = self.rules, [0.0 for _ in SEATS]
        gains = [fmean(edges[each] for each in rules.side_of(seat)) for seat in SEATS]
        for _ in range(rules.deals):
            points, turn = self.random.choice(self._pool), self.random.choice(SEATS)
            totals = [totals[seat] + points[seat - turn] + gains[seat] for seat in SEATS]
            if rules.target is not None and max(totals) >= rules.target:
                break
        return totals

    def share(self, edge: float, wins: Callable[[list[float]], bool]) -> float:
        """How often this comes true when seats 0 and 2 have this edge."""
        return fmean(wins(self.totals([edge, 0, edge, 0])) for _ in range(DRAWS))

    def fitted(self, level: str) -> float:
        ahead = self.share(self.edges[level] - self.edges["casual"], lambda t: t[0] > t[1])
        return NEW.mu + 400 * math.log10(ahead / (1 - ahead)) / len(self.rules.side_of(0))

    def among_bots(self, ratings: dict[str, Rating]) -> None:
        """Each level plays one match with three `strong` bots, as at a quiet site."""
        bots = [anchor(self.rules, "strong")] * 3
        for level in LEVELS:
            totals = self.totals([self.edges[each] for each in (level, *["strong"] * 3)])
            ratings[level] = rate(self.rules, [ratings[level], *bots], totals, 0)

    def together(self, ratings: dict[str, Rating]) -> None:
        """The four play one match with each other, so that no anchor has a say."""
        seating = self.random.sample(LEVELS, len(LEVELS))
        totals = self.totals([self.edges[level] for level in seating])
        before = [ratings[level] for level in seating]
        for seat, level in enumerate(seating):
            ratings[level] = rate(self.rules, before, totals, seat)


def league(play_round: Callable[[dict[str, Rating]], None]) -> list[list[float]]:
    """The ratings of four new players, one of each level, at each milestone."""
    ratings, seen = dict.fromkeys(LEVELS, NEW), []
    for played in range(1, MILESTONES[-1] + 1):
        play_round(ratings)
        if played in MILESTONES:
            seen.append([rating.mu for rating in ratings.values()])
    return seen


def report(name: str, size: int, count: int) -> None:
    simulator = Simulator(name, size)
    edge, measured = YARDSTICK[name]
    share = simulator.share(edge, lambda t: max(t[0], t[2]) > max(t[1], t[3]))
    print(f"{name}: the model gives expert {share:.1%} against the yardstick; real {measured:.1%}")
    print("  fitted ", [round(simulator.fitted(level)) for level in LEVELS])
    print("  shipped", list(ANCHORS[simulator.rules.game].values()))
    for play_round in (simulator.together, simulator.among_bots) if count else ():
        leagues = [league(play_round) for _ in range(count)]
        print(f"  {play_round.__name__}: matches, all in order, ends in order, mean (deviation)")
        for played, found in zip(MILESTONES, zip(*leagues, strict=True), strict=True):
            ordered = fmean(all(a < b for a, b in pairwise(each)) for each in found)
            ends = fmean(each[0] < each[-1] for each in found)
            levels = [f"{fmean(mus):.0f} ({stdev(mus):.0f})" for mus in zip(*found, strict=True)]
            print(f"  {played:6} {ordered:5.0%} {ends:5.0%}  ", *levels, flush=True)


if __name__ == "__main__":
    pool, leagues = [*map(int, sys.argv[1:]), *(50, 50)[len(sys.argv) - 1 :]]
    for preset in STEPS:
        report(preset, pool, leagues)
