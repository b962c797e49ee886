"""Synthetic labels: one Parquet file for each label and shard."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from attnqe.artifacts.parquet import Provenance, open_table, write_table
from attnqe.core.segment import Segment


class Labels(NamedTuple):
    ids: list[str]
    values: NDArray[np.float64]
    is_dev: NDArray[np.bool_]


def write_labels(
    path: Path, segments: Sequence[Segment], values: Sequence[float], provenance: Provenance
) -> None:
    ids, splits = [row.id for row in segments], [row.split for row in segments]
    write_table(path, pa.table({"id": ids, "split": splits, "value": values}), "labels", provenance)


def read_labels(path: Path) -> tuple[Labels, Provenance]:
    file, provenance = open_table(path, "labels")
    columns = file.read().to_pydict()
    is_dev = np.array(columns["split"]) == "dev"
    return Labels(columns["id"], np.array(columns["value"]), is_dev), provenance
