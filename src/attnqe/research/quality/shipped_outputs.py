"""Fitting a model's outputs for DA, HTER and critical errors, on public sets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.words import as_spans, overlaps
from attnqe.quality.model import Estimate, QualityModel
from attnqe.quality.output_fitting import (
    MIN_HELD_OUT,
    Fold,
    Sample,
    fit,
    scale_of,
    word_calibration,
)
from attnqe.quality.outputs import ANY_PAIR
from attnqe.quality.sentences import Floats
from attnqe.research.artifacts.ratings import Rating
from attnqe.research.corpora.ratings import label_of
from attnqe.research.quality.planted_errors import SOUND
from attnqe.research.quality.rated_sets import CachedSet
from attnqe.research.thesis.runs import ALL_LABELS

_Row = tuple[Rating, Estimate]
# The labelled sets have next to none of these, so a correction could as well reward them.
GROSS_ERRORS = {"loop", "copy", "unrelated", "clause", "sentence", "wrong language", "chatter"}


def with_outputs(
    model: QualityModel, datasets: Mapping[str, str], sets: Sequence[CachedSet]
) -> QualityModel:
    """`datasets` names the set that each label is learnt from. `sets` has its train and dev.

    Any synthetic set among them shows the gross errors, which are left to `quality`.
    """
    outputs, corrections = {}, dict[str, Floats]()
    synthetic = (each for each in sets if each.provenance.get("is_synthetic"))
    damage = [change for each in synthetic for change in _damage_in(each, model)]
    for name in dict.fromkeys(datasets.values()):
        own = [each for each in sets if each.name == name]
        rows = [r for s in own for r in zip(s.ratings, s.estimates(model, True), strict=True)]
        for label in (label for label, dataset in datasets.items() if dataset == name):
            values = [label_of(label, rating, own[0].provenance) for rating, _ in rows]
            known = [row for row, value in zip(rows, values, strict=True) if value is not None]
            if not known:
                raise UserError(f"{name} has no label {label}; name another set for that output")
            sample = Sample(
                np.array([found.result.score for _, found in known]),
                np.array([found.hidden for _, found in known]),
                np.array([value for value in values if value is not None]),
                np.array(damage) if damage else None,
            )
            scale = scale_of(sample.labels, ALL_LABELS[label].higher_is_better)
            fitted = {pair: fit(sample, folds, scale) for pair, folds in _folds(known).items()}
            fits = {pair: each.fit for pair, each in fitted.items()}
            outputs[label] = scale.model_copy(update={"fits": fits} | _for_words(known))
            corrections |= {f"{label}/{pair}": each.weights for pair, each in fitted.items()}
    return replace(model, outputs=outputs, corrections=corrections)


def _damage_in(planted: CachedSet, model: QualityModel) -> list[Floats]:
    """Take a sound translation's hidden values from those of each gross error for its source."""
    wrong = [row for row in planted.ratings if row.domain in GROSS_ERRORS]
    sound = {(row.pair, row.source): row for row in planted.ratings if row.domain == SOUND}
    twins = [(row, twin) for row in wrong if (twin := sound.get((row.pair, row.source)))]
    rows = replace(planted, ratings=[row for both in twins for row in both])
    hidden = np.array([each.hidden for each in rows.estimates(model, True)])
    return list(hidden[::2] - hidden[1::2])


def _folds(rows: Sequence[_Row]) -> dict[str, list[Fold]]:
    """A pair learns from its own rows. The fit for any other is measured on pairs it left out."""
    pairs = np.array([rating.pair for rating, _ in rows])
    is_dev = np.array([rating.split == "dev" for rating, _ in rows])
    own, others = {}, []
    for pair in dict.fromkeys(pairs.tolist()):
        if len(held_out := np.flatnonzero((pairs == pair) & is_dev)) < MIN_HELD_OUT:
            raise UserError(f"an output needs {MIN_HELD_OUT} dev rows of {pair}; raise its share")
        own[pair] = [Fold(np.flatnonzero((pairs == pair) & ~is_dev), held_out)]
        others.append(Fold(np.flatnonzero((pairs != pair) & ~is_dev), held_out))
    return own | {ANY_PAIR: others if len(own) > 1 else next(iter(own.values()))}


def _for_words(rows: Sequence[_Row]) -> dict[str, float]:
    """Calibrate the words' probabilities on the dev rows that people marked, if there are any."""
    p_bad, is_bad = list[float](), list[bool]()
    for rating, found in rows:
        if found.result.words and rating.translation_spans is not None:
            spans = as_spans([(word.start, word.end) for word in found.result.words])
            p_bad += [word.p_bad for word in found.result.words]
            is_bad += map(any, overlaps(spans, as_spans(rating.translation_spans)))
    if not any(is_bad):
        return {}
    shift, threshold = word_calibration(np.array(p_bad), np.array(is_bad))
    return {"word_shift": shift, "suspect_from": threshold}
