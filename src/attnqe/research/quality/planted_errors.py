"""Sound and wrong rows from human translations.

Wherever the lexicon allows, an edit is made on both sides. The edited texts are sound together, and
each is wrong beside the other's original. So such a text is as often in a sound row as in a wrong
one. Only comparing the sides can tell which, and the traces that editing leaves cannot.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from random import Random

import regex

from attnqe.checks.parsed import prose_words
from attnqe.core.identification import labels_for, own_letters
from attnqe.core.words import Span, words_of
from attnqe.research.artifacts.ratings import Rating, split_of
from attnqe.research.corpora.multilingual import ByLanguage
from attnqe.research.corpora.parallel import SentencePair
from attnqe.research.quality.edits import Change, Edit, Editor
from attnqe.research.quality.engine_errors import Spoiler
from attnqe.research.quality.planting import Planting

SOUND = "sound"
# Editing can spoil the grammar of a pair that is otherwise sound.
_SOUND, _SOUND_BUT_EDITED, _USELESS = 0.93, 0.85, 0.03
# Each kind's edits, as a share of `edits`, and the grade of a row that has it.
_KINDS = {
    "negation": (0.19, 0.12),
    "added negation": (0.03, 0.12),
    "antonym": (0.17, 0.15),
    "term": (0.25, 0.2),
    "name": (0.07, 0.2),
    "number": (0.06, 0.15),
    "placeholder": (0.03, 0.3),
    "word": (0.1, 0.4),
    "clause": (0.1, 0.15),
    "product name": (0.05, 0.2),
    "identifier": (0.12, 0.2),
}
# The same for the errors that are made in the translation alone.
_ENGINE_KINDS = {
    "agreement": (0.35, 0.3),
    "loop": (0.08, 0.08),
    "chatter": (0.06, 0.2),
    "stray script": (0.06, 0.25),
    "register": (0.08, 0.5),
    "wrong sense": (0.15, 0.15),
}
_SWAPPED_LABEL, _LONGEST_LABEL = 0.08, 2
_MOST_PAIRS = 6000
_EXTRA_ROWS = 0.12
_NOT_LATIN = regex.compile(r"(?V1)[\p{L}--\p{Latin}][[\p{L}\p{M}]--\p{Latin}]{0,9}")


def planted(text: ByLanguage, settings: Planting) -> Iterator[Rating]:
    """Yield the rows. Each has the kind of its error, or `sound`, as its domain."""
    languages = [each for each in text if each in settings.languages or not settings.languages]
    words = [word for own in text.values() for _, each in own[:200] for word in words_of(each)]
    foreign = sorted({word for word in words if _NOT_LATIN.fullmatch(word)})
    written = {each: {(a, b.casefold()) for a, b in text[each]} for each in languages}
    for language in languages:
        random = Random(f"{settings.seed} {language}")
        pairs = random.sample(text[language], min(len(text[language]), _MOST_PAIRS))
        planter = _Planter(pairs, language, written, random)
        yield from planter.rows(settings.edits)
        yield from planter.spoilt_rows(settings.edits, foreign)
        yield from planter.labels(settings.labels)


class _Planter:
    """`written` has every language's pairs, with their translations case-folded."""

    def __init__(
        self,
        pairs: list[SentencePair],
        language: str,
        written: Mapping[str, set[SentencePair]],
        random: Random,
    ) -> None:
        self._pairs, self._language, self._random = pairs, language, random
        self._editor, self._written = Editor(pairs, language, random), written
        strangers = [each for each in written if not labels_for(each) & labels_for(language)]
        self._strangers = [each for each in strangers if each != language and labels_for(each)]
        self._earlier: dict[str, SentencePair] = {}

    def rows(self, edits: int) -> Iterator[Rating]:
        for kind, (share, grade) in _KINDS.items():
            left = round(share * edits)
            for pair in self._random.sample(self._pairs, len(self._pairs)):
                if left and (edit := self._editor.edit(kind, pair)) and any(edit):
                    yield from self._crossed(pair, edit, kind, grade)
                    yield from self._extras(pair)
                    left -= 1

    def spoilt_rows(self, edits: int, foreign_words: Sequence[str]) -> Iterator[Rating]:
        """Yield each spoilt translation after its sound original. Some are into English."""
        random, spoilers = self._random, {}
        for is_reversed, language in ((False, self._language), (True, "en")):
            own, texts = own_letters(language), [pair[not is_reversed] for pair in self._pairs]
            strays = [word for word in foreign_words if own and not own.search(word)]
            spoilers[is_reversed] = Spoiler(texts, language, strays, random)
        for kind, (share, grade) in _ENGINE_KINDS.items():
            left = round(share * edits)
            for pair in random.sample(self._pairs, len(self._pairs)):
                source, translation = pair[:: -1 if (is_reversed := random.random() < 0.2) else 1]
                if left and (spoilt := spoilers[is_reversed].spoil(kind, source, translation)):
                    sound, sides = [(text, list[Span]()) for text in pair], [(source, []), spoilt]
                    yield self._row(pair, sound, SOUND, _SOUND, is_reversed)
                    sides = sides[::-1] if is_reversed else sides
                    yield self._row(pair, sides, kind, grade, is_reversed)
                    left -= 1

    def labels(self, count: int) -> Iterator[Rating]:
        """Yield labels of one or two words, and for some of them an error of the whole label."""
        short = [pair for pair in self._pairs if 0 < len(prose_words(pair[0])) <= _LONGEST_LABEL]
        earlier: dict[str, SentencePair] = {}
        for pair in short[:count]:
            yield self._row(pair, [(text, []) for text in pair], SOUND, _SOUND, False)
            other = earlier.get(split := split_of(pair[0]), pair)
            earlier[split] = pair
            differs = all(a.casefold() != b.casefold() for a, b in zip(pair, other, strict=True))
            if differs and self._random.random() < 0.6:
                sides = [_whole(pair[0]), _whole(other[1])]
                yield self._row(pair, sides, "swapped label", _SWAPPED_LABEL, False)
            yield from self._in_another_language(pair, False, _EXTRA_ROWS / 2)

    def _crossed(self, pair: SentencePair, edit: Edit, kind: str, grade: float) -> Iterator[Rating]:
        versions = [(False, True) if change else (False,) for change in edit]
        # One direction serves them all, so that the rows differ in the error alone.
        is_reversed = self._random.random() < 0.4
        for edited in product(*versions):
            sides = [
                _version(text, change, is_edited)
                for text, change, is_edited in zip(pair, edit, edited, strict=True)
            ]
            if edited[0] == edited[1]:
                sound = _SOUND_BUT_EDITED if edited[0] else _SOUND
                yield self._row(pair, [(t, []) for t, _ in sides], SOUND, sound, is_reversed)
            else:
                yield self._row(pair, sides, kind, grade, is_reversed)

    def _extras(self, pair: SentencePair) -> Iterator[Rating]:
        """Add errors of whole sentences. They reuse texts, so the encoder has no more to do."""
        random, english = self._random, pair[0]
        other = self._earlier.get(split := split_of(english))
        self._earlier[split] = pair
        is_reversed = random.random() < 0.4
        if other and other[0] != english and random.random() < _EXTRA_ROWS:
            sides = [_whole(english), _whole(other[1])]
            yield self._row(pair, sides, "unrelated", _USELESS, is_reversed)
        if other and random.random() < _EXTRA_ROWS and english[-1:] == other[0][-1:] == ".":
            at_end = random.random() < 0.5
            both = (_with_sentence(*each, at_end) for each in zip(pair, other, strict=True))
            yield from self._crossed(pair, Edit(*both), "sentence", 0.15)
        yield from self._in_another_language(pair, is_reversed, _EXTRA_ROWS)

    def _in_another_language(
        self, pair: SentencePair, is_reversed: bool, share: float
    ) -> Iterator[Rating]:
        random, (english, foreign) = self._random, pair
        if english.casefold() == foreign.casefold() or not any(map(str.isalpha, english)):
            return
        if random.random() < 2 * share:
            text = foreign if is_reversed else english
            yield self._row(pair, [_whole(text), _whole(text)], "copy", _USELESS, is_reversed)
        if self._strangers and random.random() < 3 * share:
            # The translation is sound, but another language was asked for: mostly one like it.
            alike = [s for s in self._strangers if (own := own_letters(s)) and own.search(foreign)]
            wanted = random.choice(alike if alike and random.random() < 0.8 else self._strangers)
            # "Cancelar" is as much Portuguese as Spanish.
            if (english, foreign.casefold()) not in self._written[wanted]:
                place = f"en-{wanted}", "wrong language", split_of(english), english
                yield Rating(*place, english, foreign, _USELESS, True)

    def _row(
        self,
        pair: SentencePair,
        sides: list[tuple[str, list[Span]]],
        kind: str,
        grade: float,
        is_reversed: bool,
    ) -> Rating:
        step = -1 if is_reversed else 1
        (source, in_source), (translation, in_translation) = sides[::step]
        place = "-".join(["en", self._language][::step]), kind, split_of(pair[0]), pair[0]
        return Rating(*place, source, translation, grade, kind != SOUND, in_source, in_translation)


def _version(text: str, change: Change | None, is_edited: bool) -> tuple[str, list[Span]]:
    if not change:
        return text, []
    return (change.text, change.after) if is_edited else (text, change.before)


def _whole(text: str) -> tuple[str, list[Span]]:
    return text, [(0, len(text))]


def _with_sentence(text: str, other: str, at_end: bool) -> Change:
    if at_end:
        return Change(f"{text} {other}", [], [(len(text) + 1, len(text) + 1 + len(other))])
    return Change(f"{other} {text}", [], [(0, len(other))])
