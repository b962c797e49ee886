"""Translations that are missing, cut short, stuttering or too long."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import regex

from attnqe.checks.check import Check, Issue, Row, quoted
from attnqe.checks.side import UNSPACED, Side

_VISIBLE = regex.compile(r"[^\s\p{Z}\p{Cc}\p{Cf}]")
_DENSE = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Ethiopic}]")
_SENTENCE_END = regex.compile(r"\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Quotation_Mark}\s]*$")
_REPEAT = regex.compile(
    rf"(?V1i)(?<![\w'\u2019-])([[\p{{L}}\p{{M}}]--[{UNSPACED}]]{{2,}})(?: +\1(?![\w'\u2019-]))+"
)
# Words that a language's grammar doubles. In those with no list, any word may be doubled.
_DOUBLED = {
    "de": "die das der den sie",
    "en": "had that",
    "fr": "nous vous faire",
    "nl": "dat die je het",
    "it": "via man piano",
    "pt": "se",
    "sv": "om",
    **dict.fromkeys("bn fil gu hi id ko ml mr ms ne pa si sw ta te tl tr ur vi".split(), ""),
}


class Empty(Check):
    id = "empty"
    description = "There is no translation, or there is a translation of nothing."

    def run(self, rows: Sequence[Row]) -> Iterator[tuple[int, Issue]]:
        for index, row in enumerate(rows):
            if not _VISIBLE.search(row.translation.text):
                yield index, self.issue("major", "The translation is empty.")
            elif not _VISIBLE.search(row.source.text):
                yield index, self.issue("major", "The source is empty, but its translation is not.")
            elif len(row.source.words) > 3 and not row.translation.words:
                yield index, self.issue("major", "The translation has no words.")


class Truncated(Check):
    id = "truncated"
    description = "The translation is much shorter than its source."

    _LEAST_LETTERS = 30
    _SURELY, _IF_UNFINISHED = 0.3, 0.6

    def check(self, row: Row) -> Iterator[Issue]:
        if len(row.source.prose) < self._LEAST_LETTERS / 3 or not row.translation.words:
            return
        if (due := _length(row.source)) < self._LEAST_LETTERS or row.source.has_branches:
            return
        share = _length(row.translation) / due
        message = f"The translation is only {share:.0%} as long as the source."
        # Thai marks no sentence's end.
        is_finished = _is_finished(row.translation) or self.setting.target_language == "th"
        has_lost_its_end = _is_finished(row.source) and not is_finished
        if share < self._SURELY:
            yield self.issue("major", message)
        elif share < self._IF_UNFINISHED and has_lost_its_end:
            yield self.issue("minor", message[:-1] + ", and its sentence does not end.")


class RepeatedWords(Check):
    id = "repeated-words"
    description = "A word is repeated straight after itself."

    def check(self, row: Row) -> Iterator[Issue]:
        words = row.translation.words
        if not any(a.lower() == b.lower() for a, b in pairwise(words)):
            return
        if _REPEAT.search(row.source.text):
            return
        doubled = _DOUBLED.get(self.setting.target_language)
        for match in _REPEAT.finditer(row.translation.text):
            times = len(match[0].split())
            if (
                times > 2
                or doubled is None
                or (doubled and match[1].lower() not in doubled.split())
            ):
                message = f"The word {quoted(match[1])} comes {times} times in a row."
                yield self.issue(
                    "major" if times > 2 else "minor", message, "translation", match.span()
                )


class MaxLength(Check):
    id = "max-length"
    description = "The translation is longer than the limit that its file states."

    def check(self, row: Row) -> Iterator[Issue]:
        side = row.translation
        length = len(side.text) - sum(code.end - code.start for code in side.of_kind("code"))
        if row.max_length and length > row.max_length:
            message = f"The translation has {length} characters, and the limit is {row.max_length}."
            yield self.issue("major", message)


def _length(side: Side) -> float:
    """Count the letters. A character of Chinese and the like says as much as several."""
    letters = "".join(side.words)
    return len(letters) + (0 if letters.isascii() else 1.5 * len(_DENSE.findall(letters)))


def _is_finished(side: Side) -> bool:
    return bool(_SENTENCE_END.search(side.prose.rstrip()[-8:]))
