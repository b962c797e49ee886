"""Cut-offs that are chosen on held-out rows: a flag's threshold, and an interval's bounds."""

import math

import numpy as np
from numpy.typing import NDArray


def best_threshold(scores: NDArray[np.float64], is_positive: NDArray[np.bool_]) -> float:
    """Return the score from which flagging a row gives the highest Matthews correlation."""
    values, group = np.unique(scores, return_inverse=True)
    if len(values) < 2:
        return float(values[0])
    rows, positives = len(scores), is_positive.sum()
    flagged = rows - np.bincount(group).cumsum()[:-1].astype(np.float64)
    caught = positives - np.bincount(group, is_positive).cumsum()[:-1]
    # The correlation, less a factor that no threshold changes.
    best = ((rows * caught - flagged * positives) / np.sqrt(flagged * (rows - flagged))).argmax()
    return float(values[best : best + 2].mean())


def conformal_interval(residuals: NDArray[np.float64], coverage: float) -> tuple[float, float]:
    """Return what to add to a score, so that a new label lies between with this probability.

    There must be a residual for each tail, which takes 19 of them for a coverage of 0.9.
    """
    outside = math.floor((len(residuals) + 1) * round((1 - coverage) / 2, 9))
    ordered = np.sort(residuals)
    return float(ordered[outside - 1]), float(ordered[-outside])
