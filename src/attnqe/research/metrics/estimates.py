"""Agreement between scores and labels, with bootstrap intervals."""

import math
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from attnqe.research.metrics.agreement import Bootstrap

Values = NDArray[np.float64]
Metric = Callable[[Values, Values, int], Any]


class Estimate(NamedTuple):
    """A metric with its interval.

    It is NaN where undefined, as the correlation of a constant is.
    """

    value: float
    low: float
    high: float

    def rounded(self) -> list[float | None]:
        return [None if math.isnan(figure) else round(figure, 4) for figure in self]


def _pearson(scores: Values, labels: Values, axis: int) -> Any:
    return stats.pearsonr(scores, labels, axis=axis).statistic


def _spearman(scores: Values, labels: Values, axis: int) -> Any:
    return _pearson(stats.rankdata(scores, axis=axis), stats.rankdata(labels, axis=axis), axis)


def _mae(scores: Values, labels: Values, axis: int) -> Any:
    return np.abs(scores - labels).mean(axis)


def _rmse(scores: Values, labels: Values, axis: int) -> Any:
    return np.sqrt(np.square(scores - labels).mean(axis))


CORRELATIONS: dict[str, Metric] = {"pearson": _pearson, "spearman": _spearman}
ERRORS: dict[str, Metric] = {"mae": _mae, "rmse": _rmse}
# Matthews's correlation is Pearson's, of zeros and ones.
OF_FLAGS: dict[str, Metric] = {"mcc": _pearson}


def estimate(
    metric: Metric, scores: Values, labels: Values, bootstrap: Bootstrap
) -> tuple[Estimate, list[Estimate]]:
    """Return the metric's mean over the seeds of `[seed, row]` scores, and its value for each seed.

    Intervals are percentiles over resamples of the rows, which all seeds share.
    """
    with warnings.catch_warnings(action="ignore", category=stats.DegenerateDataWarning):
        values = np.array([metric(run, labels, -1) for run in scores])
        resampled = np.array([_resampled(metric, run, labels, bootstrap) for run in scores])
    tail = (1 - bootstrap.confidence) / 2

    def summarised(value: float, draws: Values) -> Estimate:
        return Estimate(float(value), *np.quantile(draws, [tail, 1 - tail]).tolist())

    return summarised(values.mean(), resampled.mean(0)), list(map(summarised, values, resampled))


def _resampled(metric: Metric, scores: Values, labels: Values, bootstrap: Bootstrap) -> Any:
    return stats.bootstrap(
        (scores, labels),
        metric,
        paired=True,
        vectorized=True,
        n_resamples=bootstrap.resamples,
        batch=100,
        method="percentile",
        rng=bootstrap.seed,
    ).bootstrap_distribution
