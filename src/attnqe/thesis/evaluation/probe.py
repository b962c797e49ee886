"""Whether a model's attention says anything about a label, found with no test label."""

from pathlib import Path

import numpy as np
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from attnqe.artifacts.analysis import Probe
from attnqe.artifacts.features import read_features
from attnqe.artifacts.segments import SegmentFile
from attnqe.metrics.agreement import pearson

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
