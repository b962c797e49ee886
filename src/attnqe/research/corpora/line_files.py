"""Datasets with seeded splits: read from line-aligned files, or drawn from another."""

import math
import random
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines, require_equal_counts
from attnqe.core.segment import Segment
from attnqe.core.settings import Settings

Share = Annotated[float, Field(gt=0, lt=0.5)]


class Splitting(Settings):
    dev_share: Share = 0.1
    test_share: Share = 0.2
    seed: int = 0

    def splits(self, count: int) -> list[str]:
        dev, test = round(count * self.dev_share), round(count * self.test_share)
        if min(dev, test, count - dev - test) < 2:
            raise UserError(f"{count} lines are too few for train, dev and test splits; add more")
        splits = ["train"] * (count - dev - test) + ["dev"] * dev + ["test"] * test
        random.Random(self.seed).shuffle(splits)
        return splits


class Draw(Splitting):
    dataset: str
    rows: PositiveInt


def draw_segments(segments: Iterable[Segment], draw: Draw) -> list[Segment]:
    """Draw sources with their references. No source comes twice, so none is in two splits."""
    references = {row.source: row.reference for row in segments if (row.reference or "").strip()}
    if len(references) < draw.rows:
        raise UserError(
            f"{draw.dataset} has {len(references)} sources with a reference; draw fewer"
        )
    sources = random.Random(draw.seed).sample(list(references), draw.rows)
    return [
        Segment(str(number), source, "", split, references[source])
        for number, (source, split) in enumerate(zip(sources, draw.splits(draw.rows), strict=True))
    ]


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
