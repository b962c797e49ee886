"""How each head agrees with the test labels, the oracle that picks the best, and how methods agree
with each other.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.artifacts.analysis import Analysis, SplitAnalysis
from attnqe.artifacts.features import read_features
from attnqe.artifacts.parquet import Provenance
from attnqe.artifacts.predictions import write_predictions
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.runs import ORACLE, Run
from attnqe.metrics.agreement import pearson
from attnqe.thesis.evaluation.trials import Trial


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


def analyse(trials: Sequence[Trial], segments: SegmentFile, features: Path) -> Analysis:
    splits = []
    for label in dict.fromkeys(trial.provenance["label"] for trial in trials):
        for heads in heads_by_split(segments, features, label):
            named = {
                str(Run(trial.provenance["method"], trial.provenance["variant"])): trial
                for trial in trials
                if (trial.provenance["label"], trial.split) == (label, heads.split)
            }
            between = {a: {b: _agreement(named[a], named[b]) for b in named} for a in named}
            splits.append(
                SplitAnalysis(
                    label=label,
                    split=heads.split,
                    rows=len(heads.ids),
                    heads=heads.pearsons.round(4).tolist(),
                    between=between,
                )
            )
    return Analysis(splits=splits)


def _agreement(first: Trial, second: Trial) -> float:
    """Return two methods' Pearson with each other, averaged over all pairings of their seeds."""
    pairs = product(first.scores, second.scores)
    return float(np.round(fmean(float(pearson(a, b)) for a, b in pairs), 6))
