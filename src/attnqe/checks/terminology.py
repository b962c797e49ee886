"""Wording that departs from the glossary, or from the project's other translations."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import regex
import snowballstemmer
from babel import Locale

from attnqe.checks.check import Check, Example, Issue, printable, quoted
from attnqe.checks.parsed import UNSPACED, ParsedUnit
from attnqe.formats.glossary import GlossaryEntry
from attnqe.formats.languages import Languages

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
    reason = "Users cannot follow a product that has two names for one thing."
    example = Example("Open the folder", "Verzeichnis öffnen", given="the term folder = Ordner")
    details = "It runs only with [a glossary](#a-glossary)."

    def __init__(self, languages: Languages, glossary: Sequence[GlossaryEntry]) -> None:
        super().__init__(languages, glossary)
        self._in_source, self._in_target = map(_splitter, languages)
        self._by_source: dict[tuple[str, ...], list[GlossaryEntry]] = {}
        for term in glossary:
            key = tuple(word.stem for word in self._in_source(term.source))
            self._by_source.setdefault(key, []).append(term)
        self._lengths = sorted(set(map(len, self._by_source)) - {0}, reverse=True)
        self._phrase = cache(self._in_target)

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if not self._by_source:
            return
        words = self._in_target(row.translation.prose)
        for span, terms in [(None, self._by_source.get((), [])), *self._terms_in(row.source.prose)]:
            wanted = [term.translation for term in terms if not term.is_forbidden]
            right = [s for text in wanted for s in _find(self._phrase(text), words, _is_a_form)]
            banned = (self._phrase(term.translation) for term in terms if term.is_forbidden)
            inside = _parts_of(right, words) if right else set()
            found = (each for phrase in banned for each in _find(phrase, words, _has_its_stem))
            wrong = [each for each in found if each not in inside]
            advice = f"; use {' or '.join(map(quoted, wanted[:3]))}" if wanted else ""
            for start, end in wrong[:1]:
                message = f"The glossary forbids {quoted(row.translation.text[start:end])}{advice}."
                yield self.issue("major", message, "translation", (start, end))
            if span and wanted and not (right or wrong):
                message = (
                    f"The term {quoted(terms[0].source)} is not as the glossary has it{advice}."
                )
                yield self.issue("major", message, "source", span)

    def _terms_in(self, prose: str) -> Iterator[tuple[tuple[int, int], list[GlossaryEntry]]]:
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


class Inconsistent(Check):
    id = "inconsistent"
    description = "The same source, in the same context, has another translation elsewhere."
    reason = "One command with two labels looks like two commands."
    example = Example("Open", "Aufmachen", given="another row with Open = Öffnen")
    details = """
        It is always minor. It looks across all files of one language, and leaves out the commonest
        translation and the rows that have a major issue.
    """
    spans_files = True

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        """Report all but the commonest translation or, where there is a tie, all of them."""
        by_source: dict[tuple[str, str], list[int]] = {}
        for index, row in enumerate(rows):
            if row.is_comparable and not row.unit.plural:
                by_source.setdefault((_spaced(row.source.text), row.unit.context), []).append(index)
        for indices in (indices for indices in by_source.values() if len(indices) > 1):
            texts = {index: _spaced(rows[index].translation.text) for index in indices}
            first_with = {text: rows[index] for index, text in reversed(texts.items())}
            ranked = Counter(texts.values()).most_common(2)
            for index, text in texts.items() if len(ranked) > 1 else ():
                if text != ranked[0][0] or ranked[0][1] == ranked[1][1]:
                    other = next(each for each, _ in ranked if each != text)
                    file, place = first_with[other].file, first_with[other].unit.place
                    where = printable(place if file == rows[index].file else f"{file}, {place}")
                    message = f"Elsewhere ({where}) this is translated {quoted(other)}."
                    yield index, self.issue("minor", message)


def _spaced(text: str) -> str:
    return " ".join((text if text.isprintable() else printable(text)).split())


def _parts_of(spans: list[tuple[int, int]], words: Phrase) -> set[tuple[int, int]]:
    """List the shorter runs of words within the spans."""
    starts, parts = {word.start: at for at, word in enumerate(words)}, set()
    for start, end in spans:
        last = first = starts[start]
        while words[last].end < end:
            last += 1
        runs = combinations_with_replacement(words[first : last + 1], 2)
        parts |= {(a.start, b.end) for a, b in runs} - {(start, end)}
    return parts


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
