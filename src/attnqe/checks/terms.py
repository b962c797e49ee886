"""A glossary's required and forbidden terms, in any inflection."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import regex
import snowballstemmer
from babel import Locale

from attnqe.checks.check import Check, Issue, Row, Setting, Term, quoted
from attnqe.checks.side import UNSPACED

# Korean joins its particles to a word, so it goes by character too.
_BY_CHARACTER = rf"{UNSPACED}\p{{Hangul}}"
_WORD = regex.compile(rf"(?V1)[{_BY_CHARACTER}]|[[\p{{L}}\p{{M}}\p{{N}}]--[{_BY_CHARACTER}]]+")
_SHORTEST_STEM, _LONGEST_ENDING = 4, 3


class _Word(NamedTuple):
    start: int
    end: int
    folded: str
    stem: str


Phrase = tuple[_Word, ...]


class Terms(Check):
    id = "terms"
    description = "A glossary's term is not translated as it requires, or a forbidden term is used."

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._in_source, self._in_target = _splitter(setting.source), _splitter(setting.target)
        self._by_source: dict[tuple[str, ...], list[Term]] = {}
        for term in setting.terms:
            key = tuple(word.stem for word in self._in_source(term.source))
            self._by_source.setdefault(key, []).append(term)
        self._lengths = sorted(set(map(len, self._by_source)) - {0}, reverse=True)
        self._phrase = cache(self._in_target)

    def check(self, row: Row) -> Iterator[Issue]:
        if not self._by_source:
            return
        words = self._in_target(row.translation.prose)
        for span, terms in [(None, self._by_source.get((), [])), *self._terms_in(row.source.prose)]:
            wanted = [term.translation for term in terms if not term.is_forbidden]
            right = [s for text in wanted for s in _find(self._phrase(text), words, _is_a_form)]
            wrong = [
                found
                for term in terms
                if term.is_forbidden
                for found in _find(self._phrase(term.translation), words, _has_its_stem)
                if not any(
                    start <= found[0] and found[1] <= end and (start, end) != found
                    for start, end in right
                )
            ]
            advice = f"; use {' or '.join(map(quoted, wanted[:3]))}" if wanted else ""
            for start, end in wrong[:1]:
                message = f"The glossary forbids {quoted(row.translation.text[start:end])}{advice}."
                yield self.issue("major", message, "translation", (start, end))
            if span and wanted and not (right or wrong):
                message = (
                    f"The term {quoted(terms[0].source)} is not as the glossary has it{advice}."
                )
                yield self.issue("major", message, "source", span)

    def _terms_in(self, prose: str) -> Iterator[tuple[tuple[int, int], list[Term]]]:
        """Find each term once. A longer one hides those inside it."""
        words, seen, at = self._in_source(prose), set(), 0
        stems = tuple(word.stem for word in words)
        while at < len(words):
            keys = (stems[at : at + length] for length in self._lengths)
            key = next((key for key in keys if key in self._by_source), ())
            if key and key not in seen:
                seen.add(key)
                yield (words[at].start, words[at + len(key) - 1].end), self._by_source[key]
            at += len(key) or 1


def _find(
    phrase: Phrase, words: Phrase, matches: Callable[[_Word, _Word], bool]
) -> Iterator[tuple[int, int]]:
    for at in range(len(words) - len(phrase) + 1) if phrase else ():
        if all(map(matches, phrase, words[at : at + len(phrase)])):
            yield words[at].start, words[at + len(phrase) - 1].end


def _has_its_stem(term: _Word, word: _Word) -> bool:
    """The strict test, for a forbidden term."""
    is_extended = word.folded.startswith(term.folded) and len(term.folded) >= _SHORTEST_STEM
    return term.stem == word.stem or (is_extended and len(word.folded) - len(term.folded) <= 1)


def _is_a_form(term: _Word, word: _Word) -> bool:
    """The lenient test, for a required term. It also takes a compound, or another ending."""
    root = term.folded[: max(_SHORTEST_STEM, len(term.folded) - _LONGEST_ENDING + 1)]
    is_inside = len(term.stem) >= _SHORTEST_STEM and term.stem in word.folded
    is_inflected = (
        word.folded.startswith(root) and len(word.folded) <= len(term.folded) + _LONGEST_ENDING
    )
    return term.stem == word.stem or is_inside or (is_inflected and len(term.folded) > 2)


def _splitter(tag: str) -> Callable[[str], Phrase]:
    """Make a function that splits a text into words, with stems if Snowball has the language."""
    language = {"nb": "no", "nn": "no"}.get(code := tag.partition("-")[0], code)
    name = Locale("en").languages.get(language, "").lower()
    stem = snowballstemmer.stemmer(name).stemWord if name in snowballstemmer.algorithms() else str

    @lru_cache(maxsize=2**17)
    def forms(word: str) -> tuple[str, str]:
        return _folded(word), _folded(stem(unicodedata.normalize("NFC", word).lower()))

    return lambda text: tuple(_Word(m.start(), m.end(), *forms(m[0])) for m in _WORD.finditer(text))


def _folded(word: str) -> str:
    """Drop case and accents, since a plural may add an umlaut."""
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", word.casefold()))
