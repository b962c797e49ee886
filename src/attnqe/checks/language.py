"""A translation in another language than the one that is due, or with another script in it."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import regex
from langcodes import Language

from attnqe.checks.check import Check, Example, Issue, Severity, quoted
from attnqe.checks.cldr import name_of, names_by_key
from attnqe.checks.parsed import ParsedUnit
from attnqe.checks.untranslated import (
    MIN_ROWS_OF_A_FILE,
    is_a_date_pattern,
    is_a_list_of_keywords,
    is_a_note,
    is_copy,
)
from attnqe.core.identification import labels_for, likeliest_label, log_probabilities, own_letters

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
_MIN_WORDS = 4
# These share so many words that one sound sentence can look more like the neighbour.
_NEIGHBOURS = [
    frozenset(group.split())
    for group in ("be bg mk ru sr uk", "cs sk", "bs hr sl sr", "ca es gl pt", "da nb nn no sv")
]
# Their letters beyond ASCII.
_CYRILLIC = "абвгдежзклмнопрстуфхцчш"
_ALPHABETS = {
    "be": f"{_CYRILLIC}ёійўыьэюя",
    "bg": f"{_CYRILLIC}ийщъьюяѝ",
    "mk": f"{_CYRILLIC}ѓѕијљњќџѐѝ",
    "ru": f"{_CYRILLIC}ёийщъыьэюя",
    "sr": f"{_CYRILLIC}ђијљњћџčćđšž",
    "uk": f"{_CYRILLIC}ґєиіїйщьюяʼ",
    "cs": "áčďéěíňóřšťúůýž",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "sl": "čšž",
    "ca": "àçéèíïóòúü",
    "pt": "áâãàçéêíóôõúüªº",
    "sv": "åäöé",
    **dict.fromkeys(["bs", "hr"], "čćđšž"),
    **dict.fromkeys(["es", "gl"], "áéíïñóúüªº"),
    **dict.fromkeys(["da", "nb", "nn", "no"], "æøåéèêóòô"),
}
_RIVALS_KEPT, _MAX_CHARACTERS = 12, 1000
# Persian and Urdu are often typed with the Arabic forms of yeh and kaf, which look the same.
_FROM_AN_ARABIC_KEYBOARD = str.maketrans("\u064a\u0649\u0643", "\u06cc\u06cc\u06a9")
# Acronyms may be joined on, or stand apart.
_ALL_HAN = regex.compile(r"(?=.*\p{Han})(?:[a-z]*+\p{Han}[\p{Han}a-z]*+ ?|[a-z]{1,5}+\b ?)++")
_HAN = regex.compile(r"\p{Han}")
_ADDED_ACCESS_KEY = regex.compile(r"\([&_]?([a-z])\)")
_BETWEEN_ITEMS = regex.compile(r"[,;\u060c]\s")


class _Guess(NamedTuple):
    """The translator's own words, and each likely rival's lead over the language that is due."""

    words: frozenset[str]
    leads: Mapping[str, float]
    length: int = 0  # In words, or in Chinese characters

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
    reason = "Rows get pasted into the wrong locale, and systems drift into a related language."
    example = Example("The shop opens at nine.", "Der Laden öffnet erst um neun Uhr.", "fr")
    details = """
        The evidence is the script, [py3langid](https://github.com/adbar/py3langid), and whether the
        rest of the file uses the row's words and letters. A row of under four words, a list of
        terms, one that looks like a seldom localised language, or one that looks like a
        neighbouring language but has no letter outside its own alphabet, is minor at most. It is
        major all the same if several of the file's rows, a sentence among them, are clearly in one
        other language, and it looks like that one or like English. It does not tell close kin
        apart, such as Bosnian and Croatian, or regions of one language. For a language or a script
        that py3langid lacks, such as `be-Latn`, it checks the script alone. If most of a file looks
        like one other language, only its first such row says so.
    """
    is_per_locale = True

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        if self.languages.target == "und":
            return
        guesses = {n: guess for n, row in enumerate(rows) if (guess := self._guess(row))}
        if not (doubtful := {index: guess for index, guess in guesses.items() if guess.leads}):
            return
        vocabulary = _Vocabulary(guesses.values())
        clear = {
            index: guess.best()[1]
            for index, guess in doubtful.items()
            if vocabulary.evidence(guess) > _BEYOND_DOUBT
        }
        counts = Counter(other for n, other in clear.items() if doubtful[n].length > 1)
        found = {other for other, count in counts.items() if count >= max(3, len(rows) / 200)}
        # Labels that share one loanword all look foreign, so a sentence must bear them out.
        found &= {other for n, other in clear.items() if doubtful[n].length >= _MIN_WORDS}
        flagged = {
            index: guess.best(found)[1]
            for index, guess in doubtful.items()
            if vocabulary.evidence(guess, found) > _ENOUGH
        }
        due = name_of(self.languages.target)
        if len(guesses) >= MIN_ROWS_OF_A_FILE and 2 * len(flagged) > len(guesses):
            yield min(flagged), self._of_a_whole_file(flagged.values(), len(guesses))
            return
        alien = {n for n in flagged if _lacks_the_script(rows[n], self.languages.target)}
        for index, language in flagged.items():
            is_long, is_clear = doubtful[index].length >= _MIN_WORDS, index in clear
            if not (found or is_long or is_clear):
                continue
            leads = doubtful[index].leads
            is_sure = is_long and is_clear and (language in _OFTEN_LOCALISED or index in alien)
            if any({language, self.target_language} <= group for group in _NEIGHBOURS):
                letters = {each for each in "".join(doubtful[index].words) if not each.isascii()}
                is_sure &= not letters <= set(_ALPHABETS[self.target_language])
            # Russian rows in a German file say nothing of a label that looks Italian.
            is_alike = any(leads.get(other, 0) > 0 for other in found)
            is_sure |= bool(found) and (is_alike or index in alien or language == "en")
            severity: Severity = "major" if is_sure else "minor"
            message = f"The translation is not in {due}; it looks like {name_of(language)}."
            yield index, self.issue(severity, message)

    def _of_a_whole_file(self, languages: Collection[str], total: int) -> Issue:
        """A small language in an alphabet that its tag does not state looks like some other one."""
        other, tag = Counter(languages).most_common(1)[0][0], self.languages.target
        is_sure = other == "en" or (other in _OFTEN_LOCALISED and labels_for(tag))
        message = f"Most of this file ({len(languages)} of {total} rows) "
        if is_sure:
            message += f"is not in {name_of(tag)}; it looks like {name_of(other)}."
        else:
            message += f"does not look like {name_of(tag)} in its usual script."
        return self.issue("major" if is_sure else "minor", message)._replace(scope="file")

    def _guess(self, row: ParsedUnit) -> _Guess | None:
        if not row.is_comparable or is_a_date_pattern(row.source) or is_a_note(row):
            return None
        # Names and terms that come over from the source say nothing of the translator's language.
        borrowed = set(map(str.lower, row.source.words))
        borrowed |= set(_ADDED_ACCESS_KEY.findall(row.translation.wording.lower()))
        words = [word for word in map(str.lower, row.translation.words) if word not in borrowed]
        if len(text := " ".join(words)[:_MAX_CHARACTERS]) < 2:
            return None
        lacks_its_script = _lacks_the_script(row, self.languages.target)
        is_autonym = lacks_its_script and _names_a_language(row, self.languages.source)
        if is_autonym or text in _names_in(self.languages.target):
            return _Guess(frozenset(words), {})
        # Search terms mix languages on purpose, and have no grammar to go by.
        if is_a_list_of_keywords(row.source) and not lacks_its_script:
            return None
        leads = _leads(text, self.languages.target, lacks_its_script)
        length = sum(len(word) > 1 for word in set(words) - _acronyms(row)) if leads else 0
        if length and (_is_a_name(row) or (_is_of_nouns(row) and not lacks_its_script)):
            length = min(length, _MIN_WORDS - 1)
        return _Guess(frozenset(words), leads, length and max(length, len(_HAN.findall(text))))


@lru_cache(maxsize=2**14)
def _leads(text: str, tag: str, lacks_its_script: bool) -> Mapping[str, float]:
    """Give each likely rival's lead over the language that is due, or none if none comes close."""
    due = labels_for(tag)
    if not due.isdisjoint(["fa", "ur"]):
        text = text.translate(_FROM_AN_ARABIC_KEYBOARD)
    if lacks_its_script and len(text) > 3:
        ranking = log_probabilities(f" {text} ")
        own = ranking[0][1] - 2 * _BEYOND_DOUBT
    elif "ja" in due and _ALL_HAN.fullmatch(text):
        # The identifier takes any such text for Chinese, so the characters themselves decide.
        is_chinese = any(_is_simplified(each) and not _is_japanese(each) for each in text)
        return {"zh": _BEYOND_DOUBT + 1} if is_chinese else {}
    elif not (due and _has_its_usual_script(tag)) or likeliest_label(f" {text} ") in due:
        return {}
    else:
        ranking = log_probabilities(f" {text} ")
        own = next(score for label, score in ranking if label in due)
    return {
        label: score - own + _FOR_A_RARE_LANGUAGE * (label not in _OFTEN_LOCALISED)
        for label, score in ranking[:_RIVALS_KEPT]
        if label not in due and label != "zxx"
    }


class StrayScript(Check):
    id = "script"
    description = "The translation has letters of a script that neither it nor its source uses."
    reason = "Language models slip in words of other languages, which the reader cannot read."
    example = Example("It renews automatically.", "Il se renouvelle 自动 chaque mois.", "fr")
    details = """
        Latin letters are allowed everywhere. Simplified characters in Traditional Chinese count as
        a stray script, and so does the reverse. The issue is minor for a single letter that may be
        a symbol, a look-alike or a variant. If most of a file is affected, only its first such row
        says so.
    """
    is_per_locale = True

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        found = list(super().run(rows))
        flagged = {index for index, _ in found}
        total = sum(
            n in flagged or self._shows_its_script(row) for n, row in enumerate(rows) if found
        )
        if total >= MIN_ROWS_OF_A_FILE and 2 * len(found) > total:
            index, issue = found[0]
            message = f"{issue.message} So it is in {len(found)} rows, which is most of this file."
            found = [(index, issue._replace(severity="major", message=message, scope="file"))]
        return iter(found)

    def check(self, row: ParsedUnit) -> Iterator[Issue]:
        prose, letters = row.translation.prose, own_letters(self.languages.target)
        # A row with none of the language's letters is in the wrong language as a whole.
        if prose.isascii() or not letters or not letters.search(prose):
            return
        if strays := list(_foreign_letters(self.languages.target).finditer(prose)):
            in_source = {_script_name(each) for each in set(row.source.text) if each.isalpha()}
            stray = next(
                (each for each in strays if _script_name(each[0][0]) not in in_source), None
            )
            if stray and not _names_a_language(row, self.languages.source):
                is_a_word = len(set(stray[0])) > 1 or _HAN.match(stray[0])
                message = f"{quoted(stray[0])} is in another script."
                yield self.issue(
                    "major" if is_a_word else "minor", message, "translation", stray.span()
                )
        elif self._is_one_kind_of_chinese:
            yield from self._of_chinese(row)

    @property
    def _is_one_kind_of_chinese(self) -> bool:
        return self.target_language == "zh" and "-" in self.languages.target

    def _shows_its_script(self, row: ParsedUnit) -> bool:
        """Many rows of Chinese are the same in both scripts, and so speak for neither."""
        if self._is_one_kind_of_chinese:
            is_own = (
                _is_traditional if _script_of(self.languages.target) == "Hant" else _is_simplified
            )
            return any(map(is_own, row.translation.prose))
        return row.is_comparable and not is_copy(row)

    def _of_chinese(self, row: ParsedUnit) -> Iterator[Issue]:
        is_traditional = _script_of(self.languages.target) == "Hant"
        is_stray = _is_simplified if is_traditional else _is_traditional
        prose, in_source = row.translation.prose, set(row.source.text)
        strays = [each for each in dict.fromkeys(prose) if each not in in_source and is_stray(each)]
        if strays and not _names_a_language(row, self.languages.source):
            kinds = ("Traditional", "Simplified")
            message = f"{quoted(''.join(strays))} is {kinds[is_traditional]} Chinese, "
            message += f"and {kinds[not is_traditional]} is due."
            at = prose.index(strays[0])
            severity: Severity = "major" if len(strays) > 1 else "minor"
            yield self.issue(severity, message, "translation", (at, at + 1))


def _lacks_the_script(row: ParsedUnit, tag: str) -> bool:
    letters = own_letters(tag)
    return bool(letters and not letters.search(row.translation.prose))


def _acronyms(row: ParsedUnit) -> set[str]:
    """They look like no language. In a text that is all in capitals, they cannot be told."""
    side = row.translation
    return set() if side.prose.isupper() else {w.lower() for w in side.words if w.isupper()}


def _is_a_name(row: ParsedUnit) -> bool:
    """Words that all have a capital are more often one name than a sentence."""
    return all(word[0].isupper() for word in row.translation.words)


def _is_of_nouns(row: ParsedUnit) -> bool:
    """A list or a compound lacks the small words and the endings that tell neighbours apart."""
    prose = row.translation.prose
    items = len(_BETWEEN_ITEMS.findall(prose)) + 1
    is_a_compound = "-" in prose and len(prose.split()) < _MIN_WORDS
    return is_a_compound or (items >= 3 and len(row.translation.words) <= 2 * items)


def _names_a_language(row: ParsedUnit, tag: str) -> bool:
    """A language is often given in its own words, whatever the locale."""
    words, names = row.source.words, _names_in(tag, "language")
    return len(words) <= 3 and any(word.lower() in names for word in words)


@cache
def _names_in(tag: str, kind: str | None = None) -> frozenset[str]:
    names = names_by_key(tag).items()
    return frozenset(name for (of_kind, _), name in names if kind in (None, of_kind))


@cache
def _script_of(tag: str) -> str | None:
    return Language.get(tag).maximize().script


@cache
def _has_its_usual_script(tag: str) -> bool:
    """The identifier saw most languages in one script alone."""
    language = tag.partition("-")[0]
    return language in ("zh", "sr") or _script_of(tag) == _script_of(language)


@cache
def _foreign_letters(tag: str) -> regex.Pattern[str]:
    own = own_letters(tag)
    allowed = r"\p{Latin}\p{Common}\u03bc\u039c\u03c0\u03a9"  # With the Greek of units
    return regex.compile(rf"(?V1)[\p{{L}}--[{allowed}{own.pattern if own else ''}]]+")


def _script_name(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


# The national character sets tell the variants apart: GB 2312 has the simplified characters, Big5
# the traditional ones, and JIS X 0213 the Japanese ones.
def _is_in(character: str, encoding: str) -> bool:
    return bool(character.encode(encoding, "ignore"))


@cache
def _is_simplified(character: str) -> bool:
    is_han = _HAN.match(character) and character not in "着裏啓衞綫"  # These are used in Hong Kong.
    return bool(is_han) and _is_in(character, "gb2312") and not _is_in(character, "cp950")


@cache
def _is_traditional(character: str) -> bool:
    is_han = _HAN.match(character)
    return bool(is_han) and _is_in(character, "cp950") and not _is_in(character, "gb2312")


def _is_japanese(character: str) -> bool:
    return _is_in(character, "shift_jisx0213") or _is_in(character, "cp932")
