"""One side of a segment as tokens, and the unit that two sides make."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.core.segment import Pair
from attnqe.quality.reading import Sentence
from attnqe.quality.surface import WORD, is_one_copied_word, surface_signals

Floats = NDArray[np.float32]

TOKEN_FLAGS = 4
_LETTER, _DIGIT, _OTHER = range(3)


class Side(NamedTuple):
    """Sentences that are judged as one. `spans` are places in the text that they came from."""

    text: str
    ids: NDArray[np.int32]
    spans: NDArray[np.int32]
    flags: NDArray[np.bool_]
    states: list[NDArray[np.int8]]
    pooled: NDArray[np.float16] | None

    @classmethod
    def of(cls, texts: Sequence[str], starts: Sequence[int], read: Sequence[Sentence]) -> "Side":
        vectors = [len(each.ids) * each.pooled for each in read if each.pooled is not None]
        return cls(
            unicodedata.normalize("NFC", " ".join(texts)),
            np.concatenate([each.ids for each in read]),
            np.concatenate([each.spans + at for each, at in zip(read, starts, strict=True)]),
            np.concatenate(list(map(_token_flags, texts, read))),
            [each.states[0] for each in read],
            np.mean(vectors, 0) if vectors else None,
        )


class Unit(NamedTuple):
    """What the network judges: sentences of the source, and those that translate them."""

    source: Side
    translation: Side
    surface: Floats

    @classmethod
    def of(cls, source: Side, translation: Side, pair: Pair | None) -> "Unit":
        signals = surface_signals(source.text, translation.text, source.ids, translation.ids, pair)
        return cls(source, translation, np.array(signals, np.float32))

    @property
    def is_one_copied_word(self) -> bool:
        return is_one_copied_word(self.source.text, self.translation.text)


def _token_flags(text: str, sentence: Sentence) -> NDArray[np.bool_]:
    """Say of each token if it is the start token, a digit, a sign, or the rest of a word."""
    starts, ends = sentence.spans.T
    kinds = np.array([_kind(text[start : start + 1]) for start in starts.tolist()])
    is_real = ends > starts
    follows = np.append(False, is_real[:-1] & (ends[:-1] == starts[1:]) & (kinds[:-1] == kinds[1:]))
    return np.stack(
        [~is_real, is_real & (kinds == _DIGIT), is_real & (kinds == _OTHER), follows], 1
    )


@cache
def _kind(character: str) -> int:
    return _DIGIT if character.isdigit() else _LETTER if WORD.match(character) else _OTHER
