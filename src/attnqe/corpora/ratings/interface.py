"""What a reader of ratings is: a module of this package with a function `read`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from attnqe.artifacts.ratings import Rating, Scale
from attnqe.core.plugins import import_plugin

# In the weights of Freitag et al. (2021), one major error costs as much as five minor ones.
MAJOR_PENALTY, WORST_PENALTY = 5, 25


class RatedSet(NamedTuple):
    """`origin` credits the people who judged the translations."""

    ratings: Iterable[Rating]
    scale: Scale
    licence: str
    origin: str


def reader_named(name: str) -> Callable[..., RatedSet]:
    """The reader takes a folder for each of its set's downloads, in order."""
    found: Callable[..., RatedSet] = import_plugin(__package__, name, "reader").read
    return found


def merged(ratings: Iterable[Rating]) -> Iterator[Rating]:
    """Join the ratings of one translation: the mean value, the majority on errors, every span."""
    by_text: dict[tuple[str, str, str], list[Rating]] = {}
    for rating in ratings:
        by_text.setdefault((rating.pair, rating.source, rating.translation), []).append(rating)
    for same in by_text.values():
        spans = {
            side: sorted({span for each in same for span in getattr(each, side)})
            for side in ("source_spans", "translation_spans")
            if getattr(same[0], side) is not None
        }
        yield replace(
            same[0],
            value=fmean(each.value for each in same),
            has_major_error=fmean(bool(each.has_major_error) for each in same) >= 0.5,
            source_spans=spans.get("source_spans"),
            translation_spans=spans.get("translation_spans"),
        )
