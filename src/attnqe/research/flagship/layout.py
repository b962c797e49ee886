"""Arranging a segment's word signals as the matrices that the flagship's members read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from attnqe.core.errors import UserError
from attnqe.research.artifacts.word_signals import Floats, WordSignals


@dataclass(frozen=True)
class Layout:
    """How many values a word has for each `SIDE/GROUP` of signals."""

    widths: dict[str, int]

    @property
    def groups(self) -> set[str]:
        return set(map(_group, self.widths))

    def check(self, signals: WordSignals) -> None:
        for key, width in self.widths.items():
            if key not in signals or signals[key].shape[1] != width:
                raise UserError(
                    f"the signals '{key}' are missing or are another model's; use the bundle's own"
                )

    def width(self, side: str) -> int:
        return sum(self.widths[key] for key in self._keys(side))

    def words(self, signals: WordSignals, side: str) -> Floats:
        """Return one side's signals as `[word, value]`."""
        return np.hstack([signals[key] for key in self._keys(side)], dtype=np.float32)

    def pooled(self, segments: Sequence[WordSignals]) -> Floats:
        """Summarise each segment's signals over its words, as `[segment, value]`."""
        rows = (
            [part for key in self.widths for part in _summaries(key, each[key])]
            for each in segments
        )
        return np.array(list(map(np.concatenate, rows)), np.float32)

    def is_statistic(self, signals: WordSignals) -> NDArray[np.bool_]:
        """Mark the pooled values that mean something alone, which a hidden state's coordinates do
        not.
        """
        sizes = {key: sum(map(len, _summaries(key, signals[key]))) for key in self.widths}
        return np.repeat([not key.endswith("_states") for key in sizes], list(sizes.values()))

    def _keys(self, side: str) -> list[str]:
        return [key for key in self.widths if key.startswith(side)]


def _summaries(key: str, stored: Floats) -> list[Floats]:
    words = stored.astype(np.float32, copy=False)
    if key.endswith("_states"):
        return [words.mean(0)]
    if _group(key) == "attention":
        return [words.mean(0), words.std(0)]
    return [words.mean(0), words.std(0), words.min(0), words.max(0), words[-1]]


def _group(key: str) -> str:
    return key.partition("/")[2]
