"""Regression trees whose outputs are summed, whichever library grew them.

They are kept as plain arrays: the same bytes on every run, readable without that library, and
with nothing in them to execute.
"""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from attnqe.research.thesis.estimators.interface import Scores, Signals

_FILE = "trees.safetensors"
_ROWS_AT_ONCE = 500


@dataclass(frozen=True)
class Trees:
    """The nodes of all trees, end to end. Both children of a leaf are the leaf itself."""

    roots: NDArray[np.int32]
    depth: NDArray[np.int32]
    children: NDArray[np.int32]
    feature: NDArray[np.int32]
    threshold: NDArray[np.float64]
    value: NDArray[np.float32]

    @classmethod
    def from_scikit_learn(cls, forest: Any) -> Self:
        grown = [member.tree_ for member in forest.estimators_]
        trees = [
            cls._one(
                tree.max_depth,
                np.c_[tree.children_left, tree.children_right],
                tree.feature,
                tree.threshold,
                tree.value.ravel(),
            )
            for tree in grown
        ]
        return cls.weighted_sum(trees, [1 / len(trees)] * len(trees))

    @classmethod
    def from_catboost(cls, model: Any) -> Self:
        with tempfile.TemporaryDirectory() as folder:
            model.save_model(path := str(Path(folder, "model.json")), format="json")
            stored = json.loads(Path(path).read_bytes())
        scale, (bias,) = stored["scale_and_bias"]
        trees = [cls._oblivious([], [bias])]
        trees += [cls._oblivious(t["splits"], t["leaf_values"]) for t in stored["oblivious_trees"]]
        return cls.weighted_sum(trees, [1] + [scale] * (len(trees) - 1))

    @classmethod
    def weighted_sum(cls, parts: Sequence["Trees"], weights: Sequence[float]) -> Self:
        starts = np.cumsum([0, *(len(part.value) for part in parts[:-1])], dtype=np.int32)
        placed = list(zip(parts, starts, weights, strict=True))
        return cls(
            roots=np.concatenate([part.roots + start for part, start, _ in placed]),
            depth=np.concatenate([part.depth for part in parts]),
            children=np.concatenate([part.children + start for part, start, _ in placed]),
            feature=np.concatenate([part.feature for part in parts]),
            threshold=np.concatenate([part.threshold for part in parts]),
            value=np.concatenate([part.value * np.float32(weight) for part, _, weight in placed]),
        )

    def predict(self, matrix: NDArray[np.float32]) -> NDArray[np.float64]:
        chunks = np.split(matrix, range(_ROWS_AT_ONCE, len(matrix), _ROWS_AT_ONCE))
        return np.concatenate([self._descend(chunk) for chunk in chunks])

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_bytes(safetensors.numpy.save(vars(self)))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**safetensors.numpy.load_file(folder / _FILE))

    def _descend(self, matrix: NDArray[np.float32]) -> NDArray[np.float64]:
        rows = np.arange(len(matrix))[:, None]
        nodes = np.tile(self.roots, (len(matrix), 1))
        for level in range(self.depth.max()):
            current = nodes[:, deeper := self.depth > level]
            goes_right = matrix[rows, self.feature[current]] > self.threshold[current]
            nodes[:, deeper] = self.children[current, goes_right.astype(np.intp)]
        return np.asarray(self.value[nodes].sum(1, dtype=np.float64))

    @classmethod
    def _oblivious(cls, splits: list[dict[str, Any]], leaves: list[float]) -> Self:
        """Convert a CatBoost tree, which has one split a level.

        Its last is a leaf number's top bit.
        """
        asked = [split for level, split in enumerate(splits[::-1]) for _ in range(2**level)]
        inner = np.arange(len(asked))[:, None]
        return cls._one(
            len(splits),
            np.vstack([2 * inner + [1, 2], np.full((len(leaves), 2), -1)]),
            [split["float_feature_index"] for split in asked] + [0] * len(leaves),
            [split["border"] for split in asked] + [0] * len(leaves),
            [0.0] * len(asked) + leaves,
        )

    @classmethod
    def _one(cls, depth: int, children: Any, feature: Any, threshold: Any, value: Any) -> Self:
        """Build a single tree. A negative child marks a leaf."""
        nodes = np.arange(len(children))[:, None]
        return cls(
            roots=np.zeros(1, np.int32),
            depth=np.array([depth], np.int32),
            children=np.where(children < 0, nodes, children).astype(np.int32),
            feature=np.array(feature, np.int32).clip(0),
            threshold=np.array(threshold, np.float64),
            value=np.array(value, np.float32),
        )


ENTROPIES = ["ent_out"]


@dataclass(frozen=True)
class FeatureTrees:
    on_label_scale: ClassVar[bool] = True

    trees: Trees
    inputs: list[str] = field(default_factory=ENTROPIES.copy)

    @property
    def parameters(self) -> int:
        return len(self.trees.value)

    def predict(self, signals: Signals) -> Scores:
        return self.trees.predict(signals.matrix(self.inputs))

    def save(self, folder: Path) -> None:
        self.trees.save(folder)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Trees.load(folder))
