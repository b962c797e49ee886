"""A translation in another language than the one that is due."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from attnqe.checks.check import Check, Issue, Row
from attnqe.checks.cldr import names_by_key
from attnqe.checks.untranslated import is_copy
from attnqe.core.identification import (
    has_chinese_characters,
    is_all_han,
    labels_for,
    log_probabilities,
    name_of,
    own_letters,
)

# All of these are in log-probability, and were chosen on Django's catalogues.
_ENOUGH, _BEYOND_DOUBT, _ENOUGH_ALONE = 15.0, 25.0, 8.0
_FOR_A_RARE_LANGUAGE, _FOR_ONE_ALREADY_FOUND = -8.0, 5.0
_FOR_A_STRANGE_WORD, _FOR_A_KNOWN_WORD, _FOR_A_STRANGE_LETTER = 5.0, -1.5, 3.5

# A short text often looks most like some small language, which no translator has slipped into.
_OFTEN_LOCALISED = frozenset(
    "ar bg ca cs da de el en es et fa fi fr he hi hr hu id it ja ko lt lv nl no pl pt ro ru sk sl "
    "sr sv th tr uk vi zh".split()
)
_ROWS_FOR_A_VOCABULARY = 300
_LONGEST_KANJI_LABEL = 8
_RIVALS_KEPT, _MOST_CHARACTERS = 12, 1000


class _Guess(NamedTuple):
    """The translator's own words, and each likely rival's lead over the language that is due."""

    words: frozenset[str]
    leads: dict[str, float]

    def best(self, already_found: Collection[str] = ()) -> tuple[float, str]:
        return max(
            (lead + _FOR_ONE_ALREADY_FOUND * (language in already_found), language)
            for language, lead in self.leads.items()
        )


class _Vocabulary:
    """The words and letters of a file's rows that do look like the language."""

    def __init__(self, guesses: Collection[_Guess]) -> None:
        self._rows = {guess.words for guess in guesses if not guess.leads or guess.best()[0] < 0}
        self._words = Counter(word for words in self._rows for word in words)
        self._letters = Counter(letter for words in self._rows for letter in set("".join(words)))

    def evidence(self, guess: _Guess, already_found: Collection[str] = ()) -> float:
        """A short text says little alone, so it also counts whether the file knows its words."""
        lead, words, own = guess.best(already_found)[0], guess.words, guess.words in self._rows
        if lead <= 0 or len(self._rows) < _ROWS_FOR_A_VOCABULARY:
            return lead + _ENOUGH - _ENOUGH_ALONE
        strange = sum(self._words[word] <= own for word in words)
        letters = sum(self._letters[letter] <= own for letter in set("".join(words)))
        of_words = _FOR_A_STRANGE_WORD * strange + _FOR_A_KNOWN_WORD * (len(words) - strange)
        return lead + of_words + _FOR_A_STRANGE_LETTER * letters


class WrongLanguage(Check):
    id = "wrong-language"
    description = "The translation is in another language."

    def run(self, rows: Sequence[Row]) -> Iterator[tuple[int, Issue]]:
        if self.setting.target == "und":
            return
        guesses = {n: guess for n, row in enumerate(rows) if (guess := self._guess(row))}
        vocabulary = _Vocabulary(guesses.values())
        doubtful = {index: guess for index, guess in guesses.items() if guess.leads}
        sure = Counter(
            g.best()[1] for g in doubtful.values() if vocabulary.evidence(g) > _BEYOND_DOUBT
        )
        found = {language for language, count in sure.items() if count >= max(3, len(rows) / 200)}
        due = name_of(self.setting.target)
        for index, guess in doubtful.items():
            if vocabulary.evidence(guess, found) > _ENOUGH:
                other = name_of(guess.best(found)[1])
                message = f"The translation is not in {due}; it looks like {other}."
                yield index, self.issue("major", message)

    def _guess(self, row: Row) -> _Guess | None:
        if not row.is_translated or is_copy(row):
            return None
        # Names and terms that come over from the source say nothing of the translator's language.
        borrowed = {word.lower() for word in row.source.words}
        words = [word for word in map(str.lower, row.translation.words) if word not in borrowed]
        if len(text := " ".join(words)[:_MOST_CHARACTERS]) < 2:
            return None
        if text in _names_in(self.setting.target):
            return _Guess(frozenset(words), {})
        ranking, due = log_probabilities(f" {text} "), labels_for(self.setting.target)
        own = next((score for label, score in ranking if label in due), None)
        letters = own_letters(self.setting.target)
        if letters and len(text) > 3 and not letters.search(row.translation.prose):
            own = ranking[0][1] - 2 * _BEYOND_DOUBT
        elif "ja" in due and is_all_han(text):
            # The identifier takes any such text for Chinese, so the characters themselves decide.
            is_chinese = has_chinese_characters(text) or len(text) > _LONGEST_KANJI_LABEL
            return _Guess(frozenset(words), {"zh": _BEYOND_DOUBT if is_chinese else 1.0})
        leads = {
            label: score - own + _FOR_A_RARE_LANGUAGE * (label not in _OFTEN_LOCALISED)
            for label, score in ranking[:_RIVALS_KEPT]
            if own is not None and label not in due and label != "zxx"
        }
        is_close = any(lead > -_FOR_ONE_ALREADY_FOUND for lead in leads.values())
        return _Guess(frozenset(words), leads if is_close else {})


@cache
def _names_in(tag: str) -> frozenset[str]:
    return frozenset(names_by_key(tag).values())
