"""The weights file: a mark with the version of its inputs, the bidder, the player and the critic.

A network is a header of 16 int32 (its depth, then each layer's width) and its layers. A layer is a
float32 scale and bias for each output, then int8 weights.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hukum.bots import boundary
from hukum.bots.kernel import marked, unmarked

INPUTS = {
    "bidder": 64 * boundary.BIDDER_WORDS,
    "player": 64 * boundary.PLAYER_WORDS,
    "critic": 64 * boundary.CRITIC_WORDS,
}
FIRST_INPUTS = {
    "bidder": boundary.FIRST_BIDDER_INPUTS,
    "player": boundary.FIRST_PLAYER_INPUTS,
    "critic": boundary.FIRST_CRITIC_INPUTS,
}
HEADER_INTS = 16
ACTIVATION_STEPS = 256
"""A hidden activation of 1.0 is this integer, so 16 bits reach 128.0."""


class Layer(NamedTuple):
    weight: NDArray[np.float32]
    """By output, then input."""
    bias: NDArray[np.float32]


Networks = dict[str, list[Layer]]


def encode(networks: Networks) -> bytes:
    return marked(b"".join(part for name in INPUTS for part in _encode_network(networks[name])))


def _steps(index: int, depth: int) -> tuple[int, int]:
    """How many integer steps make 1.0 in a layer's inputs and in its outputs."""
    return (ACTIVATION_STEPS if index else 1), (ACTIVATION_STEPS if index < depth - 1 else 1)


def _encode_network(layers: Sequence[Layer]) -> Iterator[bytes]:
    header = np.zeros(HEADER_INTS, "<i4")
    header[: len(layers) + 1] = [len(layers), *(len(layer.bias) for layer in layers)]
    yield header.tobytes()
    for index, (weight, bias) in enumerate(layers):
        steps_in, steps_out = _steps(index, len(layers))
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-6) / 127
        whole = np.rint(weight / scale[:, None]).astype(np.int8)
        yield (scale * steps_out / steps_in).astype("<f4").tobytes()
        yield (bias * steps_out).astype("<f4").tobytes()
        # Later layers interleave their inputs in pairs, each of which moves here as one int16.
        yield (whole.view(np.int16) if index else whole).T.tobytes()


def decode(data: bytes) -> Networks:
    """The inverse of `encode`, but for rounding. It trusts `data`: a kernel checks it."""
    (version, data), offset = unmarked(data), 0

    def take(dtype: str, count: int) -> NDArray[np.generic]:
        nonlocal offset
        values = np.frombuffer(data, dtype, count, offset)
        offset += values.nbytes
        return values

    networks: Networks = {}
    for name, inputs in INPUTS.items():
        depth, *widths = take("<i4", HEADER_INTS).tolist()
        networks[name] = []
        for index, outputs in enumerate(widths[:depth]):
            steps_in, steps_out = _steps(index, depth)
            scale, bias = (take("<f4", outputs).astype(np.float32) / steps_out for _ in range(2))
            stored = take("i1", inputs * outputs).view(np.int16 if index else np.int8)
            whole = stored.reshape(-1, outputs).T.copy().view(np.int8)
            weight = whole * (scale * steps_in)[:, None]
            networks[name].append(Layer(weight.astype(np.float32), bias.astype(np.float32)))
            inputs = outputs
        if version == 1:
            networks[name][0].weight[:, FIRST_INPUTS[name] :] = 0
    return networks
