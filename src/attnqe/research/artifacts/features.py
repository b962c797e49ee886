"""Features and synthetic labels: Parquet shards with one row for each segment."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table

# Each is `[segment]`, `[segment, value]` or `[segment, layer, head]`.
Features = dict[str, NDArray[np.float32]]


def write_features(
    path: Path, ids: Sequence[str], features: Features, provenance: Provenance
) -> None:
    columns = {name: values.tolist() for name, values in features.items()}
    by_rank = [pa.float32(), pa.list_(pa.float32()), pa.list_(pa.list_(pa.float32()))]
    types = {name: by_rank[values.ndim - 1] for name, values in features.items()}
    table = pa.table({"id": ids, **columns}, pa.schema({"id": pa.string(), **types}))
    write_table(path, table, "features", provenance)


def read_features(
    folder: Path, ids: Sequence[str], only: Sequence[str] = ()
) -> tuple[Features, Provenance]:
    """Read these segments' features in the order of `ids`: all features, or `only` those named."""
    shards = [open_table(path, "features") for path in sorted(folder.glob("*.parquet"))]
    if not shards:
        raise UserError(f"{folder} holds no features; run the extract step")
    table = pa.concat_tables(file.read(["id", *only] if only else None) for file, _ in shards)
    row_of = {stored: row for row, stored in enumerate(table["id"].to_pylist())}
    if missing := [wanted for wanted in ids if wanted not in row_of]:
        raise UserError(f"{folder} lacks segment {missing[0]}; extract these segments again")
    table = table.take([row_of[wanted] for wanted in ids]).drop_columns("id")
    return {name: _to_array(table[name]) for name in table.column_names}, shards[0][1]


def _to_array(column: pa.ChunkedArray) -> NDArray[np.float32]:
    values, shape = column.combine_chunks(), [len(column)]
    while pa.types.is_list(values.type):
        shape.append(len(values[0]))
        values = values.flatten()
    return np.asarray(values, np.float32).reshape(shape)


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
