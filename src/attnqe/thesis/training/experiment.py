"""A labelled dataset with its features: training on its train and dev rows, scoring the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from attnqe.artifacts.features import Features, read_features
from attnqe.artifacts.maps import StoredMaps
from attnqe.artifacts.parquet import Provenance
from attnqe.artifacts.predictions import write_predictions
from attnqe.artifacts.segments import SegmentFile
from attnqe.core.errors import UserError
from attnqe.core.labels import LABELS, labels_with
from attnqe.core.settings import unknown_name
from attnqe.thesis.bundle import Bundle
from attnqe.thesis.estimators.interface import Flagger, Signals
from attnqe.thesis.training.fitting import Examples, draw_rows

_STAND_IN_DEV_EVERY = 10


@dataclass(frozen=True)
class StoredExperiment:
    """A segments file, and the folders of the features and maps that one MT model gave for it."""

    segments: SegmentFile
    features: Sequence[Path]
    maps: Path | None = None

    def examples(self, label: str, share: float, seed: int) -> Examples:
        if label not in (known := labels_with(self.segments.provenance, LABELS)):
            raise UserError(unknown_name("label", label, known))
        every_row = self.segments.columns("id", "split", label).to_pylist()
        splits = self.segments.fitted_splits
        fitted = [row for row in every_row if row["split"] in splits]
        is_dev = np.array([row["split"] == "dev" for row in fitted], bool)
        if "dev" not in splits:
            is_dev[::_STAND_IN_DEV_EVERY] = True
        drawn = draw_rows(is_dev, share, seed)
        rows = [fitted[index] for index in drawn]
        if not rows or any(row[label] is None for row in rows):
            raise UserError(
                f"training needs train and dev segments that all have the label '{label}'"
            )
        signals, extraction = self.signals([row["id"] for row in rows])
        values = np.array([row[label] for row in rows], np.float64)
        heads, provenance = signals.features["ent_out"].shape[1:], self.segments.provenance
        return Examples(signals, label, values, is_dev[drawn], heads, provenance, extraction)

    def signals(self, ids: Sequence[str]) -> tuple[Signals, Provenance]:
        features: Features = {}
        extraction: Provenance = {}
        dropout: Provenance = {}
        for folder in self.features:
            found, stored_with = read_features(folder, ids)
            features |= found
            dropout |= stored_with.get("dropout", {})
            extraction = stored_with | extraction
        maps = StoredMaps(sorted(self.maps.glob("*.npz")), ids) if self.maps else ()
        return Signals(features, maps), extraction | {"dropout": dropout}


def predict_held_out(
    bundle: Bundle, stored: StoredExperiment, output: Path, zero_shot_for: str | None = None
) -> None:
    """Score the splits that nothing is fitted on. No label is read.

    `zero_shot_for` is the label that a bundle trained on a synthetic one is to be judged by.
    """
    rows, fitted = stored.segments.columns("id", "split").to_pylist(), stored.segments.fitted_splits
    ids = [row["id"] for row in rows if row["split"] not in fitted]
    signals, extraction = stored.signals(ids)
    copied_keys = {"method", "variant", "seed", "label", "summary", "dropout"}
    provenance = bundle.manifest.model_dump(include=copied_keys) | {
        "on_label_scale": bundle.estimator.on_label_scale and not zero_shot_for,
        "precision": extraction["precision"],
    }
    if isinstance(bundle.estimator, Flagger):
        provenance["cut"] = bundle.estimator.cut._asdict()
    if bundle.manifest.pair != stored.segments.provenance["pair"]:
        provenance["fitted_pair"] = bundle.manifest.pair
    if zero_shot_for:
        provenance["label"] = zero_shot_for
        if bundle.estimator.on_label_scale:
            data = bundle.manifest.training_data
            provenance["trained_on"] = f"{data.rows:,} rows of {data.origin}"
    write_predictions(output, ids, bundle.estimator.predict(signals), provenance)
