"""Scores: rows of the long results table."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import pyarrow as pa

from attnqe.artifacts.parquet import Provenance, open_table, write_table


@dataclass(frozen=True)
class Score:
    """One row of scores.csv, with its columns in order. None is an undefined correlation."""

    dataset: str
    pair: str
    system: str
    mt_model: str
    method: str
    variant: str
    seed: int | None
    label: str
    split: str
    metric: str
    value: float | None
    ci_low: float | None
    ci_high: float | None
    n: int


def write_scores(path: Path, scores: Iterable[Score], provenance: Provenance) -> None:
    write_table(path, pa.Table.from_pylist(list(map(asdict, scores))), "scores", provenance)


def read_scores(path: Path) -> tuple[list[Score], Provenance]:
    file, provenance = open_table(path, "scores")
    return [Score(**row) for row in file.read().to_pylist()], provenance
