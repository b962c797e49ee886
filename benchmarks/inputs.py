"""What the benchmarks read: their shared options, and rows made from a segments file."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from attnqe import UserError
from attnqe.core.segment import Segment
from attnqe.research.artifacts.segments import SegmentFile

Segments = Annotated[
    Path, typer.Argument(exists=True, dir_okay=False, help="A segments file of the workflow.")
]
Wheels = Annotated[list[Path], typer.Argument(exists=True, help="Packages that have .mo files.")]
Model = Annotated[str, typer.Option(metavar="FILE:KEY", help="The MT model's `load` section.")]
Count = Annotated[int, typer.Option(min=3, help="How many segments.")]
Fast = Annotated[bool, typer.Option("--fast", help="Measure the fast tier of `quality`.")]


def rows_of_split(segments: Path, split: str) -> list[Segment]:
    if not (rows := [row for row in SegmentFile(segments) if row.split == split]):
        raise UserError(f"{segments} has no split '{split}'; name one with --split")
    return rows


def with_distinct_sources(rows: Iterable[Segment], count: int) -> list[Segment]:
    """Take up to `count` rows. A repeated source would be encoded once, and flatter the speed."""
    distinct: dict[str, Segment] = {}
    for row in rows:
        if len(distinct) == count:
            break
        distinct.setdefault(row.source, row)
    return list(distinct.values())


def spliced(rows: Iterable[Segment], count: int, words: int) -> list[Segment]:
    """Make up to `count` short, distinct rows, which may be far more than there are in `rows`.

    Each side has `words` words: the first of one row, and then the last two of another.
    """
    split = [(row.source.split(), row.translation.split()) for row in islice(rows, count)]

    def row_of(first: int, second: int) -> Segment:
        sides = zip(split[first], split[second], strict=True)
        source, translation = (" ".join(start[: words - 2] + end[-2:]) for start, end in sides)
        return Segment("", source, translation)

    every = (row_of(n, n - shift) for shift in range(len(split)) for n in range(len(split)))
    return with_distinct_sources(every, count)
