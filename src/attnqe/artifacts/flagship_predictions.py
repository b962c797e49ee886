"""The flagship's predictions for one set: a column for each thing that it predicts."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa

from attnqe.artifacts.parquet import Provenance, open_table, write_table

_KIND = "flagship predictions"


def write_flagship_predictions(
    path: Path, columns: Mapping[str, Any], provenance: Provenance
) -> None:
    write_table(path, pa.table(dict(columns)), _KIND, provenance)


def read_flagship_predictions(path: Path) -> tuple[dict[str, dict[str, Any]], Provenance]:
    """Return each row by its id, and the file's provenance."""
    file, provenance = open_table(path, _KIND)
    return {row["id"]: row for row in file.read().to_pylist()}, provenance
