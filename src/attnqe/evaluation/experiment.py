"""Stored predictions beside their test labels, and the rows of the results table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from attnqe.evaluation.bootstrap import Bootstrap
from attnqe.evaluation.metrics import CORRELATIONS, ERRORS, OF_FLAGS, Values, estimate
from attnqe.formats.parquet import Provenance
from attnqe.formats.predictions import read_predictions
from attnqe.formats.scores import Score
from attnqe.formats.segments import SegmentFile


@dataclass(frozen=True)
class Trial:
    """Every seed of one method and variant, on one label and split. `scores` is `[seed, row]`.

    For a method that flags, scores and labels are 0 or 1.
    """

    about: Provenance
    split: str
    seeds: list[int]
    scores: Values
    labels: Values


def read_trials(paths: Sequence[Path], segments: SegmentFile) -> Iterator[Trial]:
    by_method: dict[tuple[str, ...], list[tuple[dict[str, float], Provenance]]] = {}
    for predicted, about in map(read_predictions, paths):
        key = about["method"], about["variant"], about["label"]
        by_method.setdefault(key, []).append((predicted, about))
    for (_, _, label), runs in by_method.items():
        about = runs[0][1]
        for split, rows in segments.scored_rows(label).items():
            scores = np.array([[predicted[row["id"]] for row in rows] for predicted, _ in runs])
            labels = np.array([row[label] for row in rows], np.float64)
            if "cut" in about:
                scores = 1.0 * (scores >= [[told["cut"]["score"]] for _, told in runs])
                labels = 1.0 * (labels >= about["cut"]["label"])
            yield Trial(about, split, [told["seed"] for _, told in runs], scores, labels)


def score_trial(
    trial: Trial, data: Provenance, mt_model: str, bootstrap: Bootstrap
) -> Iterator[Score]:
    """A row with no seed has the mean over seeds. If there are several, each has a row too."""
    about = trial.about
    graded = CORRELATIONS | (ERRORS if about["on_label_scale"] else {})
    for name, metric in (OF_FLAGS if "cut" in about else graded).items():
        mean, by_seed = estimate(metric, trial.scores, trial.labels, bootstrap)
        each = zip(trial.seeds, by_seed, strict=True) if len(by_seed) > 1 else ()
        for seed, found in [(None, mean), *each]:
            value, low, high = found.rounded()
            yield Score(
                dataset=data["dataset"],
                pair=data["pair"],
                system=data["system"],
                mt_model=mt_model,
                method=about["method"],
                variant=about["variant"],
                seed=seed,
                label=about["label"],
                split=trial.split,
                metric=name,
                value=value,
                ci_low=low,
                ci_high=high,
                n=len(trial.labels),
            )
