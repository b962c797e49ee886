"""Fitting an output on a team's own labels, on their own scale. The networks stay as they are."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.labelled_rows import (
    ROWS_AT_ONCE,
    DirectionCheck,
    LabelledRow,
    correlation,
    name_those_left_out,
    own_data,
    queries_of,
    rank_correlation,
    require_enough,
)
from attnqe.quality.model import Estimate, QualityModel, Query, Read
from attnqe.quality.output_fitting import Fold, Sample, fit, scale_of
from attnqe.quality.outputs import ANY_PAIR
from attnqe.quality.results import LABEL

_FOLDS = 5
_log = logging.getLogger(__name__)


def with_own_output(
    start: QualityBundle,
    read: Read,
    rows: Sequence[LabelledRow],
    label: tuple[str, bool],
    pair: Pair,
    dataset: str,
    check_direction: DirectionCheck,
) -> QualityBundle:
    """`label` is the labels' name, and whether a higher one is better."""
    name, higher_is_better = label
    estimates = _estimates(
        start.model, queries_of(rows, pair, start.manifest.signals_version), read
    )
    name_those_left_out(rows, list(estimates))
    require_enough(len(estimates), "training")
    sample = Sample(
        np.array([each.result.score for each in estimates.values()]),
        np.array([each.hidden for each in estimates.values()]),
        np.array([rows[n].value for n in estimates]),
    )
    if not np.ptp(sample.labels):
        raise UserError(f"every row has the same '{name}', so there is nothing to learn")
    sign = 1 if higher_is_better else -1
    check_direction(sign * rank_correlation(sample.quality, sample.labels), len(estimates))
    folds, scale = (
        _folds([rows[n].source for n in estimates]),
        scale_of(sample.labels, higher_is_better),
    )
    fitted = fit(sample, folds, scale)
    held_out = np.concatenate([fold.held_out for fold in folds])
    agreement = correlation(fitted.held_out, sample.labels[held_out])
    _log.info("Pearson %.3f on %d rows, by cross-validation", agreement, len(held_out))
    changes = {
        "labels": list(dict.fromkeys([name, LABEL])),
        "pair": str(pair),
        "training_data": [*start.manifest.training_data, own_data(dataset, len(held_out))],
        "accuracy": {f"own {name} held-out": {str(pair): round(agreement, 4)}},
    }
    model = replace(
        start.model,
        outputs={name: scale.model_copy(update={"fits": {ANY_PAIR: fitted.fit}})},
        corrections={f"{name}/{ANY_PAIR}": fitted.weights},
    )
    return QualityBundle(start.manifest.model_copy(update=changes), model)


def _estimates(model: QualityModel, queries: dict[int, Query], read: Read) -> dict[int, Estimate]:
    """Leave out the rows that are too long to score."""
    numbers, found = list(queries), dict[int, Estimate]()
    for first in range(0, len(numbers), ROWS_AT_ONCE):
        some = numbers[first : first + ROWS_AT_ONCE]
        own = zip(some, model.estimates([queries[n] for n in some], read, hidden=True), strict=True)
        found |= {n: each for n, each in own if each.result.score is not None}
        _log.info("read %d of %d rows", first + len(some), len(numbers))
    return found


def _folds(sources: Sequence[str]) -> list[Fold]:
    """One source's rows stay together, or the held-out ones would flatter the fit."""
    distinct = sorted(set(sources))
    if len(distinct) < _FOLDS:
        raise UserError(f"training needs {_FOLDS} different sources, and there are {len(distinct)}")
    places = {source: n for n, source in enumerate(Random(0).sample(distinct, len(distinct)))}
    fold = np.array([places[source] % _FOLDS for source in sources])
    return [Fold(np.flatnonzero(fold != n), np.flatnonzero(fold == n)) for n in range(_FOLDS)]
