import pytest
from pettingzoo.test import api_test, seed_test

from hukum.envs.aec import env
from hukum.game import IllegalMoveError
from hukum.game.house_rules import PRESETS

# It advises against any observation that is a dict, but for those of its own games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")


@pytest.mark.parametrize("rules", [*PRESETS, "spades,bags=off,floor=-100,nil=1000"])
def test_it_passes_pettingzoos_own_tests(rules):
    api_test(env(f"{rules},deals=2"), num_cycles=40)
    seed_test(lambda: env(f"{rules},deals=2"), num_cycles=40)


def test_the_rewards_add_up_to_the_scores_and_an_illegal_action_changes_nothing():
    game, totals = env("spades-partners,deals=3", render_mode="ansi"), {}
    game.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        game.step(0)
    for agent in game.agent_iter():
        seen, reward, is_over, *_ = game.last()
        totals[agent] = totals.get(agent, 0) + reward
        game.step(None if is_over else seen["action_mask"].nonzero()[0][0])
    assert tuple(totals[agent] for agent in game.possible_agents) == game.unwrapped.match.scores
    assert game.render().startswith("Deal 3")
