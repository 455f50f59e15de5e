"""Many deals at once, played in the kernel and seen through NumPy."""

import secrets
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from hukum.bots import boundary
from hukum.bots.kernel import Buffer, Slot, check_kernel
from hukum.bots.positions import card_numbers, seat_bits
from hukum.bots.stakes import rules_of
from hukum.envs.encoding import sizes
from hukum.game import SEATS, TRICKS, HukumError, IllegalMoveError, Rules, score_deal
from hukum.runtime import DATA, WasmKernel

MAX_SIZE = 2**20
_SPARE_BYTES = 16
_COUNTS = TRICKS + 1


class Step(NamedTuple):
    """A row for each game. The arrays are read-only, and the next call overwrites them."""

    observations: NDArray[np.uint8]
    """For the seat to move."""
    masks: NDArray[np.bool_]
    turns: NDArray[np.int32]
    rewards: NDArray[np.float32]
    """Each seat's points where `dones` is set, and otherwise zero."""
    dones: NDArray[np.bool_]
    """Where the last action ended a deal. That row already shows the next deal."""


class BatchEnv:
    """Each episode is the first deal of a match, with a random dealer."""

    def __init__(self, rules: Rules | str, size: int, seed: int | None = None) -> None:
        if not 1 <= size <= MAX_SIZE:
            raise HukumError(f"a batch holds 1 to {MAX_SIZE:,} games, not {size}")
        self.rules = rules if isinstance(rules, Rules) else Rules.parse(rules)
        self.size = size
        kernel = self._kernel = WasmKernel(DATA / "kernel.wasm")
        check_kernel(kernel)
        self._action_count, observed = sizes(self.rules)
        widths = (
            kernel.call("hukum_game_size"),
            observed,
            self._action_count,
            4,
            4,
            2 * len(SEATS),
            1,
        )
        buffers = [Buffer(kernel, size * width + _SPARE_BYTES) for width in widths]
        numbers = card_numbers(self.rules.deck)
        actions_by_number = {number: card.order for card, number in numbers.items()}
        games = boundary.Games(
            rules_of(self.rules),
            seat_bits(self.rules.phases.offered_blind((0,) * 4)),
            size,
            self._action_count,
            observed,
            [actions_by_number.get(number, 0) for number in range(boundary.CARD_NUMBERS)],
            [numbers[card] for card in self.rules.deck.pack],
            *[buffer.address for buffer in buffers],
        )
        self._games = Slot(kernel, boundary.Games).put(games)

        # The memory grows no more from here on, so these stay valid.
        def array(buffer: Buffer, kind: DTypeLike, *width: int) -> NDArray[Any]:
            count = size * int(np.prod(width))
            memory = kernel.share(buffer.address, buffer.size)
            return np.frombuffer(memory, kind, count).reshape(size, *width)

        _, observations, masks, turns, actions, results, dones = buffers
        self._actions = array(actions, np.int32)
        self._results = array(results, np.int8, 2, len(SEATS))
        self._rewards = np.zeros((size, len(SEATS)), np.float32)
        self._dones = array(dones, np.bool_)
        self._step = Step(
            array(observations, np.uint8, observed),
            array(masks, np.bool_, self._action_count),
            array(turns, np.int32),
            self._rewards.view(),
            self._dones.view(),
        )
        for part in self._step:
            part.flags.writeable = False
        self._seeds = np.random.default_rng(secrets.randbits(64) if seed is None else seed)
        self.reset()

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game afresh."""
        if seed is not None:
            self._seeds = np.random.default_rng(seed)
        high, low = self._seeds.integers(2**31, size=2).tolist()
        self._kernel.call("hukum_reset_games", self._games, high, low)
        self._rewards[:], self._dones[:] = 0, False
        return self._step

    def step(self, actions: ArrayLike) -> Step:
        """Make one action in every game. If any is illegal, no game changes."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMoveError(
                f"give {self.size} whole numbers, not {given.shape} {given.dtype}"
            )
        self._actions[:] = np.clip(given, -1 if given.dtype.kind == "i" else 0, self._action_count)
        if game := self._kernel.call("hukum_step_games", self._games):
            raise IllegalMoveError(f"action {given[game - 1]} is not legal in game {game - 1}")
        self._rewards[:] = 0
        if self._dones.any():
            self._rewards[self._dones] = self._points(self._results[self._dones])
        return self._step

    def sample(self) -> NDArray[np.int32]:
        """A random legal action for every game."""
        self._kernel.call("hukum_sample_actions", self._games)
        return self._actions.copy()

    def play_out(self) -> NDArray[np.float32]:
        """Each seat's points if every game were finished at random. The games stay as they are."""
        self._kernel.call("hukum_play_out_games", self._games)
        return self._points(self._results)

    def _points(self, results: NDArray[np.int8]) -> NDArray[np.float32]:
        own = results[:, 0].astype(np.intp) * _COUNTS + results[:, 1]
        partners = np.roll(own, 2, axis=1) if self.rules.teams == "partners" else 0
        return np.asarray(_score_table(self.rules)[own, partners], np.float32)


@lru_cache(maxsize=8)
def _score_table(rules: Rules) -> NDArray[np.float32]:
    """A seat's points, by its bid and tricks and then by its partner's, from the game's scoring."""
    bids = [*rules.legal_bids, *[boundary.BLIND] * (rules.phases.blind_nil != "off")]
    outcomes = [(bid, won) for bid in bids for won in range(_COUNTS)]
    table = np.zeros(((boundary.BLIND + 1) * _COUNTS,) * 2, np.float32)
    for (bid, won), (other, theirs) in product(
        outcomes, outcomes if rules.teams == "partners" else [(0, 0)]
    ):
        if won + theirs <= TRICKS:
            made = (bid, 1, other, 1)
            blind = [seat for seat in SEATS if made[seat] == boundary.BLIND]
            numbers = [each % boundary.BLIND for each in made]
            score = score_deal(rules, numbers, (won, 0, theirs, 0), blind=blind)
            table[bid * _COUNTS + won, other * _COUNTS + theirs] = score.points[0]
    return table
