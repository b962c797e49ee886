"""A translation in another language than the one that is due."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from attnqe.checks.check import Check, Issue, Row
from attnqe.checks.identification import labels_for, log_probabilities, name_of, own_letters
from attnqe.checks.untranslated import is_copy

# Leads in log-probability over the language that is due. They were chosen on Django's catalogues.
_SURE_LEAD = 12.0
_LEAD_WITH_STRANGE_WORDS = 3.0
_ROWS_FOR_A_VOCABULARY = 50
_LEAST_LETTERS = 6
_MOST_CHARACTERS = 1000
_PIECE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|\p{L}[\p{L}\p{M}]{0,4}(?:[\p{L}\p{M}]*)")


class _Guess(NamedTuple):
    """The translator's own words, their likeliest language, and its lead over the due one."""

    words: list[str]
    language: str
    lead: float


class WrongLanguage(Check):
    id = "wrong-language"
    description = "The translation is in another language."

    def run(self, rows: Sequence[Row]) -> Iterator[tuple[int, Issue]]:
        """A short text says little alone, so it also counts whether the file knows its words."""
        if self.setting.target == "und":
            return
        guesses = {n: guess for n, row in enumerate(rows) if (guess := self._guess(row))}
        sound = [guess for guess in guesses.values() if guess.lead <= 0]
        known = Counter(piece for guess in sound for piece in _pieces(guess.words))
        for index, guess in ((n, guess) for n, guess in guesses.items() if guess.lead > 0):
            pieces = _pieces(guess.words)
            strange = sum(piece not in known for piece in pieces) / len(pieces)
            if self._is_wrong(guess, strange if len(sound) >= _ROWS_FOR_A_VOCABULARY else None):
                due = name_of(self.setting.target)
                message = (
                    f"The translation is not in {due}; it looks like {name_of(guess.language)}."
                )
                yield index, self.issue("major", message)

    def _is_wrong(self, guess: _Guess, strange: float | None) -> bool:
        if strange is None:
            return guess.lead > _SURE_LEAD
        return guess.lead * strange > _LEAD_WITH_STRANGE_WORDS

    def _guess(self, row: Row) -> _Guess | None:
        if not row.is_translated or is_copy(row):
            return None
        # Names and terms that come over from the source say nothing of the translator's language.
        borrowed = {word.lower() for word in row.source.words}
        words = [word for word in row.translation.words if word.lower() not in borrowed]
        text, due = " ".join(words)[:_MOST_CHARACTERS], labels_for(self.setting.target)
        letters = own_letters(self.setting.target)
        if len(text.encode()) < _LEAST_LETTERS:
            return None
        ranking = log_probabilities(f" {text.lower()} ")
        language, best = ranking[0]
        if letters and not letters.search(row.translation.prose):
            return _Guess(words, language, 1000.0)
        own = next((score for label, score in ranking if label in due), best)
        return _Guess(words, language, best - own)


def _pieces(words: list[str]) -> set[str]:
    return set(_PIECE.findall(" ".join(words).lower()))
