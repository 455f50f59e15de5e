"""Trains a small Callbreak bot by self-play, with NumPy alone.

python learner.py                   # writes learner.npy
hukum arena learner:play random
"""

import sys
from functools import cache

import numpy as np
from numpy.typing import NDArray

from hukum import Move, View
from hukum.envs import ACTIONS, OBSERVATION, BatchEnv, action_mask, move_of, observe

GAMES, MOVES, RATE = 256, 56, 0.03
FILE = "learner.npy"

Floats = NDArray[np.float32]


def features(observations: NDArray[np.uint8]) -> Floats:
    """The counts at the end would drown the cards' ones and zeros, so they are scaled down."""
    scaled = observations.astype(np.float32)
    scaled[..., -9:] /= 8
    return scaled


def policy(weights: Floats, inputs: Floats, masks: NDArray[np.bool_]) -> Floats:
    logits = np.where(masks, inputs @ weights, -np.inf)
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(odds / odds.sum(-1, keepdims=True), np.float32)


def train(rounds: int) -> Floats:
    """REINFORCE on a linear policy. Every deal has 56 moves, so the games stay in step."""
    env, rng = BatchEnv("callbreak", GAMES, seed=1), np.random.default_rng(1)
    weights = np.zeros((OBSERVATION, ACTIONS), np.float32)
    squares, games, step = np.zeros_like(weights), np.arange(GAMES), env.reset()
    for done in range(1, rounds + 1):
        seen = []
        for _ in range(MOVES):
            inputs, turns = features(step.observations), step.turns.copy()
            chances = policy(weights, inputs, step.masks)
            actions = (chances / rng.exponential(size=chances.shape)).argmax(1)
            chances[games, actions] -= 1
            seen.append((inputs, -chances, turns))
            step = env.step(actions)
        edges = step.rewards - step.rewards.mean(1, keepdims=True)
        slope = sum(x.T @ (pull * edges[games, turns, None]) for x, pull, turns in seen)
        squares += 0.05 * (np.square(slope) - squares)
        weights += RATE * slope / (np.sqrt(squares / (1 - 0.95**done)) + 1e-3)
        if done % 20 == 0:
            print(f"{done * GAMES} deals: {step.rewards.mean():+.2f} points a seat")
    return weights


@cache
def trained() -> Floats:
    return np.asarray(np.load(FILE), np.float32)


def play(view: View) -> Move:
    return move_of(policy(trained(), features(observe(view)), action_mask(view)).argmax())


if __name__ == "__main__":
    np.save(FILE, train(int(sys.argv[1]) if len(sys.argv) > 1 else 400))
