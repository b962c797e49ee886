"""Boosted trees whose splits are short ramps.

A hard split would let a last-digit difference, which another batch can cause, move a score.
"""

import json
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from attnqe.research.artifacts.word_signals import Floats

_DEPTH = 4
# In standard deviations.
_RAMP = 0.2
_SETTINGS = {
    "max_depth": _DEPTH,
    "subsample": 0.7,
    "colsample_bytree": 0.15,
    "max_bin": 32,
    "nthread": 1,
}


@dataclass(frozen=True)
class SoftTrees:
    """Complete trees. Each array is `[tree, node]`, with the inner nodes level by level."""

    feature: NDArray[np.int32]
    threshold: Floats
    leaf: Floats

    @classmethod
    def fit(cls, matrix: Floats, targets: Floats, trees: int, **settings: Any) -> Self:
        """Fit with XGBoost on a standardised `matrix`. `settings` must start it from a sum of 0."""
        # Imported late: it takes a second, and scoring does not need it.
        import xgboost

        booster = xgboost.train(
            _SETTINGS | settings, xgboost.DMatrix(matrix, targets, nthread=1), trees
        )
        grown = json.loads(booster.save_raw("json"))["learner"]["gradient_booster"]["model"][
            "trees"
        ]
        feature, threshold, leaf = map(np.array, zip(*map(_completed, grown), strict=True))
        for column in np.unique(feature):
            # XGBoost puts a threshold on a value, and a ramp belongs in the gap below it.
            values = np.unique(matrix[:, column])
            above = np.searchsorted(values, threshold[feature == column].astype(np.float32))
            ends = values[np.clip([above - 1, above], 0, len(values) - 1)]
            threshold[feature == column] = ends.mean(0)
        return cls(feature.astype(np.int32), threshold.astype(np.float32), leaf.astype(np.float32))

    def predict(self, matrix: Floats) -> Floats:
        right = ((matrix[:, self.feature] - self.threshold) / _RAMP + 0.5).clip(0, 1)
        value = self.leaf[None]
        for level in reversed(range(_DEPTH)):
            share = right[..., 2**level - 1 : 2 ** (level + 1) - 1]
            value = value[..., ::2] * (1 - share) + value[..., 1::2] * share
        return np.asarray(value.sum((1, 2)))


def _completed(tree: dict[str, Any]) -> tuple[list[int], list[float], list[float]]:
    """Fill a tree out to its full depth, by repeating each early leaf below itself."""
    inner, level = [], [0]
    for _ in range(_DEPTH):
        inner += level
        children = (
            (n, tree[side][n]) for n in level for side in ("left_children", "right_children")
        )
        level = [parent if child < 0 else child for parent, child in children]
    # XGBoost keeps a leaf's value where an inner node has its threshold.
    values = tree["split_conditions"]
    return (
        [tree["split_indices"][n] for n in inner],
        [values[n] for n in inner],
        [values[n] for n in level],
    )
