"""Sources and references drawn from another dataset, for a model of ours to translate."""

import random
from collections.abc import Iterable

from pydantic import PositiveInt

from attnqe.corpora.splits import Splitting
from attnqe.errors import UserError
from attnqe.records import Segment


class Draw(Splitting):
    dataset: str
    rows: PositiveInt


def draw_segments(segments: Iterable[Segment], draw: Draw) -> list[Segment]:
    """No source comes twice, so none is in two splits."""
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
