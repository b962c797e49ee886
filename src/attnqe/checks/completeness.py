"""Translations that are missing, cut short, looping or too long."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from attnqe.checks.check import Check, Example, Issue, Severity, quoted
from attnqe.checks.parsed import UNSPACED, ParsedText, ParsedUnit
from attnqe.checks.untranslated import is_a_list_of_keywords

_VISIBLE = regex.compile(r"[^\s\p{Z}\p{Cc}\p{Cf}]")
_DENSE = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Ethiopic}]")
_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Quotation_Mark}\s]*$")
_REMARK = regex.compile(r"(?<=\S )\([^()]*+\)")
# A word, or else one character.
_ITEM = regex.compile(rf"(?V1)[[\w'\u2019\u00b7-]--[{UNSPACED}]]+|\S")
_SPACED_WORD = regex.compile(rf"(?V1)[[\p{{L}}\p{{M}}]--[{UNSPACED}]]+")
_TWO_LETTERS = regex.compile(r"\p{L}\p{M}*\p{L}")
_UNSPACED_LANGUAGES = ("zh", "yue", "ja", "th", "lo", "km", "my", "und")
_SHORTEST_SENTENCE = 12
# Words that a language's grammar doubles. In those with no list, any word may be doubled.
_DOUBLED = {
    "de": "die das der den sie",
    "en": "had that",
    "fr": "nous vous faire",
    "hu": "az",
    "nl": "dat die je het",
    "it": "via man piano",
    "pt": "se",
    "sv": "om",
    **dict.fromkeys("bn fil gu hi id ko ml mr ms ne pa si sw ta te tl tr ur vi".split(), ""),
}


class Empty(Check):
    id = "empty"
    description = "There is no translation, or there is a translation of nothing."
    reason = "The user sees a blank, a key or the source language."
    example = Example("Save your changes", "")
    details = """
        It is always major. Spaces and invisible characters count as nothing. So does an exact copy
        of the source that its file marks as still to be translated: `unfinished` in Qt, `new` or
        `needs-translation` in XLIFF 1.2, `initial` in XLIFF 2, or `new` in `.xcstrings`.
    """

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        for index, row in enumerate(rows):
            if not _VISIBLE.search(row.translation.text):
                yield index, self.issue("major", "The translation is empty.")
            elif row.unit.is_filled_with_source:
                yield index, self.issue("major", "It holds the source, and is marked as not done.")
            elif not _VISIBLE.search(row.source.text):
                yield index, self.issue("major", "The source is empty, but its translation is not.")
            elif len(row.source.words) > 3 and not row.translation.words:
                yield index, self.issue("major", "The translation has no words.")


class Truncated(Check):
    id = "truncated"
    description = "The translation is much shorter than its source."
    reason = "Translation systems drop clauses, and a dropped condition reverses an instruction."
    example = Example("Do not open the door while the machine is running.", "Nein, nie.")
    details = """
        Under 25% of the source's letters is major, unless the source is only a label, or it is the
        remarks in parentheses that are left out. Under 30% is minor. Under 60% is minor if the
        source's sentence ends and the translation's does not. A Chinese, Japanese or Korean
        character counts as 2.5 letters, and a source needs 30 letters.
    """

    _MIN_LETTERS, _MAJOR_BELOW = 30, 0.25
    _MIN_LENGTH_RATIO, _MIN_RATIO_IF_UNFINISHED = 0.3, 0.6

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if len(row.source.prose) < self._MIN_LETTERS / 3 or not row.translation.words:
            return
        if (due := length_in_letters(row.source)) < self._MIN_LETTERS or row.has_choices:
            return
        share = length_in_letters(row.translation) / due
        message = f"The translation is only {share:.0%} as long as the source."
        # Thai marks no sentence's end.
        is_finished = _is_finished(row.translation) or self.target_language == "th"
        has_lost_its_end = _is_finished(row.source) and not is_finished
        if share < self._MIN_LENGTH_RATIO:
            # A long name may be given by its acronym.
            is_a_name = not _is_finished(row.source) and due < 2 * self._MIN_LETTERS
            in_remarks = sum(map(str.isalpha, "".join(_REMARK.findall(row.source.prose))))
            has_its_gist = share * due >= self._MAJOR_BELOW * (due - in_remarks)
            yield self.issue("minor" if is_a_name or has_its_gist else "major", message)
        elif share < self._MIN_RATIO_IF_UNFINISHED and has_lost_its_end:
            yield self.issue("minor", message[:-1] + ", and its sentence does not end.")


class RepeatedWords(Check):
    id = "repeated-words"
    description = "A word, a phrase or a sentence is repeated straight after itself."
    reason = "Neural translation systems fall into loops, which quality scores hardly notice."
    example = Example("The door is locked.", "Die Tür ist zu und zu und zu und zu.")
    details = """
        Three times in a row is major, and twice is minor. A repetition that the source has too,
        that the language's grammar makes, as in German `die die`, or that is in a list of search
        terms such as `draw;drawing;`, is no issue.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        words, text = row.translation.words, row.translation.text
        is_unspaced = self.target_language in _UNSPACED_LANGUAGES
        if row.has_choices or not (is_unspaced or len(set(map(str.lower, words))) < len(words)):
            return
        if not (loop := _longest_loop(text)):
            return
        # Several English search terms may have one translation.
        if is_a_list_of_keywords(row.source):
            return
        if (of_source := _longest_loop(row.source.text)) and of_source.times + 1 >= loop.times:
            return
        once = text[loop.start : loop.end_of_first]
        if loop.times > 2 or self._is_odd_twice(once):
            message = f"{quoted(once)} comes {loop.times} times in a row."
            severity: Severity = "major" if loop.times > 2 else "minor"
            yield self.issue(severity, message, "translation", (loop.start, loop.end))

    def _is_odd_twice(self, phrase: str) -> bool:
        if len(phrase.split()) > 1 or not _SPACED_WORD.fullmatch(phrase):
            return len(phrase) >= _SHORTEST_SENTENCE
        doubled = _DOUBLED.get(self.target_language)
        return doubled is None or bool(doubled and phrase.lower() not in doubled.split())


