"""The Muon optimiser in float32. PyTorch's own works in bfloat16, which many CPUs crawl at."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.9
STEPS, A, B, C = 5, 3.4445, -4.775, 2.0315
"""Of the Newton-Schulz iteration, as Keller Jordan and others tuned it for Muon."""


class Muon:
    """Steps along the nearest orthogonal matrix to the momentum, by as much as Adam would."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        self.matrices, self.weight_decay = list(matrices), weight_decay
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]

    def step(self, rate: float) -> None:
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = _orthogonal(matrix.grad.lerp(momentum, MOMENTUM))
            matrix.data.mul_(1 - rate * self.weight_decay)
            matrix.data.sub_(direction, alpha=0.2 * rate * max(matrix.shape) ** 0.5)
            matrix.grad = None

    def state_dict(self) -> dict[str, Any]:
        """In the form of PyTorch's own, which older checkpoints hold."""
        return {"state": {i: {"momentum_buffer": each} for i, each in enumerate(self.momenta)}}

    def load_state_dict(self, saved: dict[str, Any]) -> None:
        for i, state in saved["state"].items():
            self.momenta[i].copy_(state["momentum_buffer"])


def _orthogonal(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(STEPS):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=B, alpha=C), matrix, beta=A)
    return matrix
