"""Times the environments beside OpenSpiel's Spades, on one core, all driven from Python.

pip install open_spiel && python benchmarks/env_speed.py
"""

import random
import time
from collections.abc import Callable
from importlib import import_module

from hukum import Match, Rules
from hukum.envs import BatchEnv, observe

SECONDS, ROUNDS, SIZE, MOVES = 0.4, 5, 1024, 56
RULES = Rules.parse("spades-partners,deals=1")
SPADES = import_module("pyspiel").load_game("spades")
ENV = BatchEnv(RULES, SIZE, seed=1)


def open_spiel(with_observations: bool) -> int:
    state = SPADES.new_initial_state()
    # Faster than asking it for the chance outcomes.
    for card in random.sample(range(52), 52):
        state.apply_action(card)
    while not state.is_terminal():
        if with_observations:
            state.observation_tensor()
        state.apply_action(random.choice(state.legal_actions()))
    state.returns()
    return 1


def plain_match(with_observations: bool) -> int:
    match = Match.new(RULES)
    while match.turn is not None:
        if with_observations:
            observe(match.view(match.turn))
        match = match.play(random.choice(match.legal_moves()))
    return 1


def batch(with_observations: bool) -> int:
    if with_observations:
        for _ in range(MOVES):
            ENV.step(ENV.sample())
    else:
        ENV.reset()
        ENV.play_out()
    return SIZE


def deals_a_second(play: Callable[[bool], int], with_observations: bool) -> float:
    deals, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        deals += play(with_observations)
    return deals / spent


def main() -> None:
    players = {"OpenSpiel": open_spiel, "`Match`": plain_match, "`BatchEnv`": batch}
    best = dict.fromkeys([(name, seeing) for name in players for seeing in (True, False)], 0.0)
    for _ in range(ROUNDS):
        for name, seeing in best:
            best[name, seeing] = max(best[name, seeing], deals_a_second(players[name], seeing))
    print("| | Decisions a second, with observations | Random playouts a second |")
    print("| --- | --- | --- |")
    for name in players:
        times = {seeing: best[name, seeing] / best["OpenSpiel", seeing] for seeing in (True, False)}
        cells = [
            f"{scale * best[name, seeing]:,.0f} ({times[seeing]:.3g}×)"
            for seeing, scale in ((True, MOVES), (False, 1))
        ]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
