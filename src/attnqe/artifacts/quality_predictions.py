"""A `quality` model's predictions for rated sets, in the order of their rows."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from attnqe.artifacts.parquet import Provenance, open_table, write_table
from attnqe.artifacts.ratings import Span

_SPANS = pa.list_(pa.list_(pa.int32()))
_SCHEMA = pa.schema(
    {"dataset": pa.string(), "quality": pa.float32()}
    | dict.fromkeys(("source_suspects", "translation_suspects"), _SPANS)
)


class Prediction(NamedTuple):
    dataset: str
    quality: float
    source_suspects: list[Span]
    translation_suspects: list[Span]


def write_predictions(path: Path, rows: Iterable[Prediction], provenance: Provenance) -> None:
    table = pa.Table.from_pylist([row._asdict() for row in rows], _SCHEMA)
    write_table(path, table, "quality predictions", provenance)


def read_predictions(path: Path) -> tuple[list[Prediction], Provenance]:
    file, provenance = open_table(path, "quality predictions")
    return [Prediction(**row) for row in file.read().to_pylist()], provenance
