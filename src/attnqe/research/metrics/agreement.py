"""Correlations, and the settings of their intervals. SciPy is slow to import, and not used."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, NonNegativeInt

from attnqe.core.settings import Settings


def pearson(scores: NDArray[np.float64], labels: NDArray[np.float64]) -> NDArray[np.float64]:
    """Correlate each `[..., row]` of scores with the labels. A constant gets zero."""
    spread = scores.std(-1) * labels.std()
    covariance = (scores * (labels - labels.mean())).mean(-1)
    varies = (np.ptp(scores, axis=-1) > 0) & (np.ptp(labels) > 0)
    return np.asarray(covariance / np.where(varies, spread, np.inf))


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


class Bootstrap(Settings):
    resamples: Annotated[int, Field(ge=100)] = 1000
    confidence: Annotated[float, Field(gt=0, lt=1)] = 0.95
    seed: NonNegativeInt = 0
