import gc
import random

import numpy as np
import pytest
from hypothesis import example, given, settings

from hukum import Match, Rules
from hukum.envs import OBSERVATION, BatchEnv, action_mask, action_of, move_of, observe
from hukum.game import IllegalMoveError
from tests.positions import play_randomly, rule_sets


def first_deals(rules, games):
    """What each game showed, did and got at every move of its first deal."""
    env, frames = BatchEnv(rules, games, seed=1), []
    step = env.reset()
    for _ in range(70):
        before, actions = [part.copy() for part in step[:3]], env.sample()
        step = env.step(actions)
        frames.append((*before, actions, step.rewards.copy(), step.dones.copy()))
    for game in range(games):
        deal = [[part[game] for part in frame] for frame in frames]
        yield deal[: 1 + [done for *_, done in deal].index(True)]


def hands_dealt(rules, deal):
    """For each attempt, as each seat first saw its cards, less any that it had been given."""
    attempts, given = {}, set()
    for seen, _, turn, action, *_ in deal:
        thrown, is_passing = (seen[-1], seen[-2]) if len(seen) > OBSERVATION else (0, 0)
        held = {rules.deck.pack[at] for at in np.flatnonzero(seen[:52])}
        if held:
            attempts.setdefault(thrown, {}).setdefault(turn, held - given)
        given |= {move_of(action, rules)} if is_passing else set()
    return [[hands[seat] for seat in range(4)] for hands in attempts.values()]


@settings(max_examples=25)
@example(Rules.parse("spades-partners,bags=reset,bag_limit=1"))
@example(Rules.parse("spades-partners,blind_nil=always,board=4,trumps=jokers-deuces"))
@example(Rules.parse("callbreak,max_call=4,min_total=11"))
@example(Rules.parse("suicide"))
@given(rule_sets())
def test_the_batch_shows_allows_and_scores_what_a_match_does(rules):
    for deal in first_deals(rules, 4):
        match = Match.new(rules, dealer=int(deal[0][2] + 3) % 4, deals=hands_dealt(rules, deal))
        for seen, mask, turn, action, rewards, done in deal:
            view = match.view(match.turn)
            assert (turn, mask.tolist()) == (view.seat, action_mask(view).tolist())
            assert seen.tolist() == observe(view).tolist()
            match = match.play(move_of(action, rules))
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
