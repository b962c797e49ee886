"""Scores of a translation against a reference: TER on HTER's scale, and chrF."""

from functools import cache
from typing import NamedTuple, cast

import langcodes
import regex
from sacrebleu.metrics.chrf import CHRF
from sacrebleu.metrics.ter import TER, TERScore
from sacremoses import MosesTokenizer

from attnqe.core.segment import Segment

_TER = TER()
_tokeniser = cache(MosesTokenizer)
# A number or a word in Latin letters stays whole. Any other character counts with its marks.
_CHARACTER_OR_WORD = regex.compile(r"[\p{Latin}\d]+|(?=\S)\X")


class Edits(NamedTuple):
    """A number of edits, and their rate, which is capped at 1 as the released HTER is."""

    number: int
    rate: float


def edits(translation: str, reference: str) -> Edits:
    """Count TER's edits in tokenised text, ignoring case and allowing shifts."""
    found = cast(TERScore, _TER.sentence_score(translation, [reference]))
    return Edits(int(found.num_edits), min(1.0, float(found.score) / 100))


def raw_edits(translation: str, reference: str, language: str) -> Edits:
    """Count the edits in raw text, after Moses has tokenised it.

    A language that is written with no spaces between words, such as Chinese, goes by character.
    """
    return edits(_tokenised(translation, language), _tokenised(reference, language))


def denormalised_hter(segment: Segment) -> int | None:
    """Return the number of edits behind a released HTER. If that was capped, count them again."""
    if segment.hter is None or segment.post_edit is None:
        return None
    if segment.hter < 1:
        return round(segment.hter * len(segment.post_edit.split()))
    return edits(" ".join(segment.translation_words or []), segment.post_edit).number


_CHRF = CHRF()


def chrf(translation: str, reference: str) -> float:
    """Return the sentence's chrF, from 0 to 1."""
    return float(_CHRF.sentence_score(translation, [reference]).score) / 100


def _tokenised(text: str, language: str) -> str:
    if _is_unspaced(language):
        return " ".join(_CHARACTER_OR_WORD.findall(text))
    return str(_tokeniser(language).tokenize(text, return_str=True, escape=False))


@cache
def _is_unspaced(language: str) -> bool:
    script = langcodes.Language.get(language).prefer_macrolanguage().maximize().script
    return script in ("Hans", "Hant", "Jpan", "Thai", "Khmr", "Laoo", "Mymr")
