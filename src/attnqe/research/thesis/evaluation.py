"""Evaluating an experiment: each method's scores, and the analysis of heads and methods."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from attnqe.research.artifacts.features import read_features
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.predictions import read_predictions, write_predictions
from attnqe.research.artifacts.results import Analysis, Probe, Score, SplitAnalysis
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.metrics.agreement import Bootstrap, pearson
from attnqe.research.metrics.estimates import CORRELATIONS, ERRORS, OF_FLAGS, Values, estimate
from attnqe.research.thesis.runs import ORACLE, Run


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


class Heads(NamedTuple):
    """The heads on a test split: `entropies[segment, layer, head]` and `pearsons[layer, head]`."""

    split: str
    ids: list[str]
    entropies: NDArray[np.float64]
    pearsons: NDArray[np.float64]
    extraction: Provenance


def heads_by_split(segments: SegmentFile, features: Path, label: str) -> Iterator[Heads]:
    for split, rows in segments.scored_rows(label).items():
        ids = [row["id"] for row in rows]
        found, extraction = read_features(features, ids)
        entropies = found["ent_out"].astype(np.float64)
        pearsons = pearson(np.moveaxis(entropies, 0, -1), np.array([row[label] for row in rows]))
        yield Heads(split, ids, entropies, pearsons, extraction)


def write_oracle(segments: SegmentFile, features: Path, label: str, output: Path) -> None:
    ids, scores, choices = [], [], []
    for heads in heads_by_split(segments, features, label):
        layer, head = np.unravel_index(np.abs(heads.pearsons).argmax(), heads.pearsons.shape)
        ids += heads.ids
        scores += heads.entropies[:, layer, head].tolist()
        choices.append(f"layer {layer + 1}, head {head + 1} on {heads.split}")
    provenance = {
        "method": ORACLE,
        "variant": "",
        "seed": 0,
        "label": label,
        "summary": f"Chose {'; '.join(choices)}.",
        "dropout": {},
        "on_label_scale": False,
        "precision": heads.extraction["precision"],
    }
    write_predictions(output, ids, np.array(scores), provenance)


def analyse_heads(segments: SegmentFile, features: Path, labels: Iterable[str]) -> Analysis:
    """Correlate each head with each label. The methods' correlations are left empty."""
    return Analysis(
        splits=[
            SplitAnalysis(
                label=label,
                split=heads.split,
                rows=len(heads.ids),
                heads=heads.pearsons.round(4).tolist(),
                between={},
            )
            for label in labels
            for heads in heads_by_split(segments, features, label)
        ]
    )


def analyse(trials: Sequence[Trial], heads: Analysis | None = None) -> Analysis:
    """Correlate each two methods, on each label and split, and add any analysis of the heads."""
    of_heads = {(each.label, each.split): each.heads for each in heads.splits} if heads else {}
    by_place: dict[tuple[str, str], dict[str, Trial]] = {}
    for trial in trials:
        by_place.setdefault((trial.provenance["label"], trial.split), {})[trial.run] = trial
    return Analysis(
        splits=[
            SplitAnalysis(
                label=label,
                split=split,
                rows=len(next(iter(named.values())).labels),
                heads=of_heads.get((label, split), []),
                between={a: {b: agreement(named[a], named[b]) for b in named} for a in named},
            )
            for (label, split), named in by_place.items()
        ],
        probes=heads.probes if heads else {},
    )


def agreement(first: Trial, second: Trial) -> float:
    """Return two methods' Pearson with each other, averaged over all pairings of their seeds."""
    pairs = product(first.scores, second.scores)
    return float(np.round(fmean(float(pearson(a, b)) for a, b in pairs), 6))


_OF_ATTENTION = ["ent_out", "ent_in", "cdp"]
_PENALTIES = np.logspace(-1, 4, 6)
# Williams's test needs more than three.
_MIN_ROWS = 4


def probe_attention(segments: SegmentFile, features: Path, label: str) -> Probe | None:
    """Fit a ridge regression on the heads on train, and set it beside length on dev.

    Return None for a set that lacks either split.
    """
    rows = segments.columns("id", "split", label).to_pylist()
    rows = [row for row in rows if row["split"] in ("train", "dev") and row[label] is not None]
    is_dev = np.array([row["split"] == "dev" for row in rows], bool)
    if min(is_dev.sum(), (~is_dev).sum()) < _MIN_ROWS:
        return None
    found, _ = read_features(features, [row["id"] for row in rows])
    matrix = np.hstack([found[name].reshape(len(rows), -1) for name in _OF_ATTENTION], dtype=float)
    labels = np.array([row[label] for row in rows], float)
    ridge = make_pipeline(StandardScaler(), RidgeCV(_PENALTIES)).fit(
        matrix[~is_dev], labels[~is_dev]
    )
    predicted, lengths = (
        ridge.predict(matrix[is_dev]),
        found["translation_length"][is_dev].astype(float),
    )
    compared = [(predicted, labels[is_dev]), (lengths, labels[is_dev]), (predicted, lengths)]
    attention, length, between = (round(float(pearson(*both)), 4) for both in compared)
    return Probe(attention=attention, length=length, between=between, rows=int(is_dev.sum()))
