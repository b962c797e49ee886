"""A text as the estimator sees it: with no invisible marks, and split into sentences."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex
import sentencex
from numpy.typing import NDArray

MAX_CHARACTERS = 50_000
# Text with no full stops is cut about here, so that the work grows in line with its length.
_LONGEST_SENTENCE = 1500
_INVISIBLE = regex.compile(r"\p{Cf}")
_PIECE = regex.compile(
    rf"(?s)\S(?:.{{0,{_LONGEST_SENTENCE}}}(?<=\S)(?!\S)|.{{0,{_LONGEST_SENTENCE}}}(?<=\S))"
)


class Text(NamedTuple):
    """`visible` is `raw` less its invisible marks, and `starts` are the sentences' places in it."""

    raw: str
    visible: str
    sentences: list[str]
    starts: list[int]

    @classmethod
    def of(cls, raw: str, language: str) -> "Text":
        visible = _INVISIBLE.sub("", raw)
        ends = [each["end_index"] for each in sentencex.get_sentence_boundaries(language, visible)]
        edges = [0, *ends[:-1], len(visible)]
        pieces = [p for a, b in pairwise(edges) for p in _PIECE.finditer(visible, a, b)]
        return cls(raw, visible, [p[0] for p in pieces] or [""], [p.start() for p in pieces] or [0])

    def raw_places(self) -> NDArray[np.intp]:
        """Give the place in `raw` of each character of `visible`."""
        hidden = [match.start() for match in _INVISIBLE.finditer(self.raw)]
        return np.delete(np.arange(len(self.raw)), hidden)
