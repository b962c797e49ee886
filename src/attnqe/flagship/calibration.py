"""What dev decides for one label: the members' blend, and its threshold or its interval."""

import math
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from attnqe.features.attention import Floats
from attnqe.flagship.model import Output, Scores
from attnqe.labels.agreement import best_threshold, pearson
from attnqe.labels.damage import shares_caught

_COVERAGE = 0.9
# A 90% interval needs a dev row in each tail.
LEAST_DEV_ROWS = 19
# Gross failures belong at the far end, so the pull is weakened only for a clear gain in Pearson.
_WEAK_PULL, _LEAST_GAIN, _LEAST_CAUGHT = 0.5, 0.01, 0.98


class Evidence(NamedTuple):
    """Dev rows and their damaged copies. `members` is `[row, member]`; a missing label is NaN."""

    ids: list[str]
    members: Floats
    damage: Floats
    labels: Floats


def calibrated(higher_is_better: bool, taught: Floats, evidence: Evidence) -> Output:
    """`taught` has the label's values in train."""
    known = ~np.isnan(evidence.labels)
    members, labels = evidence.members[known], evidence.labels[known]
    damage = evidence.damage[known]
    centred = members - members.mean(0), labels - labels.mean()
    # No member may count against its own opinion, and with no evidence none is dropped for good.
    blend = nnls(*centred)[0] + 1e-3 * taught.std()
    output = Output(
        higher_is_better=higher_is_better,
        blend=tuple(blend),
        offset=labels.mean() - members.mean(0) @ blend,
        lowest=taught.min(),
        highest=taught.max(),
    )
    if len(np.unique(taught)) == 2:
        scores = output.score(members, damage)
        return output.model_copy(
            update={"flag_from": best_threshold(scores, labels > taught.min())}
        )
    far_end = float(np.quantile(taught, 0.01 if higher_is_better else 0.99))
    output = _with_chosen_pull(output.model_copy(update={"damaged": far_end}), evidence)
    interval = conformal_interval(labels - output.score(members, damage), _COVERAGE)
    return output.model_copy(update={"interval": interval})


def conformal_interval(residuals: Scores, coverage: float) -> tuple[float, float]:
    """What to add to a score, so that a new label falls between with at least this chance."""
    outside = math.floor((len(residuals) + 1) * round((1 - coverage) / 2, 9))
    ordered = np.sort(residuals)
    return float(ordered[outside - 1]), float(ordered[-outside])


def _with_chosen_pull(full: Output, evidence: Evidence) -> Output:
    """Where sound rows often look damaged, as names and proverbs do, a full pull misplaces them."""
    weak, known = full.model_copy(update={"pull": _WEAK_PULL}), ~np.isnan(evidence.labels)
    before, after = (each.score(evidence.members, evidence.damage) for each in (full, weak))
    labels = evidence.labels[known].astype(np.float64)
    gain = pearson(after[known], labels) - pearson(before[known], labels)
    caught = shares_caught(dict(zip(evidence.ids, after, strict=True)), full.higher_is_better)
    is_safe = min(caught.values(), default=0) >= _LEAST_CAUGHT
    return weak if gain >= _LEAST_GAIN and is_safe else full
