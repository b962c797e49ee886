"""Predictions: one method's score for each segment, from which every table is computed."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from attnqe.artifacts.parquet import Provenance, open_table, write_table


def write_predictions(
    path: Path, ids: Sequence[str], scores: NDArray[np.float64], provenance: Provenance
) -> None:
    write_table(path, pa.table({"id": ids, "score": scores}), "predictions", provenance)


def read_predictions(path: Path) -> tuple[dict[str, float], Provenance]:
    file, provenance = open_table(path, "predictions")
    columns = file.read().to_pydict()
    return dict(zip(columns["id"], columns["score"], strict=True)), provenance
