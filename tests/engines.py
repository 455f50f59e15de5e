"""The shipped kernel and weights, and positions to put to them."""

import random
from functools import cache

from hukum import Match, Rules
from hukum.bots.engine import Engine
from hukum.bots.levels import choose_move
from hukum.runtime import DATA, load_kernel, read_weights


@cache
def engine():
    return Engine(load_kernel(DATA / "kernel.wasm"), read_weights)


def well_played(rules, seed, moves):
    """A match after so many moves by `strong`."""
    match = Match.new(Rules.parse(rules), seed)
    for _ in range(moves):
        match = match.play(choose_move("strong", match.view(match.turn), engine()))
    return match


def open_positions(rules, count):
    """Well-played first deals, each stopped where the seat to move has a real choice."""
    rng = random.Random(rules)
    while count:
        match = well_played(rules, rng.randrange(10**9), rng.randrange(44))
        if len(engine().analyse(match.view(match.turn), 0).options) > 1:
            count -= 1
            yield match
