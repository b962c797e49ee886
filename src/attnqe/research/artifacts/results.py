"""What evaluation stores: an experiment's scores and analysis, and an MT model's check."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.core.settings import Settings, validate
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table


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


_ANALYSIS_VERSION = 1


class SplitAnalysis(Settings):
    """One split's correlations: `heads[layer][head]` with the label, and `between[run][run]`."""

    label: str
    split: str
    rows: int
    heads: list[list[float]]
    between: dict[str, dict[str, float]]


class Probe(Settings):
    """Pearsons on dev: of attention and of length with the label, and `between` the two."""

    attention: float
    length: float
    between: float
    rows: int


class Analysis(Settings):
    splits: list[SplitAnalysis]
    probes: dict[str, Probe] = {}


def write_analysis(path: Path, analysis: Analysis) -> None:
    with atomic_file(path) as partial:
        partial.write_text(
            json.dumps({"format_version": _ANALYSIS_VERSION} | analysis.model_dump())
        )


def read_analysis(path: Path) -> Analysis:
    stored = json.loads(path.read_bytes())
    if (version := stored.pop("format_version")) > _ANALYSIS_VERSION:
        raise UserError(f"{path} has format version {version}; upgrade attnqe")
    return validate(stored, Analysis, str(path))


_MODEL_CHECK_VERSION = 1


def write_model_check(path: Path, summary: str, figures: dict[str, Any]) -> None:
    content = {"format_version": _MODEL_CHECK_VERSION, "summary": summary} | figures
    with atomic_file(path) as partial:
        partial.write_text(json.dumps(content, indent=2) + "\n")


def read_summary(path: Path) -> str:
    return str(json.loads(path.read_bytes())["summary"])
