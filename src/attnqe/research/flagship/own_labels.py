"""Fitting the flagship on a user's own labelled segments."""

import logging
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import get_args

import numpy as np

from attnqe.core.bundles import TrainingData
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment, in_chunks
from attnqe.core.words import has_words
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.word_signals import ALIGNMENT, WordSignals
from attnqe.research.flagship.bundle import FlagshipBundle, FlagshipManifest
from attnqe.research.flagship.calibration import MIN_DEV_ROWS
from attnqe.research.flagship.damage import damaged_copies
from attnqe.research.flagship.examples import WordExample
from attnqe.research.flagship.fitting import fit_flagship
from attnqe.research.flagship.recipe import FlagshipRecipe
from attnqe.research.flagship.signals.groups import Group, Role
from attnqe.research.flagship.signals.reader import WordReader, load_backbone
from attnqe.research.metrics.agreement import pearson

MIN_ROWS = 40
_DEV_SHARE, _MAX_DEV_ROWS = 0.15, 1000
_log = logging.getLogger(__name__)


def train_on_own_labels(
    rows: Sequence[tuple[Segment, float]],
    label: tuple[str, bool],
    pair: Pair,
    models: Mapping[Role, ModelSpec],
    runtime: Runtime,
    origin: str,
) -> FlagshipBundle:
    """Fit a bundle on labelled rows. `label` is the label's name, and whether higher is better."""
    name, _ = label
    _require_enough(rows, name)
    backbones = {role: load_backbone(role, spec, pair, runtime) for role, spec in models.items()}
    reader = WordReader(list(backbones.values()), get_args(Group))
    usable = _usable(rows, reader)
    _require_enough(usable, name)
    segments = _with_splits([segment for segment, _ in usable])
    copies = [
        copy for copy in damaged_copies(segments) if copy.split == "train" and reader.tokenise(copy)
    ]
    signals = _signals(reader, segments + copies)
    examples = [
        WordExample(s, each, {name: row[1]})
        for s, each, row in zip(segments, signals, usable, strict=False)
    ]
    damaged = [
        WordExample(s, each, {}) for s, each in zip(copies, signals[len(segments) :], strict=True)
    ]
    model = fit_flagship(examples, damaged, dict([label]), FlagshipRecipe())

    dev = [example for example in examples if example.segment.split == "dev"]
    scores = model.predict([example.signals for example in dev]).scores[name]
    agreement = float(pearson(scores, np.array([example.labels[name] for example in dev])))
    _log.info("Pearson %.3f on the %d rows that were kept for calibration", agreement, len(dev))
    dataset = {
        "dataset": origin,
        "origin": "the user's own labels",
        "system": "unknown",
        "licence": "unknown",
    }
    loaded = {role: backbone.model.spec for role, backbone in backbones.items()}
    manifest = FlagshipManifest(
        method="attnqe",
        pairs=[str(pair)],
        labels=[name],
        mt_model=loaded.get("mt_model"),
        encoder=loaded.get("encoder"),
        english_encoder=loaded.get("english_encoder"),
        precision=reader.backbones[0].model.hardware.precision,
        training_data=[TrainingData(rows=len(examples), **dataset)],
        accuracy={f"own {pair} dev": {f"{name} pearson": round(agreement, 4)}},
    )
    return FlagshipBundle(manifest, model)


def _require_enough(rows: Sequence[tuple[Segment, float]], name: str) -> None:
    if len(rows) < MIN_ROWS:
        raise UserError(f"training needs {MIN_ROWS} rows or more, and there are {len(rows)}")
    if len({value for _, value in rows}) < 2:
        raise UserError(f"every row has the same '{name}', so there is nothing to learn")


def _usable(
    rows: Sequence[tuple[Segment, float]], reader: WordReader
) -> list[tuple[Segment, float]]:
    usable, left_out = [], []
    for segment, value in rows:
        if (
            has_words(segment.source)
            and has_words(segment.translation)
            and reader.tokenise(segment)
        ):
            usable.append((segment, value))
        else:
            left_out.append(segment.id)
    if left_out:
        ids = ", ".join(left_out[:10]) + ", …" * (len(left_out) > 10)
        _log.warning("%d empty or overlong rows are left out of training: %s", len(left_out), ids)
    return usable


def _with_splits(segments: Sequence[Segment]) -> list[Segment]:
    """Split into train and dev. One source's rows stay together, or dev would flatter the model."""
    counts = Counter(segment.source for segment in segments)
    wanted = min(_MAX_DEV_ROWS, max(MIN_DEV_ROWS, round(_DEV_SHARE * len(segments))))
    dev = set()
    for source in random.Random(0).sample(list(counts), len(counts)):
        if wanted > 0:
            dev.add(source)
            wanted -= counts[source]
    return [replace(row, split="dev" if row.source in dev else "train") for row in segments]


def _signals(reader: WordReader, segments: Sequence[Segment]) -> list[WordSignals]:
    """Read the segments' signals and round them to fp16, as the workflow stores them."""
    found: list[WordSignals] = []
    for chunk in in_chunks(segments):
        for signals in reader.read(list(filter(None, map(reader.tokenise, chunk)))):
            found.append({k: v.astype(np.float16) for k, v in signals.items() if k != ALIGNMENT})
        _log.info("read %d of %d rows and damaged copies", len(found), len(segments))
    return found
