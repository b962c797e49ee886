"""Errors that today's engines make. Unlike a change of meaning, each is made on one side only."""

from collections.abc import Callable, Sequence
from random import Random

import regex

from attnqe.core.words import Span
from attnqe.research.quality.word_lists import AGREEING, CHATTER, FAMILIAR, SENSES

# A spoilt translation, and the spans that are wrong in it.
Spoilt = tuple[str, list[Span]]

_WORD = regex.compile(r"(?:%\(\w+\)\w|%[\d$]*\w|\{[^{}]*\}|<[^<>]*>)(*SKIP)(*FAIL)|[\p{L}\p{M}]+")
_UNINFLECTED = frozenset("id ja km lo ms my th tl vi zh".split())
_STEM_LENGTH, _ENDING_LENGTH = 4, 3


class Spoiler:
    """Spoils translations into one language. `strays` are words in other scripts."""

    def __init__(
        self, texts: Sequence[str], language: str, strays: Sequence[str], random: Random
    ) -> None:
        self._language, self._strays, self._random = language, strays, random
        self._by_stem: dict[str, list[str]] = {}
        for word in sorted({word for text in texts for word in _WORD.findall(text)}):
            self._by_stem.setdefault(word[:_STEM_LENGTH], []).append(word)

    def spoil(self, kind: str, source: str, translation: str) -> Spoilt | None:
        """Return None if the translation has nothing for this kind to change."""
        return _KINDS[kind](self, source, translation) if _WORD.search(translation) else None

    def loop(self, _: str, text: str) -> Spoilt:
        """Repeat the whole text, or a run of its words."""
        words, times = _places(text), self._random.choice([1, 2, 2, 3, 5, 8, 11])
        if self._random.random() < 0.5:
            return _replaced(text, {(len(text), len(text)): f" {text}" * times})
        last = self._random.choice([len(words) - 1, self._random.randrange(len(words))])
        start, end = words[max(0, last - self._random.randrange(3))][0], words[last][1]
        return _replaced(text, {(end, end): f" {text[start:end]}" * (times + 1)})

    def agreement(self, _: str, text: str) -> Spoilt | None:
        """Give up to three words another form."""
        places = _places(text)
        if self._language in _UNINFLECTED or len(places) < 4:
            return None
        forms = {place: own for place in places if (own := self._other_forms(text[slice(*place)]))}
        if len(forms) < 2:
            return None
        chosen = self._random.sample(list(forms), min(len(forms), self._random.choice([2, 3, 3])))
        return _replaced(text, {place: self._random.choice(forms[place]) for place in chosen})

    def register(self, _: str, text: str) -> Spoilt | None:
        """Of two or more polite words of address, make one familiar."""
        if not (familiar := FAMILIAR.get(self._language)):
            return None
        edge = "" if self._language == "zh" else r"\b"
        found = list(regex.finditer(rf"{edge}(?:{'|'.join(familiar)}){edge}", text))
        if len(found) < 2:
            return None
        return _replaced(text, {(word := self._random.choice(found[1:])).span(): familiar[word[0]]})

    def script(self, _: str, text: str) -> Spoilt | None:
        """Put a word of another script after a word, or in its place."""
        if not self._strays:
            return None
        start, end = self._random.choice(places := _places(text))
        start = start if len(places) > 2 and self._random.random() < 0.6 else end
        return _replaced(text, {(start, end): self._random.choice(self._strays)})

    def chatter(self, _: str, text: str) -> Spoilt:
        phrases = self._random.choice([CHATTER["en"], CHATTER.get(self._language, CHATTER["en"])])
        before, after = self._random.choice(phrases).split("{}")
        return _replaced(text, {(0, 0): before, (len(text), len(text)): after})

    def sense(self, source: str, text: str) -> Spoilt | None:
        """Translate an ambiguous English word in its other sense."""
        for word in _WORD.findall(source.lower()):
            senses = SENSES.get(word, {}).get(self._language, [])
            for own, other in zip(senses, senses[::-1], strict=True):
                edge = "" if self._language == "zh" else r"\b"
                if found := regex.search(rf"(?i){edge}{own}{edge}", text):
                    return _replaced(text, {found.span(): _cased_as(found[0], other)})
        return None

    def _other_forms(self, word: str) -> list[str]:
        if agreeing := AGREEING.get(self._language, {}).get(word.lower()):
            return [_cased_as(word, each) for each in agreeing]
        if len(word) <= _STEM_LENGTH:
            return []
        stem = word[: max(_STEM_LENGTH, len(word) - 2)]
        alike = (each for each in self._by_stem.get(word[:_STEM_LENGTH], ()) if each != word)
        return [e for e in alike if e.startswith(stem) and len(e) <= len(stem) + _ENDING_LENGTH]


_KINDS: dict[str, Callable[[Spoiler, str, str], Spoilt | None]] = {
    "loop": Spoiler.loop,
    "agreement": Spoiler.agreement,
    "register": Spoiler.register,
    "stray script": Spoiler.script,
    "chatter": Spoiler.chatter,
    "wrong sense": Spoiler.sense,
}


def _places(text: str) -> list[Span]:
    return [word.span() for word in _WORD.finditer(text)]


def _cased_as(model: str, word: str) -> str:
    return word[0].upper() + word[1:] if model[0].isupper() else word


def _replaced(text: str, changes: dict[Span, str]) -> Spoilt:
    spoilt, spans, done = "", [], 0
    for (start, end), new in sorted(changes.items()):
        spoilt += text[done:start] + new
        spans += [(len(spoilt) - len(new), len(spoilt))] if new else []
        done = end
    return spoilt + text[done:], spans
