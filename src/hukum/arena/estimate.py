"""A mean with its 95% interval."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

Z_95 = 1.96


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Half the width of the 95% interval. One sample has none."""
    samples: int

    @classmethod
    def of(cls, samples: Sequence[float]) -> Estimate:
        """By the normal approximation, which is too narrow below about 30 samples."""
        count, mean = len(samples), fmean(samples)
        if count < 2:
            return cls(mean, None, count)
        variance = math.fsum((sample - mean) ** 2 for sample in samples) / (count - 1)
        return cls(mean, Z_95 * math.sqrt(variance / count), count)

    @property
    def is_above_zero(self) -> bool:
        return self.margin is not None and self.mean > self.margin

    def __str__(self) -> str:
        return f"{self.mean:+.3f}" + ("" if self.margin is None else f" ± {self.margin:.3f}")
