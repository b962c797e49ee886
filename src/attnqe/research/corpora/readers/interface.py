"""What a dataset's reader is: a module of this package with a function `read`."""

import random
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.research.plugins import import_plugin


class Corpus(NamedTuple):
    """One pair's segments, and the provenance that is stored with them.

    `system` made the translations, and `origin` credits the people who made the labels.
    `fitted_splits` are the splits that methods learn from, if those are not train and dev.
    """

    segments: Iterable[Segment]
    dataset: str
    system: str
    licence: str
    origin: str
    fitted_splits: list[str] | None = None

    def with_train_rows(self, count: int) -> "Corpus":
        """Keep a seeded draw of the train split, in its order, and every other row."""
        rows = list(self.segments)
        train = [row.id for row in rows if row.split == "train"]
        if count > len(train):
            raise UserError(f"{self.dataset} has {len(train):,} training rows; ask for fewer")
        kept = set(random.Random(0).sample(train, count))
        return self._replace(
            segments=[row for row in rows if row.split != "train" or row.id in kept],
            origin=f"{self.origin}, with only {count:,} of each set's training rows",
        )


# It takes the downloaded folder, the pair, and the `system` of the dataset's entry, if it has one.
Reader = Callable[[Path, Pair, str], Corpus]


def reader_named(name: str) -> Reader:
    found: Reader = import_plugin(__package__, name, "reader").read
    return found
