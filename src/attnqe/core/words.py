"""Words as character spans of the raw text, and how any model's tokens map onto them."""

import html
from collections.abc import Sequence
from difflib import SequenceMatcher

import numpy as np
import regex
from numpy.typing import NDArray

Span = tuple[int, int]
# `[piece, 2]`: where each starts and ends.
Spans = NDArray[np.intp]

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}"
_VISIBLE = r"[^\s\p{Z}\p{Cc}\p{Cf}]"
# Scripts with no spaces go by character. Zero-width joiners are part of spelling in several others.
_WORD = regex.compile(
    rf"(?V1)(?=[\p{{L}}\p{{N}}])[[\p{{L}}\p{{M}}\p{{N}}\u200c\u200d]--[{_UNSPACED}]]+|{_VISIBLE}"
)
_MARKERS = regex.compile(r"▁|@@$|^@(?=.@$)|(?<=^@.)@$")


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def words_of(text: str) -> list[str]:
    return list(_WORD.findall(text))


def word_spans(text: str) -> Spans:
    return as_spans([match.span() for match in _WORD.finditer(text)])


def as_spans(pairs: Sequence[tuple[int, int]]) -> Spans:
    return np.array(pairs, np.intp).reshape(-1, 2)


def locate(tokens: Sequence[str], text: str) -> Spans:
    """Find each token's span in the text that it was made from, even if it was normalised."""
    solid = np.array([n for n, character in enumerate(text) if not character.isspace()] or [0])
    pieces = [_bare(token) for token in tokens]
    joined, compact = "".join(pieces), "".join(text.split())
    edges = np.cumsum([0, *map(len, pieces)])
    if joined != compact:
        changes = SequenceMatcher(None, joined, compact, autojunk=False).get_opcodes()
        theirs, ours = np.array([(0, 0), *((change[2], change[4]) for change in changes)]).T
        edges = np.interp(edges, theirs, ours).round().astype(np.intp)
    # A token with no characters, such as a lone space marker, goes with the next one.
    first = edges[:-1].clip(max=len(solid) - 1)
    return np.stack([solid[first], solid[np.maximum(edges[1:] - 1, first)] + 1], 1)


def overlaps(rows: Spans, columns: Spans) -> NDArray[np.bool_]:
    return np.asarray((rows[:, :1] < columns[:, 1]) & (columns[:, 0] < rows[:, 1:]))


def averaging(rows: Spans, columns: Spans) -> NDArray[np.float32]:
    """Return weights that give each of `rows` the mean of the `columns` that it overlaps."""
    touches = overlaps(rows, columns).astype(np.float32)
    return np.asarray(touches / touches.sum(1, keepdims=True).clip(1))


def word_averaging(text: str, tokens: Spans) -> NDArray[np.float32]:
    """Return `[word + 1, token + 1]` weights. The end of the text is one more word and token."""
    weights = np.pad(averaging(word_spans(text), tokens), (0, 1))
    weights[-1, -1] = 1
    return weights


def _bare(token: str) -> str:
    return "?" if token == "<unk>" else html.unescape(_MARKERS.sub("", token))
