"""The paired test that decides whether new weights are better, played inside the kernel."""

import numpy as np

from hukum.arena.estimate import Estimate
from hukum.bots.boundary import Stakes
from hukum.bots.kernel import Buffer, Kernel, Model, Slot
from hukum.bots.stakes import flat_debts, stakes_of
from hukum.game import Rules

PRESETS = {"callbreak": ["callbreak"], "spades": ["spades", "spades-partners"]}


class Duel:
    """First deals against fixed weights, networks alone, each bag charged its share."""

    def __init__(self, kernel: Kernel, holder: bytes, shuffles: int) -> None:
        self.kernel, self.shuffles = kernel, shuffles
        self._holder = Model(kernel, holder)
        self._stakes = Slot(kernel, Stakes)
        self._edges = Buffer(kernel, 4 * shuffles)

    def edge(self, challenger: Model, rules: Rules, seed: int) -> Estimate:
        """The challenger's edge, in points a deal."""
        stakes = self._stakes.put(stakes_of(rules, (0, 0, 0, 0), flat_debts(rules)))
        models = challenger.address, self._holder.address
        self.kernel.call("hukum_duel", *models, stakes, seed, self.shuffles, self._edges.address)
        edges = np.frombuffer(self._edges.read(self._edges.size), "<f4")
        return Estimate.of((edges * rules.scoring.unit).tolist())
