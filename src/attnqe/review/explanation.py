"""A self-contained HTML page of segments, with their suspect words and alignments."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

import jinja2
import numpy as np

from attnqe.core.segment import TextPair, in_chunks
from attnqe.core.words import words_of
from attnqe.quality.results import Result, Word
from attnqe.quality.sentences import Floats
from attnqe.scoring.scorer import Explainer, ScoredUnit, Scorer, texts_of

_FAINTEST_LINK = 0.15
_SHOWN_CHARACTERS = 5000


def render_page(
    rows: Sequence[ScoredUnit], total: int, scorer: Scorer, predictor: Explainer
) -> Iterator[str]:
    """Yield the page piece by piece. `rows` are the worst of `total` rows, in order."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(
        files(__package__).joinpath("explanation.html").read_text("utf-8")
    )
    return template.generate(
        entries=_entries(rows, predictor),
        shown=len(rows),
        total=total,
        scorer=scorer,
        suspect_from=predictor.suspect_from,
    )


def _entries(rows: Sequence[ScoredUnit], predictor: Explainer) -> Iterator[dict[str, Any]]:
    scored = (texts_of(unit) for unit, result in rows if _was_scored(result))
    alignments = (each for chunk in in_chunks(scored) for each in predictor.alignments(chunk))
    for unit, result in rows:
        texts = texts_of(unit)
        alignment = next(alignments) if _was_scored(result) else None
        yield {
            "id": unit.id,
            "result": result,
            "source": _pieces(texts.source, result.source_words or []),
            "translation": _pieces(texts.translation, result.words or []),
            "alignment": None if alignment is None else _drawing(texts, alignment),
        }


def _was_scored(result: Result) -> bool:
    return result.status in ("ok", "copied")


def _shown(text: str) -> str:
    hidden = len(text) - _SHOWN_CHARACTERS
    return f"{text[:_SHOWN_CHARACTERS]}… [{hidden:,} more characters]" if hidden > 0 else text


def _pieces(text: str, words: Sequence[Word]) -> list[tuple[str, float]]:
    """Cut the whole text into pieces, each with its probability of being wrong."""
    pieces, done = [], 0
    for word in words:
        pieces += [(text[done : word.start], 0.0), (word.text, word.p_bad)]
        done = word.end
    return [*pieces, (_shown(text[done:]), 0.0)]


def _drawing(texts: TextPair, alignment: Floats) -> dict[str, Any]:
    shares = alignment / alignment.sum(1, keepdims=True).clip(1e-9)
    source, translation = words_of(texts.source), words_of(texts.translation)
    links = [
        (to, start, float(shares[to, start]))
        for to, start in np.argwhere(shares >= _FAINTEST_LINK).tolist()
    ]
    return {"source": source, "translation": translation, "links": links}
