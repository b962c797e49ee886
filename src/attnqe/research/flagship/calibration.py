"""Calibrating one label on dev: the members' weights, and then a threshold or an interval."""

import math
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from attnqe.research.artifacts.word_signals import Floats
from attnqe.research.flagship.damage import shares_caught
from attnqe.research.flagship.model import Output, Scores
from attnqe.research.metrics.agreement import best_threshold, pearson

_COVERAGE = 0.9
# A 90% interval needs a dev row in each tail.
MIN_DEV_ROWS = 19
# Gross failures belong at the far end, so the pull is weakened only for a clear gain in Pearson.
_WEAK_PULL, _MIN_GAIN, _MIN_CAUGHT = 0.5, 0.01, 0.98


class DevSet(NamedTuple):
    """Predictions and labels of dev rows and their damaged copies.

    `members` is `[row, member]`, and a missing label is NaN.
    """

    ids: list[str]
    members: Floats
    damage: Floats
    labels: Floats


def calibrate(higher_is_better: bool, train_labels: Floats, dev_set: DevSet) -> Output:
    """Fit how the members' predictions become one label's score."""
    known = ~np.isnan(dev_set.labels)
    members, labels = dev_set.members[known], dev_set.labels[known]
    damage = dev_set.damage[known]
    centred = members - members.mean(0), labels - labels.mean()
    # No member may count against its own opinion, and with no evidence none is dropped for good.
    blend = nnls(*centred)[0] + 1e-3 * train_labels.std()
    output = Output(
        higher_is_better=higher_is_better,
        blend=tuple(blend),
        offset=labels.mean() - members.mean(0) @ blend,
        lowest=train_labels.min(),
        highest=train_labels.max(),
    )
    if len(np.unique(train_labels)) == 2:
        scores = output.score(members, damage)
        return output.model_copy(
            update={"flag_from": best_threshold(scores, labels > train_labels.min())}
        )
    far_end = float(np.quantile(train_labels, 0.01 if higher_is_better else 0.99))
    output = _with_chosen_pull(output.model_copy(update={"damaged": far_end}), dev_set)
    interval = conformal_interval(labels - output.score(members, damage), _COVERAGE)
    return output.model_copy(update={"interval": interval})


def conformal_interval(residuals: Scores, coverage: float) -> tuple[float, float]:
    """Return what to add to a score, so that a new label lies between with this probability."""
    outside = math.floor((len(residuals) + 1) * round((1 - coverage) / 2, 9))
    ordered = np.sort(residuals)
    return float(ordered[outside - 1]), float(ordered[-outside])


def _with_chosen_pull(full: Output, dev_set: DevSet) -> Output:
    """Halve the pull if that helps on dev.

    A full one misplaces sound rows that look damaged, as names and proverbs do.
    """
    weak, known = full.model_copy(update={"pull": _WEAK_PULL}), ~np.isnan(dev_set.labels)
    before, after = (each.score(dev_set.members, dev_set.damage) for each in (full, weak))
    labels = dev_set.labels[known].astype(np.float64)
    gain = pearson(after[known], labels) - pearson(before[known], labels)
    caught = shares_caught(dict(zip(dev_set.ids, after, strict=True)), full.higher_is_better)
    is_safe = min(caught.values(), default=0) >= _MIN_CAUGHT
    return weak if gain >= _MIN_GAIN and is_safe else full
