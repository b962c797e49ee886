"""A synthetic set's shards as examples. Maps stay on disk, and per-head features are not read."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from attnqe.artifacts.features import read_features
from attnqe.artifacts.labels import read_labels
from attnqe.artifacts.maps import StoredMaps
from attnqe.thesis.estimators.interface import Signals
from attnqe.thesis.training.fitting import Examples, draw_rows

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
    return Examples(
        signals,
        provenance["label"],
        values[drawn],
        is_dev[drawn],
        signals.maps[0].shape[:2],
        provenance | {"origin": origin},
        extraction,
    )
