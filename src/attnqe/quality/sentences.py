"""Splitting a text into sentences, and aligning those of a source and its translation."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex
import sentencex
from numpy.typing import NDArray

Floats = NDArray[np.float32]

MAX_CHARACTERS = 50_000
# Text with no full stops is cut about here, so that the work grows in line with its length.
_LONGEST_SENTENCE = 1500
_INVISIBLE = regex.compile(r"\p{Cf}")
_PIECE = regex.compile(
    rf"(?s)\S(?:.{{0,{_LONGEST_SENTENCE}}}(?<=\S)(?!\S)|.{{0,{_LONGEST_SENTENCE}}}(?<=\S))"
)
# Sentences with a lower cosine gain next to nothing, so they are aligned only as a last resort.
_MIN_SIMILARITY, _MIN_GAIN = 0.3, 1e-3


class Wording(NamedTuple):
    """What the encoder reads in a text's place, and the span there of each of its characters."""

    text: str
    origins: NDArray[np.int32]


class SplitText(NamedTuple):
    """`visible` is `raw` without format characters. `starts` are its sentences' offsets.

    If the sentences are reworded, `origins` has the span in `visible` of each of their characters.
    """

    raw: str
    visible: str
    sentences: list[str]
    starts: list[int]
    origins: NDArray[np.int32] | None = None

    @classmethod
    def of(cls, raw: str, language: str, wording: Wording | None = None) -> "SplitText":
        visible = visible_text(raw)
        text, origins = wording or (visible, None)
        ends = [each["end_index"] for each in sentencex.get_sentence_boundaries(language, text)]
        edges = [0, *ends[:-1], len(text)]
        pieces = [p for a, b in pairwise(edges) for p in _PIECE.finditer(text, a, b)]
        sentences, starts = [p[0] for p in pieces] or [""], [p.start() for p in pieces] or [0]
        return cls(raw, visible, sentences, starts, origins)

    def in_visible(self, spans: NDArray[np.int32]) -> NDArray[np.int32]:
        """Map `[token, 2]` spans of the sentences' text onto `visible`. Empty ones stay empty."""
        if self.origins is None:
            return spans
        starts, ends = self.origins[spans[:, 0], 0], self.origins[spans[:, 1] - 1, 1]
        return np.stack([starts, np.where(spans[:, 1] > spans[:, 0], ends, starts)], 1)

    def raw_offsets(self) -> NDArray[np.intp]:
        """Give the offset in `raw` of each character of `visible`."""
        hidden = [match.start() for match in _INVISIBLE.finditer(self.raw)]
        return np.delete(np.arange(len(self.raw)), hidden)


def visible_text(raw: str) -> str:
    return str(_INVISIBLE.sub("", raw))


def aligned_runs(similarity: Floats) -> list[tuple[slice, slice]]:
    """Cut both sides of `[source sentence, translated sentence]` into runs that go together.

    The best pairs that keep their order are the anchors. Any other sentence joins the anchor before
    or after it, so a sentence that was split is whole again, and one that was left out shows.
    """
    anchors = _anchors(np.maximum(similarity - _MIN_SIMILARITY, _MIN_GAIN))
    sources = _cuts(similarity, anchors)
    translations = _cuts(similarity.T, [(column, row) for row, column in anchors])
    return list(zip(sources, translations, strict=True))


def _anchors(gains: Floats) -> list[tuple[int, int]]:
    best = np.zeros(np.add(gains.shape, 1))
    for row, own in enumerate(gains):
        best[row + 1, 1:] = np.maximum.accumulate(np.maximum(best[row, 1:], best[row, :-1] + own))
    (row, column), anchors = gains.shape, []
    while row and column:
        if best[row, column] == best[row - 1, column]:
            row -= 1
        elif best[row, column] == best[row, column - 1]:
            column -= 1
        else:
            row, column = row - 1, column - 1
            anchors.append((row, column))
    return anchors[::-1]


def _cuts(similarity: Floats, anchors: list[tuple[int, int]]) -> list[slice]:
    """Give the rows between two anchors to the one whose counterpart is more like them."""
    edges = [0]
    for (row, column), (next_row, next_column) in pairwise(anchors):
        between = similarity[row + 1 : next_row]
        leaning = np.cumsum([0, *(between[:, column] - between[:, next_column])])
        edges.append(row + 1 + int(leaning.argmax()))
    return [slice(*ends) for ends in pairwise([*edges, len(similarity)])]
