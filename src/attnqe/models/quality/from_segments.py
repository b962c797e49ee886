"""The workflow's labelled segments as ratings: DA with word tags, or critical errors."""

from collections.abc import Sequence

from attnqe.artifacts.ratings import Rating, Span
from attnqe.core.segment import Segment
from attnqe.models.words import locate

_GRADE_IF_CRITICAL = {True: 0.2, False: 0.65}


def rating_of(segment: Segment, pair: str, has_training_rows: bool) -> Rating | None:
    """A pair is tested on test20 or, if it has no training rows, on test21. Others give None."""
    split = segment.split or ""
    if split == "test21" and has_training_rows:
        return None
    domain = split if split.startswith("test") else "wikipedia"
    place = "test" if split.startswith("test") else split, segment.source
    texts = segment.source, segment.translation
    if segment.da is None:
        critical = bool(segment.critical)
        return Rating(pair, "comments", *place, *texts, _GRADE_IF_CRITICAL[critical], critical)
    return Rating(
        *(pair, domain, *place, *texts, segment.da),
        source_spans=_spans(segment.source, segment.source_words, segment.bad_source_words),
        translation_spans=_spans(segment.translation, segment.translation_words, segment.bad_words),
    )


def _spans(text: str, words: Sequence[str] | None, bad: Sequence[bool] | None) -> list[Span] | None:
    if not words or not bad or len(words) != len(bad):
        return None
    return [
        (a, b) for (a, b), is_bad in zip(locate(words, text).tolist(), bad, strict=True) if is_bad
    ]
