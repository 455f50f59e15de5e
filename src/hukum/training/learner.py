"""The three networks in PyTorch, and how each learns from its lessons."""

from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from hukum.bots.boundary import OUTPUTS
from hukum.training.muon import Muon
from hukum.training.selfplay import Lessons
from hukum.training.weights import INPUTS, Layer, Networks

HIDDEN = {"bidder": (256, 128), "player": (256, 256, 128), "critic": (384, 256, 128)}
BARRED = -1e4
"""A logit that softmax turns into zero, and that is safe to multiply by zero."""


def fresh_networks(seed: int) -> Networks:
    generator = np.random.default_rng(seed)

    def layer(inputs: int, outputs: int) -> Layer:
        gain = 0.1 if outputs == OUTPUTS else 1.2
        weight = generator.normal(0, gain / inputs**0.5, (outputs, inputs))
        return Layer(weight.astype(np.float32), np.zeros(outputs, np.float32))

    return {
        name: [layer(*size) for size in pairwise([inputs, *HIDDEN[name], OUTPUTS])]
        for name, inputs in INPUTS.items()
    }


class Learner:
    """One network. Muon moves its hidden matrices, and Adam its biases and last layer."""

    def __init__(self, name: str, layers: list[Layer], device: str, weight_decay: float) -> None:
        self.name, self.device = name, torch.device(device)
        self.weights = [nn.Parameter(self._tensor(layer.weight)) for layer in layers]
        self.biases = [nn.Parameter(self._tensor(layer.bias)) for layer in layers]
        self.muon = Muon(self.weights[:-1], weight_decay)
        rest = [self.weights[-1], *self.biases]
        self.adam = torch.optim.Adam(rest, betas=(0.9, 0.99), fused=True)

    def layers(self) -> list[Layer]:
        return [
            Layer(weight.numpy(force=True), bias.numpy(force=True))
            for weight, bias in zip(self.weights, self.biases, strict=True)
        ]

    def state(self) -> dict[str, Any]:
        return {
            "parameters": [parameter.detach() for parameter in self.weights + self.biases],
            "optimisers": [self.muon.state_dict(), self.adam.state_dict()],
        }

    def restore(self, state: dict[str, Any]) -> None:
        for parameter, saved in zip(self.weights + self.biases, state["parameters"], strict=True):
            parameter.data = saved.to(self.device)
        self.muon.load_state_dict(state["optimisers"][0])
        self.adam.load_state_dict(state["optimisers"][1])

    def outputs(self, lessons: Lessons) -> Tensor:
        bits = np.unpackbits(lessons["bits"].copy().view(np.uint8), axis=1, bitorder="little")
        values = torch.from_numpy(bits).to(self.device).float()
        for weight, bias in zip(self.weights[:-1], self.biases, strict=False):
            values = functional.linear(values, weight, bias).relu_()
        return functional.linear(values, self.weights[-1], self.biases[-1])

    def step(self, lessons: Lessons, rate: float, temperature: float) -> float:
        """Take one step of gradient descent, and return the loss before it."""
        outputs = self.outputs(lessons)
        if self.name == "bidder":
            loss = self._bid_loss(outputs, lessons)
        elif self.name == "player":
            loss = self._play_loss(outputs, lessons, temperature)
        else:
            loss = self._forecast_loss(outputs, lessons)
        torch.autograd.backward(loss)
        self.muon.step(rate)
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.adam.zero_grad()
        return float(loss.detach())

    def _tensor(self, array: Lessons) -> Tensor:
        return torch.from_numpy(array.copy()).to(self.device)

    def _bid_loss(self, outputs: Tensor, lessons: Lessons) -> Tensor:
        """Regression, since bidding learned by policy gradient collapses to the smallest bids."""
        worth = self._tensor(lessons["worth"])
        bids = worth.shape[1]
        tried = self._tensor(lessons["tried"]).float()
        error = (outputs[:, :bids] - worth) * tried
        # The error that all bids share is mostly the luck of the deal, and changes no choice.
        shared = error.sum(1, keepdim=True) / tried.sum(1, keepdim=True)
        return (error - 0.8 * shared * tried).square().sum(1).mean()

    def _play_loss(self, outputs: Tensor, lessons: Lessons, temperature: float) -> Tensor:
        """The regret of the policy over all its choices at once, less a bonus for entropy."""
        width = int(lessons["choices"].max())
        terms = self._tensor(lessons["terms"][:, :width]).long()
        logits = functional.pad(outputs, (0, 1)).gather(1, terms.flatten(1)).view(terms.shape)
        # Choices run down the first axis because PyTorch is slow to reduce a short last one.
        absent = torch.arange(width, device=self.device)[:, None] >= self._tensor(
            lessons["choices"]
        )
        worth = self._tensor(lessons["worth"][:, :width].T).masked_fill(absent, BARRED)
        regret = (worth.amax(0) - worth).masked_fill(absent, 0)
        log_chances = logits.sum(2).T.contiguous().masked_fill(absent, BARRED).log_softmax(0)
        return (log_chances.exp() * (regret + temperature * log_chances)).sum(0).mean()

    def _forecast_loss(self, outputs: Tensor, lessons: Lessons) -> Tensor:
        target = self._tensor(lessons["further"])
        further = torch.arange(target.shape[2], device=self.device)
        impossible = further > self._tensor(lessons["tricks_left"])[:, None, None]
        log_chances = (outputs.view(target.shape) + impossible * BARRED).log_softmax(2)
        return -(target * log_chances).sum() / (len(target) * target.shape[1])
