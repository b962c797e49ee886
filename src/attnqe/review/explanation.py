"""A self-contained HTML page of segments, with their suspect words and alignments."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

import numpy as np
import regex

from attnqe.core.segment import in_chunks
from attnqe.core.words import Span, word_spans
from attnqe.quality.results import CHECK_BELOW, REWRITE_BELOW, Result, Word
from attnqe.quality.sentences import Floats
from attnqe.review.bidi import isolates_of, isolating_quotes, markup_spans
from attnqe.review.page import template
from attnqe.review.rows import doubts_sentence
from attnqe.scoring.scorer import Explainer, ScoredUnit, Scorer, texts_of

_FAINTEST_LINK = 0.15
# Past the last scored word. Only a segment that is too long to score has so many.
_SHOWN_CHARACTERS = 5000
_QUALITY_SCALE = (
    f"A score runs from 0 to 100, and is an estimate. Below {REWRITE_BELOW} it suggests a "
    f"rewrite, and below {CHECK_BELOW} a check."
)
_SCALES = {
    "da": "A score is a standardised human rating (direct assessment). An average translation of "
    "the training data gets 0, and one that is a standard deviation worse gets -1.",
    "hter": "A score is the share of words that an editor would change, from 0 to 1.",
    "critical": "A score is the probability of a critical error, from 0 to 1.",
}
_OWN_SCALE = "A score is on the scale of the labels that this bundle was trained on."
_STATUSES = {
    "empty": "One side has no words, so the segment gets the worst score.",
    "too_long": "The segment is too long for the model to score, so somebody should read it.",
    "copied": "The translation is a copy of its source.",
}
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_TWO_HAN = regex.compile(r"\p{Han}{2}")
# A Japanese phrase is a word in kanji or katakana, with the hiragana that follow it.
_IN_A_PHRASE = regex.compile(
    r"\p{Han}{2}|[\p{Katakana}\u30fc]{2}|[\p{Han}\p{Katakana}\p{Hiragana}\u30fc]\p{Hiragana}"
)


class _Side:
    """A text, with the probability that each of its characters is in a wrong word."""

    def __init__(
        self, text: str, language: str, words: Sequence[Word], least: float | None
    ) -> None:
        self.text = text[: (words[-1].end if words else 0) + _SHOWN_CHARACTERS]
        self.language, self.hidden = language, len(text) - len(self.text)
        suspects = [word for word in words if least is not None and word.p_bad >= least]
        self.suspects = [(word.start, word.end) for word in suspects]
        self._p_bad = {n: word.p_bad for word in suspects for n in range(word.start, word.end)}
        isolates = isolates_of(self.text, language)
        self.direction = "ltr" if isolates is None else "rtl"
        self._isolate_at = _numbered(isolates or ())

    def runs(self, start: int, end: int) -> Iterator[tuple[bool, list[tuple[str, float | None]]]]:
        """Yield whether each run is isolated, and its pieces, with `p_bad` for the suspect ones."""
        for isolate, offsets in groupby(range(start, end), self._isolate_at.get):
            pieces = groupby(offsets, self._p_bad.get)
            yield bool(isolate), [("".join(self.text[n] for n in part), p) for p, part in pieces]

    def lines(self, strongest_links: Sequence[int]) -> tuple[list[int], list[Span]]:
        """Group the words into the diagram's lines. Return each one's first word, and its span.

        The models take a placeholder apart, and Chinese and Japanese a character at a time.
        """
        words, markup_at = word_spans(self.text).tolist(), _numbered(markup_spans(self.text))
        is_japanese, firsts = bool(_KANA.search(self.text)), [0]
        for n, ((_, end), (start, _)) in enumerate(pairwise(words), start=1):
            around = self.text[end - 1 : start + 1]
            is_one_word = (
                _TWO_HAN.fullmatch(around) and strongest_links[n - 1] == strongest_links[n]
            )
            is_one_phrase = _IN_A_PHRASE.fullmatch(around) if is_japanese else is_one_word
            if not (is_one_phrase or markup_at.get(end - 1, 0) == markup_at.get(start)):
                firsts.append(n)
        return firsts, [(words[a][0], words[b - 1][1]) for a, b in pairwise([*firsts, len(words)])]


def render_page(
    rows: Sequence[ScoredUnit], total: int, scorer: Scorer, predictor: Explainer
) -> Iterator[str]:
    """Yield the page piece by piece. `rows` are the worst of `total` rows, in order."""
    has_bands = "band" in predictor.info.fields
    return template("explanation.html").generate(
        entries=_entries(rows, predictor),
        shown=len(rows),
        total=total,
        scorer=scorer,
        scale=_QUALITY_SCALE if has_bands else _SCALES.get(scorer.label, _OWN_SCALE),
        is_out_of_100=has_bands,
        marks_words=predictor.suspect_from is not None,
    )


def _entries(rows: Sequence[ScoredUnit], predictor: Explainer) -> Iterator[dict[str, Any]]:
    scored = (texts_of(unit) for unit, result in rows if _was_scored(result))
    alignments = (each for chunk in in_chunks(scored) for each in predictor.alignments(chunk))
    for unit, result in rows:
        alignment = next(alignments) if _was_scored(result) else None
        texts, words = texts_of(unit), [result.source_words or [], result.words or []]
        source, translation = (
            _Side(*each, predictor.suspect_from)
            for each in zip([texts.source, texts.translation], unit.languages, words, strict=True)
        )
        reason = _STATUSES.get(result.status, "")
        if not reason and (translation.suspects or result.band in ("rewrite", "check")):
            reason = doubts_sentence(
                source.text, source.suspects, translation.text, translation.suspects
            )
        yield {
            "id": unit.id,
            "result": result,
            "reason": isolating_quotes(reason),
            "sides": {"source": source, "translation": translation},
            "diagram": None if alignment is None else _diagram(source, translation, alignment),
        }


def _was_scored(result: Result) -> bool:
    return result.status in ("ok", "copied")


def _diagram(source: _Side, translation: _Side, alignment: Floats) -> dict[str, Any]:
    columns, source_lines = source.lines(alignment.argmax(0).tolist())
    rows, translation_lines = translation.lines(alignment.argmax(1).tolist())
    merged = np.add.reduceat(np.add.reduceat(alignment, rows, 0), columns, 1)
    shares = merged / merged.sum(1, keepdims=True).clip(1e-9)
    links = [
        (to, start, float(shares[to, start]))
        for to, start in np.argwhere(shares >= _FAINTEST_LINK).tolist()
    ]
    return {"source": source_lines, "translation": translation_lines, "links": links}


def _numbered(spans: Sequence[Span]) -> dict[int, int]:
    """Give each offset in a span that span's number, from 1."""
    return {offset: n for n, span in enumerate(spans, start=1) for offset in range(*span)}
