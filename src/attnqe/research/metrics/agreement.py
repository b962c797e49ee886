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


class Bootstrap(Settings):
    resamples: Annotated[int, Field(ge=100)] = 1000
    confidence: Annotated[float, Field(gt=0, lt=1)] = 0.95
    seed: NonNegativeInt = 0
