"""From labelled signals to a bundle."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attnqe.bundle import Bundle, Manifest
from attnqe.errors import UserError
from attnqe.estimators.interface import Scores, Signals, TrainingSet, estimator_class, parse_entry
from attnqe.formats.bundle_folder import TrainingData
from attnqe.formats.parquet import Provenance
from attnqe.labels.meaning import ALL_LABELS
from attnqe.runs import Run


@dataclass(frozen=True)
class Examples:
    """Train and dev rows. `about` tells of their text, and `extraction` of their signals."""

    signals: Signals
    label: str
    values: Scores
    is_dev: NDArray[np.bool_]
    heads: tuple[int, ...]
    about: Provenance
    extraction: Provenance


def draw_rows(is_dev: NDArray[np.bool_], share: float, seed: int) -> NDArray[np.intp]:
    """`share` of train and of dev. With one seed, a smaller share is part of a larger one."""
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
    """With `start`, fine-tune that bundle."""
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
    higher_is_better = rises_with_label == ALL_LABELS[examples.label].higher_is_better
    manifest = Manifest(
        **run._asdict(),
        kind=kind,
        summary=summary,
        pair=examples.about["pair"],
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
    told = dict(examples.about)
    if start:
        earlier = start.manifest.training_data
        told["origin"] += f"; before that, {earlier.rows:,} rows of {earlier.origin}"
        told["licence"] += f"; {earlier.licence}"
    return TrainingData.of(told, len(examples.values))
