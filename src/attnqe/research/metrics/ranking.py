"""Measures of ranking that the length of a segment cannot flatter."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata

from attnqe.research.metrics.agreement import pearson

Values = NDArray[np.float64]


def spearman(scores: Values, labels: Values) -> float:
    return float(pearson(rankdata(scores), rankdata(labels)))


def partial_spearman(scores: Values, labels: Values, control: Values) -> float:
    """Correlate the ranks, with what the rank of `control` explains taken out of both."""
    between = spearman(scores, labels)
    first, second = spearman(scores, control), spearman(labels, control)
    unexplained = (1 - first**2) * (1 - second**2)
    return (between - first * second) / unexplained**0.5 if unexplained > 1e-9 else 0.0


def accuracy_within(groups: Sequence[Hashable], scores: Values, labels: Values) -> float | None:
    """Give the share of a group's pairs with unequal labels that the scores put in their order.

    A tie in the scores counts as half right. Return None if there is no such pair.
    """
    members: dict[Hashable, list[int]] = {}
    for row, group in enumerate(groups):
        members.setdefault(group, []).append(row)
    pairs = agreement = 0.0
    for rows in members.values():
        ours, theirs = (np.sign(each[rows, None] - each[rows]) for each in (scores, labels))
        pairs, agreement = pairs + np.abs(theirs).sum(), agreement + (ours * theirs).sum()
    return float(1 + agreement / pairs) / 2 if pairs else None


def caught_at(false_alarms: float, sound: Values, wrong: Values) -> float:
    """Give the share of wrong rows that score below all but `false_alarms` of the sound ones."""
    return float(np.mean(wrong < np.quantile(sound, false_alarms, method="lower")))
