"""A mean with its 95% interval."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

Z_95 = 1.959964
_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


def student_95(freedom: int) -> float:
    """The standard errors in half a 95% interval. Fisher's series is good to 0.002 from five up."""
    z = Z_95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return _FEW.get(freedom) or z + sum(t / freedom**n for n, t in enumerate(terms, start=1))


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Half the width of the 95% interval. One sample has none."""
    samples: int

    @classmethod
    def of(cls, samples: Sequence[float]) -> Estimate:
        count, mean = len(samples), fmean(samples)
        if count < 2:
            return cls(mean, None, count)
        variance = math.fsum((sample - mean) ** 2 for sample in samples) / (count - 1)
        return cls(mean, student_95(count - 1) * math.sqrt(variance / count), count)

    @classmethod
    def of_shares(cls, samples: Sequence[float]) -> Estimate:
        """A clean sweep has no spread, so it gets the exact binomial bound instead."""
        mean, margin, count = cls.of(samples)
        return cls(mean, 1 - 0.025 ** (1 / count) if mean in (0, 1) else margin, count)

    @property
    def is_above_zero(self) -> bool:
        return self.margin is not None and self.mean > self.margin

    def __str__(self) -> str:
        return f"{self.mean:+.3f}" + ("" if self.margin is None else f" ± {self.margin:.3f}")
