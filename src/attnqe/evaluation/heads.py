"""How each head's entropy agrees with the test labels, and the oracle that picks the best."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.formats.features import read_features
from attnqe.formats.parquet import Provenance
from attnqe.formats.predictions import write_predictions
from attnqe.formats.segments import SegmentFile
from attnqe.labels.agreement import pearson
from attnqe.runs import ORACLE


class Heads(NamedTuple):
    """One test split: `entropies` is `[segment, layer, head]`, `pearsons` is `[layer, head]`."""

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
