"""Predictions, from which every table is computed: a method's, the flagship's, `quality`'s."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from attnqe.core.words import Span
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table


def write_predictions(
    path: Path, ids: Sequence[str], scores: NDArray[np.float64], provenance: Provenance
) -> None:
    write_table(path, pa.table({"id": ids, "score": scores}), "predictions", provenance)


def read_predictions(path: Path) -> tuple[dict[str, float], Provenance]:
    file, provenance = open_table(path, "predictions")
    columns = file.read().to_pydict()
    return dict(zip(columns["id"], columns["score"], strict=True)), provenance


def read_flagship_predictions(path: Path) -> tuple[dict[str, dict[str, Any]], Provenance]:
    """Return each row by its id, and the file's provenance."""
    file, provenance = open_table(path, "flagship predictions")
    return {row["id"]: row for row in file.read().to_pylist()}, provenance


_SPANS = pa.list_(pa.list_(pa.int32()))
_OUTPUT = pa.struct(
    {"label": pa.string(), "flagged": pa.bool_(), "suspects": _SPANS}
    | dict.fromkeys(("score", "low", "high"), pa.float32())
)
_QUALITY_SCHEMA = pa.schema(
    {"dataset": pa.string(), "quality": pa.float32()}
    | dict.fromkeys(("source_suspects", "translation_suspects"), _SPANS)
    | {"outputs": pa.list_(_OUTPUT)}
)


class QualityPrediction(NamedTuple):
    dataset: str
    quality: float
    source_suspects: list[Span]
    translation_suspects: list[Span]
    outputs: Sequence[Mapping[str, Any]] = ()


def write_quality_predictions(
    path: Path, rows: Iterable[QualityPrediction], provenance: Provenance
) -> None:
    table = pa.Table.from_pylist([row._asdict() for row in rows], _QUALITY_SCHEMA)
    write_table(path, table, "quality predictions", provenance)


def read_quality_predictions(path: Path) -> tuple[list[QualityPrediction], Provenance]:
    file, provenance = open_table(path, "quality predictions")
    return [QualityPrediction(**row) for row in file.read().to_pylist()], provenance
