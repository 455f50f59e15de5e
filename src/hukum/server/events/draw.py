"""Who sits where in a round: everybody, with as few old opponents as a short search can manage.

There are as few tables as will hold everyone, and their spare seats are spread as evenly as the
pairs allow. Seats 0 and 2 are one side in a partner game, and seats 1 and 3 the other.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

Seats: TypeAlias = tuple[int | None, ...]
"""The people at one table, with None for a bot."""

TRIES_A_TABLE = 600

# What a seating costs. Each outweighs any likely number of the next.
UNEVEN = 1_000_000
MET_BEFORE = 1000
PARTNERS_BEFORE = 30
BOT_AGAIN = 1

# Multiplication in the field of four elements, in which addition is exclusive or.
_TIMES = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


def draw(
    singles: Sequence[int],
    pairs: Sequence[tuple[int, int]],
    earlier: Sequence[Sequence[Seats]],
    has_sides: bool,
    seed: str,
) -> list[Seats]:
    """The tables of the round after the `earlier` ones. One event keeps one seed throughout."""
    count = -(-(len(singles) + 2 * len(pairs)) // 4)
    shuffled = random.Random(seed).sample(singles, len(singles))
    rng = random.Random(f"{seed} {len(earlier)}")
    if pairs:
        tables = _around_pairs(shuffled, rng.sample(pairs, len(pairs)), count)
    else:
        tables = _in_rotation(shuffled, count, len(earlier))
    _improve(tables, {each for pair in pairs for each in pair}, _Past(earlier, has_sides), rng)
    return [tuple(table) for table in tables]


def _in_rotation(people: list[int], count: int, rounds: int) -> list[list[int | None]]:
    """Four rows of people, each moving along the tables at its own pace, as at a whist drive.

    With four tables, or a prime number above that, nobody meets twice in as many rounds as there
    are tables. A search that looks only one round ahead would rarely find that.
    """
    rows = [people[row * count : (row + 1) * count] for row in range(4)]
    tables: list[list[int | None]] = [[None] * 4 for _ in range(count)]
    for seat, row in enumerate(rows):
        for at, person in enumerate(row):
            table = at ^ _TIMES[seat][rounds % 4] if count == 4 else (at + seat * rounds) % count
            tables[table][seat] = person
    return tables


def _around_pairs(
    singles: list[int], pairs: list[tuple[int, int]], count: int
) -> list[list[int | None]]:
    free = 2 * count - len(pairs)
    sides = [*map(list, pairs), *(singles[side::free] for side in range(free))]
    sides.sort(key=len, reverse=True)
    padded = [[*side, None, None] for side in sides]
    # The fullest side faces the emptiest.
    facing = zip(padded[:count], reversed(padded[count:]), strict=True)
    return [[one[0], other[0], one[1], other[1]] for one, other in facing]


class _Past:
    def __init__(self, rounds: Sequence[Sequence[Seats]], has_sides: bool) -> None:
        self._has_sides = has_sides
        self._met: Counter[tuple[int, int]] = Counter()
        self._partnered: Counter[tuple[int | None, int | None]] = Counter()
        self._bots: Counter[int] = Counter()
        for seats in (seats for tables in rounds for seats in tables):
            self._met.update(combinations(_people(seats), 2))
            self._partnered.update((seats[at], seats[at - 2]) for at in range(4))
            self._bots.update(dict.fromkeys(_people(seats), seats.count(None)))

    def cost(self, seats: Sequence[int | None]) -> int:
        people, bots = _people(seats), seats.count(None)
        cost = MET_BEFORE * sum([self._met.get(two, 0) for two in combinations(people, 2)])
        if bots:
            cost += UNEVEN * bots**2 + BOT_AGAIN * bots * sum([self._bots[p] for p in people])
        if self._has_sides:
            again = self._partnered[seats[0], seats[2]] + self._partnered[seats[1], seats[3]]
            cost += PARTNERS_BEFORE * again
        return cost


def _people(seats: Sequence[int | None]) -> list[int]:
    return sorted([each for each in seats if each is not None])


def _improve(
    tables: list[list[int | None]], paired: set[int], past: _Past, rng: random.Random
) -> None:
    """Exchange two people, or two whole sides, whenever that costs nothing or saves something."""
    costs = [past.cost(table) for table in tables]
    for _ in range(TRIES_A_TABLE * len(tables)):
        (one, seat), (other, place) = (divmod(rng.randrange(4 * len(tables)), 4) for _ in "ab")
        changed = {one: tables[one].copy(), other: tables[other].copy()}
        is_pair = changed[one][seat] in paired or changed[other][place] in paired
        for a, b in [(seat, place), (seat - 2, place - 2)][: 1 + is_pair]:
            changed[one][a], changed[other][b] = changed[other][b], changed[one][a]
        after = {at: past.cost(table) for at, table in changed.items()}
        saving = sum([costs[at] - cost for at, cost in after.items()])
        # A seating that nobody could fault is left as it is, and with it the rotation.
        has_fault = any(costs[at] % UNEVEN >= MET_BEFORE for at in changed)
        if saving > 0 or (saving == 0 and has_fault):
            for at, table in changed.items():
                tables[at], costs[at] = table, after[at]
