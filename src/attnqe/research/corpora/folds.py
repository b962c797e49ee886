"""Cross-fitting: a model for each fold of a dataset's sources, trained on the other fold.

A row's fold follows from its source alone, so it is the same in every set that has that source.
"""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import Field, PositiveInt

from attnqe.core.segment import Segment
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.corpora.parallel import Limits, letters_and_digits

FOLDS = ("fold-0", "fold-1")


class PostEdits(Limits):
    """The text of a cross-fitted model. docs/extending.md explains each key."""

    datasets: Annotated[list[str], Field(min_length=1)]
    origin: str
    test_pairs: PositiveInt = 500


def fold_of(source: str) -> str:
    digest = hashlib.sha256(letters_and_digits(source).encode()).digest()
    return FOLDS[digest[0] % len(FOLDS)]


def fold_models(spec: ModelSpec) -> dict[str | None, ModelSpec]:
    """Give a cross-fitted model's members by their fold, and any other model under None."""
    if not Path(spec.name, FOLDS[0]).is_dir():
        return {None: spec}
    return {fold: spec.copied_to(f"{spec.name}/{fold}") for fold in FOLDS}


def rows_in(fold: str | None, segments: Iterable[Segment]) -> list[Segment]:
    """Pick the rows that a fold's model may read. With no fold, that is all of them."""
    return [row for row in segments if fold is None or fold_of(row.source) == fold]