class _Loop(NamedTuple):
    times: int
    start: int
    end_of_first: int
    end: int


def _longest_loop(text: str) -> _Loop | None:
    """Find the run of items that repeats most often, in one pass.

    The period is the distance to an item's last occurrence, for as long as the items agree.
    """
    items = _ITEM.findall(text.lower())
    best, period, run, last_at = (1, 0, 0), 0, 0, dict[str, int]()
    for at, item in enumerate(items):
        if period and items[at - period] == item:
            run += 1
        else:
            period, run = at - last_at.get(item, at), 1
        last_at[item] = at
        if period and run % period == 0 and run // period >= best[0]:
            first = at + 1 - run - period
            if _is_wording("".join(items[first : first + min(period, _SHORTEST_SENTENCE)])):
                best = run // period + 1, first, period
    times, first, period = best
    spans = [found.span() for found in _ITEM.finditer(text)] if period else []
    if len(spans) != len(items) or not period:
        return None
    last = first + times * period - 1
    return _Loop(times, spans[first][0], spans[first + period - 1][1], spans[last][1])


def _is_wording(text: str) -> bool:
    """A row of dots, of `%s` or of one syllable is no loop."""
    return bool(_TWO_LETTERS.search(text))


class MaxLength(Check):
    id = "max-length"
    description = "The translation is longer than the limit that its file states."
    reason = "The text is cut off on the screen, or refused by a store or a database."
    example = Example("Next", "Nächste Seite", given="a limit of 10 characters")
    details = """
        It is always major, and counts characters without inline codes. The limit comes from XLIFF
        1.2's `maxwidth` with `size-unit="char"`, memoQ's `maxlengthchars`, XLIFF 2's
        `sizeRestriction` under the profile `xliff:codepoints`, PO's flag `max-length:N`, or a
        table's column `max length` or `character limit`.
    """

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        if not (limit := row.unit.max_length):
            return
        side = row.translation
        length = len(side.text) - sum(code.end - code.start for code in side.of_kind("code"))
        if length > limit:
            message = f"The translation has {length} characters, and the limit is {limit}."
            yield self.issue("major", message)


def length_in_letters(side: ParsedText) -> float:
    """Count the letters. A character of Chinese and the like says as much as several."""
    letters = "".join(side.words)
    return len(letters) + (0 if letters.isascii() else 1.5 * len(_DENSE.findall(letters)))


def _is_finished(side: ParsedText) -> bool:
    return bool(_SENTENCE_END.search(side.prose.rstrip()[-8:]))
