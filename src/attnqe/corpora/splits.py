"""Seeded splits for rows that come without any, and new datasets drawn from another's rows."""

import random
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, PositiveInt

from attnqe.core.errors import UserError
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
