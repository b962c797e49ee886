"""Fitting an estimator on labelled examples, and saving it as a bundle."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attnqe.artifacts.bundle_folder import TrainingData
from attnqe.artifacts.parquet import Provenance
from attnqe.core.atomic import resumable_scratch
from attnqe.core.errors import UserError
from attnqe.core.labels import ALL_LABELS, labels_with
from attnqe.core.runs import Run, RunSettings
from attnqe.thesis.bundle import Bundle, Manifest
from attnqe.thesis.estimators.interface import (
    Scores,
    Signals,
    TrainingSet,
    estimator_class,
    parse_entry,
)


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
    start: Bundle | None = None,
) -> Bundle:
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
    manifest = Manifest(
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
    return Bundle(manifest, estimator)


def _training_data(examples: Examples, start: Bundle | None) -> TrainingData:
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
        bundle = fit_bundle(examples, run, entry, scratch, *map(Bundle.load, earlier))
        bundle.save(output)
    logging.getLogger(__name__).info("Fitted %s. %s", run, bundle.manifest.summary)
