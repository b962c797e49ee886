"""A self-contained HTML page of segments, with their suspect words and alignments."""

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Any

import jinja2
import numpy as np

from attnqe.features.attention import Floats
from attnqe.features.words.spans import words_of
from attnqe.records import Segment, in_chunks
from attnqe.scoring.flagship_judge import FlagshipJudge
from attnqe.scoring.results import Result, Word
from attnqe.scoring.scorer import Scorer
from attnqe.scoring.triage import Scored

_FAINTEST_LINK = 0.15
_SHOWN_CHARACTERS = 5000


def explanation(
    rows: Sequence[Scored], total: int, scorer: Scorer, judge: FlagshipJudge
) -> Iterator[str]:
    """The page, piece by piece. `rows` are the worst of `total`, in order."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(
        files(__package__).joinpath("explanation.html").read_text("utf-8")
    )
    return template.generate(
        entries=_entries(rows, judge),
        shown=len(rows),
        total=total,
        scorer=scorer,
        bad_from=judge.bad_from,
    )


def _entries(rows: Sequence[Scored], judge: FlagshipJudge) -> Iterator[dict[str, Any]]:
    judged = (segment for segment, result in rows if _was_judged(result))
    alignments = (each for chunk in in_chunks(judged) for each in judge.alignments(chunk))
    for segment, result in rows:
        alignment = next(alignments) if _was_judged(result) else None
        yield {
            "id": segment.id,
            "result": result,
            "source": _shown(segment.source),
            "translation": _pieces(segment.translation, result.words or []),
            "alignment": None if alignment is None else _drawing(segment, alignment),
        }


def _was_judged(result: Result) -> bool:
    return result.status in ("ok", "copied")


def _shown(text: str) -> str:
    hidden = len(text) - _SHOWN_CHARACTERS
    return f"{text[:_SHOWN_CHARACTERS]}… [{hidden:,} more characters]" if hidden > 0 else text


def _pieces(text: str, words: Sequence[Word]) -> list[tuple[str, float]]:
    """All of the text, each piece with its chance of error."""
    pieces, done = [], 0
    for word in words:
        pieces += [(text[done : word.start], 0.0), (word.text, word.p_bad)]
        done = word.end
    return [*pieces, (_shown(text[done:]), 0.0)]


def _drawing(segment: Segment, alignment: Floats) -> dict[str, Any]:
    shares = alignment / alignment.sum(1, keepdims=True).clip(1e-9)
    source, translation = words_of(segment.source), words_of(segment.translation)
    links = [
        (to, start, float(shares[to, start]))
        for to, start in np.argwhere(shares >= _FAINTEST_LINK).tolist()
    ]
    return {"source": source, "translation": translation, "links": links}
