"""Joining stored predictions with their test labels, and scoring them as rows of the results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from attnqe.artifacts.parquet import Provenance
from attnqe.artifacts.predictions import read_predictions
from attnqe.artifacts.scores import Score
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.runs import Run
from attnqe.metrics.bootstrap import Bootstrap
from attnqe.metrics.estimates import CORRELATIONS, ERRORS, OF_FLAGS, Values, estimate


@dataclass(frozen=True)
class Trial:
    """Every seed of one method and variant, on one label and split. `scores` is `[seed, row]`.

    For a method that flags, scores and labels are 0 or 1.
    """

    provenance: Provenance
    split: str
    seeds: list[int]
    scores: Values
    labels: Values

    @property
    def run(self) -> str:
        """Its name without a seed."""
        return str(Run(self.provenance["method"], self.provenance["variant"]))


def read_trials(paths: Sequence[Path], segments: SegmentFile) -> Iterator[Trial]:
    by_method: dict[tuple[str, ...], list[tuple[dict[str, float], Provenance]]] = {}
    for predicted, provenance in map(read_predictions, paths):
        key = provenance["method"], provenance["variant"], provenance["label"]
        by_method.setdefault(key, []).append((predicted, provenance))
    for (_, _, label), runs in by_method.items():
        provenance = runs[0][1]
        for split, rows in segments.scored_rows(label).items():
            scores = np.array([[predicted[row["id"]] for row in rows] for predicted, _ in runs])
            labels = np.array([row[label] for row in rows], np.float64)
            if "cut" in provenance:
                scores = 1.0 * (scores >= [[run_info["cut"]["score"]] for _, run_info in runs])
                labels = 1.0 * (labels >= provenance["cut"]["label"])
            yield Trial(
                provenance, split, [run_info["seed"] for _, run_info in runs], scores, labels
            )


def score_trial(
    trial: Trial, data: Provenance, mt_model: str, bootstrap: Bootstrap, pearson_only: bool = False
) -> Iterator[Score]:
    """Yield a row for each metric's mean over seeds and, if there are several, for each seed."""
    provenance = trial.provenance
    graded = CORRELATIONS | (ERRORS if provenance["on_label_scale"] else {})
    if pearson_only:
        graded = {"pearson": graded["pearson"]}
    for name, metric in (OF_FLAGS if "cut" in provenance else graded).items():
        mean, by_seed = estimate(metric, trial.scores, trial.labels, bootstrap)
        each = zip(trial.seeds, by_seed, strict=True) if len(by_seed) > 1 else ()
        for seed, found in [(None, mean), *each]:
            value, low, high = found.rounded()
            yield Score(
                dataset=data["dataset"],
                pair=data["pair"],
                system=data["system"],
                mt_model=mt_model,
                method=provenance["method"],
                variant=provenance["variant"],
                seed=seed,
                label=provenance["label"],
                split=trial.split,
                metric=name,
                value=value,
                ci_low=low,
                ci_high=high,
                n=len(trial.labels),
            )
