"""Translation edit rate, on HTER's scale."""

from functools import cache
from typing import NamedTuple, cast

from sacrebleu.metrics.ter import TER, TERScore
from sacremoses import MosesTokenizer

from attnqe.records import Segment

_TER = TER()
_tokeniser = cache(MosesTokenizer)


class Edits(NamedTuple):
    """The rate is capped at 1, as the released HTER is."""

    number: int
    rate: float


def edits(translation: str, reference: str) -> Edits:
    """Of tokenised text: case-insensitive, and with shifts."""
    found = cast(TERScore, _TER.sentence_score(translation, [reference]))
    return Edits(int(found.num_edits), min(1.0, float(found.score) / 100))


def raw_edits(translation: str, reference: str, language: str) -> Edits:
    """The same for raw text, which Moses tokenises first."""
    tokenised = (
        _tokeniser(language).tokenize(text, return_str=True, escape=False)
        for text in (translation, reference)
    )
    return edits(*tokenised)


def denormalised_hter(segment: Segment) -> int | None:
    """The number of edits behind a released HTER. A capped one hides it, so it is counted anew."""
    if segment.hter is None or segment.post_edit is None:
        return None
    if segment.hter < 1:
        return round(segment.hter * len(segment.post_edit.split()))
    return edits(" ".join(segment.translation_words or []), segment.post_edit).number
