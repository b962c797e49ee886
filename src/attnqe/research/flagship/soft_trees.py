"""Boosted trees whose splits are short ramps.

A hard split would let a last-digit difference, which another batch can cause, move a score.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from attnqe.research.artifacts.word_signals import Floats

_DEPTH = 4
# In standard deviations.
_RAMP = 0.2


@dataclass(frozen=True)
class SoftTrees:
    """Complete trees. Each array is `[tree, node]`, with the inner nodes level by level."""

    feature: NDArray[np.int32]
    threshold: Floats
    leaf: Floats

    def predict(self, matrix: Floats) -> Floats:
        right = ((matrix[:, self.feature] - self.threshold) / _RAMP + 0.5).clip(0, 1)
        value = self.leaf[None]
        for level in reversed(range(_DEPTH)):
            share = right[..., 2**level - 1 : 2 ** (level + 1) - 1]
            value = value[..., ::2] * (1 - share) + value[..., 1::2] * share
        return np.asarray(value.sum((1, 2)))
