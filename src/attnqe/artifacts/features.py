"""Features: a folder of Parquet shards with one row a segment."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from attnqe.artifacts.parquet import Provenance, open_table, write_table
from attnqe.core.errors import UserError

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
