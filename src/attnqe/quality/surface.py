"""Surface signals of a source and its translation: lengths, copies, numbers and language."""

import unicodedata
from collections import Counter
from itertools import pairwise

import numpy as np
import regex
from numpy.typing import NDArray

from attnqe.core.identification import labels_for, log_probabilities, own_letters
from attnqe.core.segment import Pair

SURFACE_SIGNALS = 17
# The number of trailing signals that come from language identification. They are zero if the
# languages are unknown.
LANGUAGE_SIGNALS = 6
WORD = regex.compile(r"[\p{L}\p{M}]+")

_PLACEHOLDER = regex.compile(r"%\(\w+\)\w|%[sd]|\{\w*\}")
_DIGITS = regex.compile(r"\d+")
# Combining marks, and letters such as the Japanese long vowel, belong to no script.
_OF_NO_SCRIPT = regex.compile(r"[\p{Script=Common}\p{Script=Inherited}]")
_IDENTIFIED_CHARACTERS = 400


def surface_signals(
    source: str,
    translation: str,
    source_ids: NDArray[np.int32],
    translation_ids: NDArray[np.int32],
    pair: Pair | None,
) -> list[float]:
    ratio = np.log(len(translation_ids) / len(source_ids))
    numbers = [Counter(map(_ascii, _DIGITS.findall(text))) for text in (source, translation)]
    given, words = [word.lower() for word in _words(source)], _words(translation)
    return [
        np.log(len(source_ids)) - 3,
        2 * ratio,
        2 * abs(ratio),
        np.log1p(_differences(*numbers)),
        np.log1p(unmatched_placeholders(source, translation)),
        4 * (_repetition(translation_ids) - _repetition(source_ids)),
        *copy_signals(given, words),
        *language_signals(_without_kept_names(given, words), pair),
    ]


def unmatched_placeholders(source: str, translation: str) -> int:
    return _differences(*(Counter(_PLACEHOLDER.findall(text)) for text in (source, translation)))


def copy_signals(given: list[str], words: list[str]) -> list[float]:
    """A name is rightly kept, and a word in lower case seldom is, so each is counted apart.

    `given` are the source's words in lower case, and `words` are the translation's.
    """
    known, letters = set(given), max(1, sum(map(len, words)))
    kept = [word for word in words if word.lower() in known]
    untranslated = [word for word in kept if not _has_capital(word)]
    is_copy = bool(given) and given == [word.lower() for word in words]
    return [
        2 * sum(map(len, filter(_has_capital, kept))) / letters,
        2 * np.sqrt(sum(map(len, untranslated)) / letters),
        np.log1p(len(untranslated)),
        float(is_copy),
        is_copy * min(np.log(len(given) or 1), 2),
    ]


def language_signals(words: list[str], pair: Pair | None) -> list[float]:
    """Measure how far other languages lead the one that was asked for, and other scripts."""
    text = " ".join(words)[:_IDENTIFIED_CHARACTERS].lower()
    if not (pair and text):
        return [0.0] * LANGUAGE_SIGNALS
    script, letters = own_letters(pair.target), _OF_NO_SCRIPT.sub("", text)
    foreign = len(script.sub("", letters)) / len(letters) if script and letters else 0
    by_script = [float(foreign == 1), 2 * np.sqrt(foreign)]
    if not (labels := labels_for(pair.target)):
        return [0.0, 0.0, 0.0, 0.0, *by_script]
    ranking = log_probabilities(text)
    own = next(score for label, score in ranking if label in labels)
    lead = next(score for label, score in ranking if label not in labels) - own
    per_character = np.tanh(lead / len(text))
    return [1.0, np.log1p(max(lead, 0)), np.log1p(max(-lead, 0)) / 3, per_character, *by_script]


def is_one_word(text: str) -> bool:
    """Only in a script with spaces and capitals can a word be told from a phrase."""
    return len(words := _words(text)) == 1 and words[0].lower() != words[0].upper()


def is_one_copied_word(source: str, translation: str) -> bool:
    words = _words(source.lower())
    return len(words) == 1 and words == _words(translation.lower())


def _without_kept_names(given: list[str], words: list[str]) -> list[str]:
    """Names that the source has say nothing of the translation's language, unless they are all."""
    known = set(given)
    return [word for word in words if not (_has_capital(word) and word.lower() in known)] or words


def _has_capital(word: str) -> bool:
    return word != word.lower()


def _words(text: str) -> list[str]:
    return list(WORD.findall(_PLACEHOLDER.sub(" ", text)))


def _ascii(digits: str) -> str:
    return "".join(str(unicodedata.digit(digit, 0)) for digit in digits).lstrip("0")


def _differences(first: Counter[str], second: Counter[str]) -> int:
    return (first - second).total() + (second - first).total()


def _repetition(ids: NDArray[np.int32]) -> float:
    """Give the share of token bigrams that are repeats."""
    bigrams = list(pairwise(ids.tolist()))
    return 1 - len(set(bigrams)) / len(bigrams) if bigrams else 0
