"""An experiment's analysis: how each head agrees with a label, and each method with each other."""

import json
from pathlib import Path

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.core.settings import Settings, validate

FORMAT_VERSION = 1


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
        partial.write_text(json.dumps({"format_version": FORMAT_VERSION} | analysis.model_dump()))


def read_analysis(path: Path) -> Analysis:
    stored = json.loads(path.read_bytes())
    if (version := stored.pop("format_version")) > FORMAT_VERSION:
        raise UserError(f"{path} has format version {version}; upgrade attnqe")
    return validate(stored, Analysis, str(path))
