"""A whole match as a PettingZoo environment."""

from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hukum.envs.encoding import action_mask, move_of, observe, sizes
from hukum.game import SEATS, TRICKS, HukumError, Match, Rules

AGENTS = [f"player_{seat}" for seat in SEATS]
MOST_TRICKS = 40_000
"""Beyond any score, in tricks of contract: 100 deals of failed nils at 1,000 come to less."""


def env(rules: Rules | str = "callbreak", render_mode: str | None = None) -> AECEnv:
    return OrderEnforcingWrapper(MatchEnv(rules, render_mode))


class MatchEnv(AECEnv):  # type: ignore[misc]
    """Each seat is rewarded with its points when a deal is scored. `match` is the `Match`."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "hukum_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules | str = "callbreak", render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise HukumError(f"the render mode is ansi or human, not {render_mode!r}")
        self.rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
        self.render_mode, self.possible_agents = render_mode, list(AGENTS)
        actions, observed = sizes(self.rules)
        low = np.array([0] * observed + [-MOST_TRICKS] * 4 + [0] * 5, np.float32)
        high = np.array([TRICKS + 1] * observed + [MOST_TRICKS] * 9, np.float32)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(low, high), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in AGENTS
        }
        self._seeds = np.random.default_rng()

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        self.match = Match.new(self.rules, self._seeds.bytes(32))
        self.agents = list(AGENTS)
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in AGENTS}
        self.agent_selection = AGENTS[self.match.turn or 0]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.match.view(AGENTS.index(agent))
        seats = [(view.seat + step) % 4 for step in SEATS]
        scores = [float(view.scores[seat]) / self.rules.scoring.unit for seat in seats]
        standing = [*scores, *(view.bags[seat] for seat in seats), self.rules.deals - view.deal]
        return {
            "observation": np.concatenate([observe(view), standing], dtype=np.float32),
            "action_mask": action_mask(view).astype(np.int8),
        }

    def step(self, action: int | None) -> None:
        """An illegal action raises `IllegalMoveError`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise HukumError(f"{agent} is still playing, and needs an action")
        before, self.match = self.match, self.match.play(move_of(action, self.rules))
        self._cumulative_rewards[agent] = 0.0
        for seat, each in enumerate(AGENTS):
            self.rewards[each] = float(self.match.scores[seat] - before.scores[seat])
            self.terminations[each] = self.match.is_over
        self._accumulate_rewards()
        self.agent_selection = AGENTS[self.match.turn or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        deal = self.match.deal
        lines = [f"Deal {self.match.deal_number}, trick: {' '.join(deal.board.trick.cards)}"]
        for seat, agent in enumerate(AGENTS):
            tally = f"{deal.board.won[seat]}/{deal.board.bids[seat]}"
            lines.append(
                f"{agent} {self.match.scores[seat]:>6} {tally:>6} {' '.join(deal.hands[seat])}"
            )
        if self.render_mode != "human":
            return "\n".join(lines)
        print(*lines, sep="\n")
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""
