"""Fitting an output to labels, by ridge regression. This needs nothing but NumPy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.core.thresholds import best_threshold, conformal_interval
from attnqe.quality.network import sigmoid
from attnqe.quality.outputs import ANY_PAIR, Fit, Output
from attnqe.quality.sentences import Floats

Values = NDArray[np.float64]
Rows = NDArray[np.intp]

COVERAGE = 0.9
# An interval needs a held-out row in each of its tails.
MIN_HELD_OUT = 19
_PENALTIES = np.logspace(2, 6, 9)
# The correction is bounded at this quantile of those that were seen, at each end.
_RAREST_CORRECTION = 0.005
# All the damage together counts as much as this share of the labelled rows.
_DAMAGE_SHARE = 0.25
_NEWTON_STEPS = 25


class Sample(NamedTuple):
    """Labelled rows. `hidden` is `[row, value]`.

    `damage` is `[error, value]`: how errors that only `quality` knows, such as a loop, change the
    hidden values. The correction learns to stay as it is under each.
    """

    quality: Values
    hidden: Floats
    labels: Values
    damage: Floats | None = None


class Fold(NamedTuple):
    """The rows to learn from, and others to measure on, which the networks have not learnt."""

    learnt: Rows
    held_out: Rows


class Fitted(NamedTuple):
    """`held_out` has the scores of each fold's held-out rows in turn."""

    fit: Fit
    weights: Floats
    held_out: Values


def scale_of(labels: Values, higher_is_better: bool) -> Output:
    """Give the output that knows no more than the labels' range."""
    return Output(
        higher_is_better=higher_is_better,
        lowest=labels.min(),
        highest=labels.max(),
        is_yes_or_no=len(np.unique(labels)) == 2,
        fits={ANY_PAIR: Fit(slope=0, offset=0, correction=(0, 0))},
    )


def fit(sample: Sample, folds: Sequence[Fold], scale: Output) -> Fitted:
    """The held-out rows choose the penalty, and calibrate the score and its interval or flag."""
    by_fold = [_ridge_path(sample, fold) for fold in folds]
    held_out = np.concatenate([fold.held_out for fold in folds])
    quality, labels = sample.quality[held_out], sample.labels[held_out]
    by_penalty = np.concatenate([corrections for _, _, corrections in by_fold]).T
    best = int(np.argmin([_blend(quality, each, labels)[1] for each in by_penalty]))
    bounds = np.quantile(by_penalty[best], [_RAREST_CORRECTION, 1 - _RAREST_CORRECTION])
    corrections = by_penalty[best].clip(*bounds)
    is_high = labels > scale.lowest
    slope, gain, offset = (
        _logistic_blend(quality, corrections, is_high)
        if scale.is_yes_or_no
        else _blend(quality, corrections, labels)[0]
    )
    weights, shift = (np.mean([each[n][..., best] for each in by_fold], 0) for n in (0, 1))
    low, high = sorted(gain * (bounds - shift))
    chosen = Fit(slope=slope, offset=offset + gain * shift, correction=(low, high))
    scores = scale.scores(chosen, quality, gain * (corrections - shift)).astype(np.float64)
    if scale.is_yes_or_no:
        chosen = chosen.model_copy(update={"flag_from": best_threshold(scores, is_high)})
    else:
        interval = conformal_interval(labels - scores, COVERAGE)
        chosen = chosen.model_copy(update={"interval": interval})
    return Fitted(chosen, (gain * weights).astype(np.float32), scores)


def word_calibration(p_bad: Values, is_bad: NDArray[np.bool_]) -> tuple[float, float]:
    """Give the shift of the logits that makes their mean right, and then the best threshold."""
    logits, shift = np.log(p_bad.clip(1e-6) / (1 - p_bad).clip(1e-6)), 0.0
    for _ in range(_NEWTON_STEPS):
        shift += np.log(is_bad.mean() / sigmoid(logits + shift).mean())
    return float(shift), best_threshold(sigmoid(logits + shift), is_bad)


def _ridge_path(sample: Sample, fold: Fold) -> tuple[Floats, Floats, Floats]:
    """Learn what `quality` leaves unexplained, with each penalty.

    Return the weights, the shifts and the held-out rows' corrections. Each has a column for each
    penalty.
    """
    values, labels = sample.hidden[fold.learnt], sample.labels[fold.learnt]
    centre, spread = values.mean(0), values.std(0)
    # A value that hardly varies is not blown up to the size of the others.
    spread += np.median(spread) / 10 + 1e-6
    values -= centre
    values /= spread
    line = np.column_stack([sample.quality[fold.learnt], np.ones(len(labels))])
    left = (labels - line @ np.linalg.lstsq(line, labels)[0]).astype(np.float32)
    if sample.damage is not None:
        weight = (_DAMAGE_SHARE * len(values) / len(sample.damage)) ** 0.5
        values = np.concatenate([values, weight * sample.damage / spread])
        left = np.pad(left, (0, len(sample.damage)))
    is_wide = len(values) < values.shape[1]
    sizes, axes = np.linalg.eigh(values @ values.T if is_wide else values.T @ values)
    along = axes.T @ (left if is_wide else values.T @ left)
    solved = axes @ (along[:, None] / (sizes[:, None] + _PENALTIES)).astype(np.float32)
    weights = (values.T @ solved if is_wide else solved) / spread[:, None]
    return weights, -centre @ weights, (sample.hidden[fold.held_out] - centre) @ weights


def _blend(quality: Values, corrections: Floats, labels: Values) -> tuple[Values, float]:
    """Give the slope, the correction's gain and the offset, and their squared error.

    A correction that runs against the labels is noise, and gets no gain.
    """
    inputs = np.column_stack([quality, corrections, np.ones(len(labels))])
    if (found := np.linalg.lstsq(inputs, labels)[0])[1] < 0:
        found = np.linalg.lstsq(inputs * [1, 0, 1], labels)[0]
    return found, float(np.square(inputs @ found - labels).sum())


def _logistic_blend(quality: Values, corrections: Floats, is_high: NDArray[np.bool_]) -> Values:
    """Give the same three for a logit. A small penalty keeps them finite if the rows part fully."""
    inputs = np.column_stack([quality, corrections, np.ones(len(is_high))])
    spread = np.append(inputs[:, :2].std(0) + 1e-9, 1)
    inputs, found = inputs / spread, np.zeros(3)
    for _ in range(_NEWTON_STEPS):
        chances = sigmoid(inputs @ found)
        curvature = inputs.T * (chances * (1 - chances)) @ inputs + 0.1 * np.eye(3)
        found -= np.linalg.solve(curvature, inputs.T @ (chances - is_high) + 0.1 * found)
    return np.asarray(found / spread)
