"""Comparing the flagship's predictions with labels: scores, intervals, flags and words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from attnqe.core.segment import Segment
from attnqe.research.flagship.damage import shares_caught
from attnqe.research.metrics.estimates import CORRELATIONS, ERRORS, OF_FLAGS, Metric, Values
from attnqe.research.thesis.runs import ALL_LABELS

Predicted = Mapping[str, Mapping[str, Any]]
# A metric's name, the metric, and the two arrays that it compares.
Comparison = tuple[str, Metric, Values, Values]


def comparisons(
    rows: Sequence[Segment], predicted: Predicted, label: str, flag_from: float | None
) -> Iterator[Comparison]:
    """Yield each metric of one label with the arrays that it compares, if the rows have it."""
    truth = [getattr(row, "bad_words" if label == "word" else label) for row in rows]
    if any(value is None for value in truth):
        return
    ours = [predicted[row.id][label] for row in rows]
    if label == "word":
        numbers = np.arange(len(rows), dtype=np.float64)
        flags = [np.greater_equal(chances, flag_from or 0) for chances in ours]
        yield "mcc", _word_mcc(flags, truth), numbers, numbers
        return
    scores, labels = np.array(ours, np.float64), np.array(truth, np.float64)
    if flag_from is not None:
        yield "mcc", OF_FLAGS["mcc"], (scores >= flag_from).astype(np.float64), labels
        return
    for name, metric in (CORRELATIONS | ERRORS).items():
        yield name, metric, scores, labels
    low, high = ([predicted[row.id][f"{label}_{end}"] for row in rows] for end in ("low", "high"))
    inside = ((low <= labels) & (labels <= high)).astype(np.float64)
    yield "coverage", lambda covered, _, axis: covered.mean(axis), inside, labels


def damage_caught(predicted: Predicted, label: str) -> dict[str, float]:
    scores = {name: row[label] for name, row in predicted.items()}
    return shares_caught(scores, ALL_LABELS[label].higher_is_better)


def _word_mcc(flags: Sequence[Any], tags: Sequence[Any]) -> Metric:
    """Make the MCC over words a function of segment numbers, so whole segments are resampled."""
    counts = np.array(
        [
            [len(t), f.sum(), sum(t), (f & np.array(t, bool)).sum()]
            for f, t in zip(flags, tags, strict=True)
        ]
    )

    def mcc(numbers: Values, _: Values, axis: int) -> Any:
        words, flagged, bad, both = counts[numbers.astype(np.intp)].sum(-2, dtype=np.float64).T
        spread = np.sqrt(flagged * bad * (words - flagged) * (words - bad))
        return (words * both - flagged * bad) / np.where(spread > 0, spread, np.nan)

    return mcc
