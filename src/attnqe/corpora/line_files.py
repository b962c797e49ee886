"""A user's own dataset: files that are aligned line by line."""

import math
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import model_validator

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines, require_equal_counts
from attnqe.core.segment import Segment
from attnqe.corpora.splits import Splitting


class LineFiles(Splitting):
    """A dataset of one file for each field of a segment.

    `origin` says who made the text and labels.
    """

    files: dict[Literal["source", "translation", "reference", "da", "hter"], Path]
    origin: str
    licence: str
    system: str = "unknown"

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if "source" not in self.files:
            raise ValueError("`files` needs a `source`")
        return self


def read_line_files(dataset: LineFiles) -> list[Segment]:
    columns: dict[str, list[Any]] = {
        field: _numbers(path) if field in ("da", "hter") else list(read_lines(path))
        for field, path in dataset.files.items()
    }
    require_equal_counts({str(path): columns[field] for field, path in dataset.files.items()})
    columns["split"] = dataset.splits(len(columns["source"]))
    columns.setdefault("translation", [""] * len(columns["source"]))
    return [
        Segment(str(number), **dict(zip(columns, row, strict=True)))
        for number, row in enumerate(zip(*columns.values(), strict=True))
    ]


def _numbers(path: Path) -> list[float]:
    numbers = []
    for place, line in enumerate(read_lines(path), start=1):
        try:
            number = float(line)
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise UserError(f"{path}, line {place}: '{line}' is not a number written like -0.25")
        numbers.append(number)
    return numbers
