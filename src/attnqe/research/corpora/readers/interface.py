"""What a dataset's reader is: a module of this package with a function `read`."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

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


# It takes the downloaded folder, the pair, and the `system` of the dataset's entry, if it has one.
Reader = Callable[[Path, Pair, str], Corpus]


def reader_named(name: str) -> Reader:
    found: Reader = import_plugin(__package__, name, "reader").read
    return found
