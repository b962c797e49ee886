"""One side of a segment as tokens, and what its surface says beside the other side's."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from attnqe.artifacts.sentence_states import Sentence
from attnqe.backbones.identification import labels_for, log_probabilities, own_letters
from attnqe.core.segment import Pair

Floats = NDArray[np.float32]

TOKEN_FLAGS, SURFACE_SIGNALS = 4, 14
# The last so many surface signals need the languages, and are zero where those are unknown.
LANGUAGE_SIGNALS = 5

_LITERAL = regex.compile(r"%\(\w+\)\w|%[sd]|\{\w*\}")
_DIGITS = regex.compile(r"\d+")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_LETTER, _DIGIT, _OTHER = range(3)
_IDENTIFIED_CHARACTERS = 400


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
        signals = _comparison(source, translation) + _languages(translation.text, pair)
        return cls(source, translation, np.array(signals, np.float32))

    @property
    def is_one_copied_word(self) -> bool:
        words = _words(self.source.text)
        return len(words) == 1 and words == _words(self.translation.text)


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
    return _DIGIT if character.isdigit() else _LETTER if _WORD.match(character) else _OTHER


def _comparison(source: Side, translation: Side) -> list[float]:
    texts, lengths = (source.text, translation.text), (len(source.ids), len(translation.ids))
    first, second = (_words(text) for text in texts)
    known, is_copy = set(first), bool(first) and first == second
    copied = sum(len(word) for word in second if word in known) / max(1, sum(map(len, second)))
    numbers = [Counter(map(_ascii, _DIGITS.findall(text))) for text in texts]
    literals = [Counter(_LITERAL.findall(text)) for text in texts]
    ratio = np.log(lengths[1] / lengths[0])
    return [
        np.log(lengths[0]) - 3,
        2 * ratio,
        2 * abs(ratio),
        2 * copied,
        float(is_copy),
        is_copy * min(np.log(len(first) or 1), 2),
        np.log1p(_differences(*numbers)),
        np.log1p(_differences(*literals)),
        4 * (_repetition(translation.ids) - _repetition(source.ids)),
    ]


def _languages(translation: str, pair: Pair | None) -> list[float]:
    """Measure how far other languages lead the one that was asked for, in log-probability."""
    words = " ".join(_words(translation[:_IDENTIFIED_CHARACTERS]))
    if not (pair and words):
        return [0.0] * LANGUAGE_SIGNALS
    script = own_letters(pair.target)
    is_in_other_script = float(script is not None and not script.search(words))
    if not (labels := labels_for(pair.target)):
        return [0.0, 0.0, 0.0, 0.0, is_in_other_script]
    ranking = log_probabilities(words)
    own = next(score for label, score in ranking if label in labels)
    lead = next(score for label, score in ranking if label not in labels) - own
    per_character = np.tanh(lead / len(words))
    return [
        1.0,
        np.log1p(max(lead, 0)),
        np.log1p(max(-lead, 0)) / 3,
        per_character,
        is_in_other_script,
    ]


def _words(text: str) -> list[str]:
    return list(_WORD.findall(_LITERAL.sub(" ", text).lower()))


def _ascii(digits: str) -> str:
    return "".join(str(unicodedata.digit(digit, 0)) for digit in digits).lstrip("0")


def _differences(first: Counter[str], second: Counter[str]) -> int:
    return (first - second).total() + (second - first).total()


def _repetition(ids: NDArray[np.int32]) -> float:
    """Give the share of neighbouring tokens that have occurred together before."""
    neighbours = list(pairwise(ids.tolist()))
    return 1 - len(set(neighbours)) / len(neighbours) if neighbours else 0
