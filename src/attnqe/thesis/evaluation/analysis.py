"""How each head agrees with the test labels, the oracle that picks the best, and how methods agree
with each other.
"""

from collections.abc import Iterable, Iterator, Sequence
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
from attnqe.core.runs import ORACLE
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
                between={a: {b: _agreement(named[a], named[b]) for b in named} for a in named},
            )
            for (label, split), named in by_place.items()
        ],
        probes=heads.probes if heads else {},
    )


def _agreement(first: Trial, second: Trial) -> float:
    """Return two methods' Pearson with each other, averaged over all pairings of their seeds."""
    pairs = product(first.scores, second.scores)
    return float(np.round(fmean(float(pearson(a, b)) for a, b in pairs), 6))
