import random
from collections import Counter

import pytest

from benchmarks.event_draws import bound, evening, repeats
from hukum.server.events import draw as drawing
from hukum.server.events.draw import draw


def test_any_crowd_is_seated_once_with_pairs_together_and_spare_seats_spread(monkeypatch):
    monkeypatch.setattr(drawing, "TRIES_A_TABLE", 20)
    rng = random.Random(1)
    for people in range(2, 65):
        couples = rng.choice([0, rng.randrange(people // 2 + 1), people // 2])
        pairs = [(2 * each + 1, 2 * each + 2) for each in range(couples)]
        singles, earlier = range(2 * couples + 1, people + 1), []
        for _ in range(3):
            tables = draw(singles, pairs, earlier, bool(pairs), str(people))
            earlier.append(tables)
            assert len(tables) == (people + 3) // 4
            assert sorted(filter(None, sum(tables, ()))) == list(range(1, people + 1))
            sides = [{seats[at], seats[at + 2]} for seats in tables for at in (0, 1)]
            assert all(set(pair) in sides for pair in pairs)
            bots = [seats.count(None) for seats in tables]
            # A table of three needs someone who is in no pair.
            assert max(bots) - min(bots) <= 1 or bots.count(1) + bots.count(3) == len(singles)


@pytest.mark.parametrize(("people", "rounds"), [(8, 3), (10, 3), (12, 3), (16, 5), (20, 5)])
def test_repeats_are_the_fewest_possible(people, rounds):
    played = evening(people, rounds, seed=0)
    assert repeats(played) == bound(played)


def test_pairs_meet_every_other_pair_before_any_twice():
    pairs, earlier = [(1, 2), (3, 4), (5, 6), (7, 8)], []
    for _ in range(3):
        earlier.append(draw([], pairs, earlier, True, "seed"))
    assert len({frozenset(seats) for tables in earlier for seats in tables}) == 6


def test_four_people_each_partner_the_other_three():
    earlier = []
    for _ in range(3):
        earlier.append(draw([1, 2, 3, 4], [], earlier, True, "seed"))
    assert {seats[seats.index(1) - 2] for (seats,) in earlier} == {2, 3, 4}


def test_people_take_turns_at_the_table_with_the_bot():
    rounds = evening(31, 5, seed=0)
    with_bot = Counter(p for each in rounds for seats in each if None in seats for p in seats if p)
    assert max(with_bot.values()) == 1
