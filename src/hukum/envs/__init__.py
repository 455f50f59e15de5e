"""Environments for training bots. They need the extra: `pip install '.[envs]'`."""

from hukum.envs.batch import BatchEnv
from hukum.envs.encoding import ACTIONS, OBSERVATION, action_mask, action_of, move_of, observe

__all__ = ["ACTIONS", "OBSERVATION", "BatchEnv", "action_mask", "action_of", "move_of", "observe"]
