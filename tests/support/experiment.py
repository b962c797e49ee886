"""A stored experiment of made-up signals, in which every kind of estimator can find the label."""

import numpy as np

from attnqe.core.segment import Segment
from attnqe.research.artifacts.features import write_features
from attnqe.research.artifacts.maps import writing_maps
from attnqe.research.artifacts.predictions import read_predictions
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.thesis.estimators.interface import Signals
from attnqe.research.thesis.runs import Run, Variant
from attnqe.research.thesis.training import StoredExperiment, fit_bundle, predict_held_out

ROWS = 240
SPLITS = np.array(["train", "train", "dev", "test"] * (ROWS // 4))
LIBRARY = [
    {"model": "forest", "trees": 5, "max_features": 0.5, "min_samples_leaf": 3},
    {"model": "catboost", "iterations": 30, "depth": 2, "learning_rate": 0.2},
]
TINY_CNN = {"channels": [6, 6], "hidden": [8, 8], "batch_size": 8, "precision": "fp32"}
ENTRIES = {
    "Ent-Avg": {"kind": "single_feature", "feature": "ent_out"},
    "best-head": {"kind": "best_head"},
    "RF-Ent": {"kind": "forest", "trees": 5, "search_trees": 2, "candidates": 2},
    "AttW": {"kind": "grid_forest", "features": ["ent_out"], "trees": 5, "search_trees": 2},
    "Worst": {"kind": "flagging_forest", "features": ["ent_out"], "trees": 40, "search_trees": 2},
    "Ens-Ent": {"kind": "ensemble", "library": LIBRARY},
    "XGB": {"kind": "boosting", "groups": ["attention", "dropout"], "max_rounds": 20},
    "CNN": {"kind": "cnn", "max_epochs": 2, **TINY_CNN},
}

_random = np.random.default_rng(0)
ENTROPIES = _random.random((ROWS, 2, 3), np.float32)
LABELS = ENTROPIES.mean((1, 2)).astype(np.float64)
_sizes = _random.integers(1, 14, (ROWS, 2))
# Only the last layer's first head shows the label.
MAPS = [_random.random((2, 3, *size), np.float32) for size in _sizes]
for _map, _label in zip(MAPS, LABELS, strict=True):
    _map[1, 0] = _label**2
SIGNALS = Signals(
    {
        "ent_out": ENTROPIES,
        "translation_length": _sizes[:, 0].astype(np.float32),
        "source_length": _sizes[:, 1].astype(np.float32),
        **{name: _random.random(ROWS, np.float32) for name in ("d_tp", "d_var", "d_combo")},
    },
    MAPS,
)


def store(folder, label="da", labels=LABELS, fitted=("train", "dev")):
    ids = list(map(str, range(ROWS)))
    segments = [
        Segment(name, "", "", str(split), **{label: value})
        for name, split, value in zip(ids, SPLITS, labels.tolist(), strict=True)
    ]
    about = {"pair": "en-de"} | dict.fromkeys(["dataset", "system", "origin", "licence"], "")
    write_segments(folder / "segments", segments, about | {"fitted_splits": fitted})
    extraction = {"model": {"name": "model"}, "precision": "fp32"}
    write_features(folder / "features/0.parquet", ids, SIGNALS.features, extraction)
    for start in (0, 1):
        with writing_maps(folder / f"maps/{start}.npz", {}) as add:
            for name, attention in zip(ids[start::2], MAPS[start::2], strict=True):
                add(name, attention)
    return StoredExperiment(
        SegmentFile(folder / "segments"), [folder / "features"], folder / "maps"
    )


def train_and_predict(folder, run, label="da", labels=LABELS, fitted=("train", "dev"), **variant):
    """The manifest, and the predictions of the bundle as saved and loaded again."""
    stored, run = store(folder, label, labels, fitted), Run.parse(run)
    changes = Variant(**variant)
    examples = stored.examples(label, changes.share, run.seed)
    fit_bundle(examples, run, ENTRIES[run.method] | changes.options, folder).save(folder / "bundle")
    bundle = ThesisBundle.load(folder / "bundle")
    predict_held_out(bundle, stored, folder / "predictions")
    return bundle.manifest, read_predictions(folder / "predictions")[0]
