import gc
import random

import numpy as np
import pytest
from hypothesis import example, given, settings

from hukum import Match, Rules
from hukum.envs import BatchEnv, action_mask, action_of, move_of, observe
from hukum.game import DECK, IllegalMoveError
from tests.positions import play_randomly, rule_sets

MOVES = 56


@settings(max_examples=15)
@example(Rules.parse("spades-partners,bags=reset,bag_limit=1"))
@given(rule_sets())
def test_the_batch_shows_allows_and_scores_what_a_match_does(rules):
    env, frames = BatchEnv(rules, 3, seed=1), []
    step = env.reset()
    for _ in range(2 * MOVES):
        before, actions = [part.copy() for part in step[:3]], env.sample()
        step = env.step(actions)
        frames.append((*before, actions, step.rewards.copy(), step.dones.copy()))

    for game, start in [(0, 0), (1, MOVES), (2, MOVES)]:
        deal = [[part[game] for part in frame] for frame in frames[start : start + MOVES]]
        hands = {
            turn: [DECK[at] for at in np.flatnonzero(seen[:52])] for seen, _, turn, *_ in deal[:4]
        }
        dealt = [hands[seat] for seat in range(4)]
        match = Match.new(rules, dealer=int(deal[3][2]), deals=[dealt])
        for seen, mask, turn, action, rewards, done in deal:
            view = match.view(match.turn)
            assert (turn, mask.tolist()) == (view.seat, action_mask(view).tolist())
            assert seen.tolist() == observe(view).tolist()
            match = match.play(move_of(action))
            assert done == bool(match.history)
            assert rewards.tolist() == [np.float32(score) for score in match.scores]


def test_random_playouts_score_as_random_matches_do_and_leave_the_games_alone():
    env, rng = BatchEnv("spades", 20_000, seed=1), random.Random(1)
    before = env.reset().observations.copy()
    points = env.play_out()
    rules = Rules.parse("spades,deals=1")
    plain = np.array([play_randomly(Match.new(rules, n), rng).scores for n in range(400)])
    assert points.mean() == pytest.approx(plain.mean(), abs=3 * plain.std() / 40)
    assert env.step(env.sample()).observations.any()
    assert (BatchEnv("spades", 20_000, seed=1).reset().observations == before).all()


@pytest.mark.parametrize("actions", [[53, 0], [53, -1], [53, 2**32 + 53], [53], [53.0, 53.0]])
def test_one_bad_action_changes_no_game(actions):
    env = BatchEnv("callbreak", 2, seed=1)
    with pytest.raises(IllegalMoveError):
        env.step(actions)
    assert env.step([action_of(1)] * 2).observations[:, -9:-5].sum() == 2 * 2


def test_the_arrays_outlive_their_environment():
    step = BatchEnv("callbreak", 4096, seed=1).reset()
    gc.collect()
    assert step.observations.sum() == 13 * 4096
