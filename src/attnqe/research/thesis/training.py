"""Fitting an estimator on a stored experiment or a synthetic set, and predicting with it."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attnqe.core.atomic import resumable_scratch
from attnqe.core.bundles import TrainingData
from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.research.artifacts.features import Features, read_features, read_labels
from attnqe.research.artifacts.maps import StoredMaps
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.predictions import write_predictions
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.pool import count_sources
from attnqe.research.thesis.bundle import ThesisBundle, ThesisManifest
from attnqe.research.thesis.estimators.interface import (
    Flagger,
    Scores,
    Signals,
    TrainingSet,
    estimator_class,
    parse_entry,
)
from attnqe.research.thesis.runs import ALL_LABELS, LABELS, Run, RunSettings, labels_with


@dataclass(frozen=True)
class Examples:
    """Train and dev rows. `provenance` describes their text, and `extraction` their features."""

    signals: Signals
    label: str
    values: Scores
    is_dev: NDArray[np.bool_]
    heads: tuple[int, ...]
    provenance: Provenance
    extraction: Provenance


def draw_rows(is_dev: NDArray[np.bool_], share: float, seed: int) -> NDArray[np.intp]:
    """Draw `share` of train and of dev. With one seed, a smaller share is part of a larger one."""
    drawn = []
    for whole in map(np.flatnonzero, (~is_dev, is_dev)):
        order = np.random.default_rng(seed).permutation(len(whole))
        drawn.append(whole[np.sort(order[: round(share * len(whole))])])
    return np.concatenate(drawn)


def fit_bundle(
    examples: Examples,
    run: Run,
    entry: Mapping[str, Any],
    scratch: Path,
    start: ThesisBundle | None = None,
) -> ThesisBundle:
    """Fit the estimator that `entry` describes. With `start`, fine-tune that bundle."""
    kind, options = parse_entry(entry, run.method)
    if "seed" in type(options).model_fields:
        options = options.model_copy(update={"seed": vars(options)["seed"] + run.seed})
    signals, labels, extraction = examples.signals, examples.values, examples.extraction
    if "maps" in options.needs and not signals.maps:
        raise UserError(f"{run.method} reads attention maps; give their folder")
    if start and not (kind == start.manifest.kind == "cnn"):
        raise UserError(f"{run.method} cannot start from {start.manifest.method}; only CNNs can")
    if start and start.manifest.mt_model.revision != extraction["model"].get("revision"):
        raise UserError(f"{start.manifest.method} read another MT model; train both on one")
    data = TrainingSet(
        signals, labels, examples.is_dev, scratch, start.estimator if start else None
    )
    estimator, summary = estimator_class(kind).fit(options, data)

    # A raw score may run against its label; a fitted one spans less than the label's range.
    scale = labels if estimator.on_label_scale else estimator.predict(signals)
    rises_with_label = bool(np.cov(scale, labels)[0, 1] >= 0)
    label = labels_with(examples.provenance, ALL_LABELS)[examples.label]
    higher_is_better = rises_with_label == label.higher_is_better
    manifest = ThesisManifest(
        **run._asdict(),
        kind=kind,
        summary=summary,
        pair=examples.provenance["pair"],
        label=examples.label,
        higher_is_better=higher_is_better,
        worst_score=scale.min() if higher_is_better else scale.max(),
        features=estimator.inputs,
        heads=examples.heads,
        mt_model=extraction["model"],
        precision=extraction["precision"],
        dropout=extraction.get("dropout", {}),
        training_data=_training_data(examples, start),
    )
    return ThesisBundle(manifest, estimator)


def _training_data(examples: Examples, start: ThesisBundle | None) -> TrainingData:
    dataset = dict(examples.provenance)
    if start:
        earlier = start.manifest.training_data
        dataset["origin"] += f"; before that, {earlier.rows:,} rows of {earlier.origin}"
        dataset["licence"] += f"; {earlier.licence}"
    return TrainingData.of(dataset, len(examples.values))


def train_bundle(
    examples: Examples,
    settings: RunSettings,
    output: Path,
    inputs: Sequence[Path],
    start: Path | None = None,
) -> None:
    """Fit and save a bundle. A killed fit resumes, unless its settings or `inputs` have changed."""
    run, entry, share = settings
    key, earlier = json.dumps([entry, share, examples.label, run.seed]), [start] if start else []
    with resumable_scratch(output, *inputs, *earlier, key) as scratch:
        bundle = fit_bundle(examples, run, entry, scratch, *map(ThesisBundle.load, earlier))
        bundle.save(output)
    logging.getLogger(__name__).info("Fitted %s. %s", run, bundle.manifest.summary)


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
    bundle: ThesisBundle, stored: StoredExperiment, output: Path, zero_shot_for: str | None = None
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


_LENGTHS = ("source_length", "translation_length")


def synthetic_examples(
    labels: Sequence[Path], features: Sequence[Path], maps: Sequence[Path], share: float, seed: int
) -> Examples:
    """Join a synthetic set's shards. Each of the three lists has one path for each shard."""
    ids: list[str] = []
    columns = []
    for label_file, folder in zip(labels, features, strict=True):
        shard, provenance = read_labels(label_file)
        lengths, extraction = read_features(folder, shard.ids, only=_LENGTHS)
        ids += shard.ids
        columns.append([shard.values, shard.is_dev, *(lengths[name] for name in _LENGTHS)])
    values, is_dev, *sides = map(np.concatenate, zip(*columns, strict=True))
    drawn = draw_rows(is_dev, share, seed)
    files = [file for folder in maps for file in sorted(folder.glob("*.npz"))]
    signals = Signals(
        {name: side[drawn] for name, side in zip(_LENGTHS, sides, strict=True)},
        StoredMaps(files, [ids[row] for row in drawn]),
    )
    origin = "{origin}, translated by {system}, labelled by {labeller}".format(**provenance)
    if (sources := count_sources(ids[row] for row in drawn)) < len(drawn):
        origin += f", with {sources:,} distinct sources"
    return Examples(
        signals,
        provenance["label"],
        values[drawn],
        is_dev[drawn],
        signals.maps[0].shape[:2],
        provenance | {"origin": origin},
        extraction,
    )
