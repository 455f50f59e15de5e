"""How often an event's draws bring two people together again, beside the least possible.

Run it as `python benchmarks/event_draws.py`. Two who meet twice make one repeat, and two who
meet three times make three: one for each pair of rounds that they share.
"""

import time
from collections import Counter
from itertools import combinations
from math import comb

from hukum.server.events.draw import Seats, draw

SIZES = ((8, 2), (8, 3), (10, 3), (12, 3), (16, 5), (18, 4), (20, 5), (24, 5), (32, 6), (64, 12))
SEEDS = 10


def evening(people: int, rounds: int, seed: int) -> list[list[Seats]]:
    played: list[list[Seats]] = []
    for _ in range(rounds):
        played.append(draw(range(1, people + 1), [], played, False, str(seed)))
    return played


def repeats(rounds: list[list[Seats]]) -> int:
    tables = (sorted(filter(None, seats)) for each in rounds for seats in each)
    met = Counter(two for table in tables for two in combinations(table, 2))
    return sum(comb(times, 2) for times in met.values())


def bound(rounds: list[list[Seats]]) -> int:
    """No seating has fewer: in any other round, a table's people have only so many to go to."""
    count, sizes = len(rounds[0]), [4 - seats.count(None) for seats in rounds[0]]
    shared = sum(max(0, size - count) for size in sizes)
    return shared * comb(len(rounds), 2)


def main() -> None:
    print("people rounds  at least  mean  worst  ms a draw")
    for people, rounds in SIZES:
        started = time.process_time()
        evenings = [evening(people, rounds, seed) for seed in range(SEEDS)]
        took = 1000 * (time.process_time() - started) / SEEDS / rounds
        found = [repeats(each) for each in evenings]
        least, mean = bound(evenings[0]), sum(found) / SEEDS
        print(f"{people:6} {rounds:6} {least:9} {mean:5.1f} {max(found):6} {took:10.0f}")


if __name__ == "__main__":
    main()
