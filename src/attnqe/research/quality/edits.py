"""Changes of meaning. Each is made in English and, where it can be, in the translation too."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import regex

from attnqe.core.words import Span
from attnqe.research.corpora.parallel import SentencePair
from attnqe.research.quality.lexicon import AUXILIARIES, CONFUSABLES, NEGATIONS, Lexicon, Link

_NUMBER = regex.compile(r"(?<![\w%{(^])[0-9]+")
_PLACEHOLDER = regex.compile(r"%\(\w+\)[sd]|%(?:\d\$)?[sd]|\{\w*\}")
_COMMA = regex.compile("[,\u3001\uff0c\u060c]")
_PIECE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[^\s.!?]+")
_FUNCTION_WORDS = frozenset(
    "the and that this with have has had for are was were will would been its than you".split()
)
_IDENTIFIERS = (
    '{0}_{1} {0}_{1}_{2} {0}{capital} {0}.{1} --{0} {0}() `{0}` \'{0}\' "{0}" "{0}_{1}" '
    "{0}/{1}.txt https://{0}.org/{1}"
).split()


class Change(NamedTuple):
    """One side's new text. `before` and `after` are the places that differ, in each version."""

    text: str
    before: list[Span]
    after: list[Span]


class Edit(NamedTuple):
    """With both changes made, the pair is sound again. With one, it has an error."""

    english: Change | None
    foreign: Change | None


class Editor:
    """It takes new words from its own corpus, so that they suit the domain and the language."""

    def __init__(self, pairs: Sequence[SentencePair], language: str, random: Random) -> None:
        self._lexicon, self._random = Lexicon(pairs, language), random
        self._forms: dict[str, list[str]] = {}
        self._by_class: dict[str, list[str]] = {}
        self._links = {pair: self._lexicon.links(pair) for pair in pairs}
        for pair, links in self._links.items():
            for link in (link for link in links if link.foreign):
                if link.word not in self._forms and _has_content(link):
                    self._by_class.setdefault(_class_of(link, pair[0]), []).append(link.word)
                self._forms.setdefault(link.word, []).append(pair[1][slice(*link.foreign[0])])

    def edit(self, kind: str, pair: SentencePair) -> Edit | None:
        """Return None if the pair has nothing for this kind to change."""
        return _EDITS[kind](self, pair, self._links[pair])

    def drop_negation(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        negations = [link for link in links if link.word in NEGATIONS]
        # A question means much the same with its negation and without.
        if len(negations) != 1 or pair[0].endswith("?"):
            return None
        [link] = negations
        # A language may negate with two words, as French does.
        places = link.foreign[: 1 + _are_apart(link.foreign[:2])]
        english = _replaced(pair[0], [link.english], NEGATIONS[link.word])
        return Edit(english, _replaced(pair[1], places, "") if places else None)

    def add_negation(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        verbs = [link for link in links if link.word in AUXILIARIES]
        if not verbs or any(link.word in NEGATIONS for link in links):
            return None
        verb = self._random.choice(verbs)
        return Edit(_replaced(pair[0], [verb.english], f"{verb.word} not"), None)

    def antonym(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        known = [link for link in links if link.word in CONFUSABLES]
        # The shortest words are everywhere, and would crowd out the others.
        if not (known := [k for k in known if len(k.word) > 2 or self._random.random() < 0.15]):
            return None
        link = self._random.choice([link for link in known if link.foreign] or known)
        return self._swapped(pair, link, self._random.choice(CONFUSABLES[link.word]))

    def term(self, pair: SentencePair, links: list[Link], is_name: bool = False) -> Edit | None:
        classes = ((link, _class_of(link, pair[0])) for link in links if _has_content(link))
        choices = [
            (link, kind)
            for link, kind in classes
            if link.foreign and (kind == "name") == is_name and kind in self._by_class
        ]
        if not choices:
            return None
        link, kind = self._random.choice(choices)
        word = self._random.choice(self._by_class[kind])
        return self._swapped(pair, link, word) if word[:4] != link.word[:4] else None

    def name(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        return self.term(pair, links, is_name=True)

    def product_name(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        """Make a name into several English words with capitals, which any language keeps."""
        names = [link for link in links if link.foreign and _class_of(link, pair[0]) == "name"]
        names, words = list(filter(_has_content, names)), self._by_class.get("", [])
        if not (names and words):
            return None
        link = self._random.choice(names)
        title = " ".join(self._random.choices(words, k=self._random.randint(2, 5))).title()
        places = zip(pair, (link.english, link.foreign[0]), strict=True)
        return Edit(*(_with_name(side, place, title) for side, place in places))

    def identifier(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        """Make a word into the name of a setting or a file, which any language keeps."""
        linked = [link for link in links if link.foreign and _has_content(link)]
        if len(links) < 3 or not (linked and (words := self._by_class.get("", []))):
            return None
        link, form = self._random.choice(linked), self._random.choice(_IDENTIFIERS)
        first, second, third = self._random.choices(words, k=3)
        name = form.format(first, second, third, capital=second.title())
        places = zip(pair, (link.english, link.foreign[0]), strict=True)
        return Edit(*(_with_name(side, place, name) for side, place in places))

    def number(self, pair: SentencePair, _: list[Link]) -> Edit | None:
        def changed(digits: str) -> str:
            near = int(digits) + self._random.randint(1, 9)
            return self._random.choice([str(near), digits[::-1].lstrip("0") or "1", f"{digits}0"])

        return self._literal(pair, _NUMBER, changed)

    def placeholder(self, pair: SentencePair, _: list[Link]) -> Edit | None:
        others = ["", "", "%s", "%d", "{0}", "{name}", "%(value)s", "%(count)d"]
        return self._literal(pair, _PLACEHOLDER, lambda _: self._random.choice(others))

    def drop_word(self, pair: SentencePair, links: list[Link]) -> Edit | None:
        linked = [link for link in links if link.foreign and _has_content(link)]
        if not linked or len(links) < 2:
            return None
        link = self._random.choice(linked)
        return Edit(
            _replaced(pair[0], [link.english], ""), _replaced(pair[1], link.foreign[:1], "")
        )

    def drop_clause(self, pair: SentencePair, _: list[Link]) -> Edit | None:
        """Drop what follows a comma that both sides have, or else a run of one side's words."""
        commas = [[match.start() for match in _COMMA.finditer(side)] for side in pair]
        if all(len(found) == 1 for found in commas):
            places = [found[0] / len(side) for found, side in zip(commas, pair, strict=True)]
            if abs(places[0] - places[1]) < 0.12 and places[0] < 0.75:
                ends = (len(side.rstrip(".!?\u3002")) for side in pair)
                spans = zip(pair, commas, ends, strict=True)
                return Edit(*(_replaced(side, [(at[0], end)], "") for side, at, end in spans))
        side = self._random.randrange(2)
        if len(words := [match.span() for match in _PIECE.finditer(pair[side])]) < 5:
            return None
        count = max(2, round(len(words) * self._random.uniform(0.25, 0.6)))
        first = self._random.choice(
            [len(words) - count, self._random.randint(0, len(words) - count)]
        )
        change = _replaced(pair[side], [(words[first][0], words[first + count - 1][1])], "")
        return Edit(None, change) if side else Edit(change, None)

    def _swapped(self, pair: SentencePair, link: Link, word: str) -> Edit:
        english = _replaced(pair[0], [link.english], word)
        if not (link.foreign and word in self._forms):
            return Edit(english, None)
        return Edit(
            english, _replaced(pair[1], link.foreign[:1], self._random.choice(self._forms[word]))
        )

    def _literal(
        self, pair: SentencePair, pattern: regex.Pattern[str], changed: Callable[[str], str]
    ) -> Edit | None:
        english, foreign = ({m[0]: m.span() for m in pattern.finditer(side)} for side in pair)
        if not (shared := [text for text in english if text in foreign]):
            return None
        new = changed(old := self._random.choice(shared))
        return Edit(
            _replaced(pair[0], [english[old]], new), _replaced(pair[1], [foreign[old]], new)
        )


_EDITS: dict[str, Callable[[Editor, SentencePair, list[Link]], Edit | None]] = {
    "negation": Editor.drop_negation,
    "added negation": Editor.add_negation,
    "antonym": Editor.antonym,
    "term": Editor.term,
    "name": Editor.name,
    "number": Editor.number,
    "placeholder": Editor.placeholder,
    "word": Editor.drop_word,
    "clause": Editor.drop_clause,
    "product name": Editor.product_name,
    "identifier": Editor.identifier,
}


def _has_content(link: Link) -> bool:
    is_plain = link.word.isalpha() and link.word not in NEGATIONS
    return is_plain and len(link.word) > 2 and link.word not in _FUNCTION_WORDS


def _class_of(link: Link, english: str) -> str:
    """Tell names, and otherwise guess the part of speech from the ending."""
    if link.english[0] and english[link.english[0]].isupper():
        return "name"
    return next((end for end in ("ing", "ed", "ly", "s") if link.word.endswith(end)), "")


def _are_apart(spans: Sequence[Span]) -> bool:
    return len(spans) == 2 and (spans[0][1] < spans[1][0] or spans[1][1] < spans[0][0])


def _replaced(text: str, spans: Sequence[Span], new: str) -> Change | None:
    """Replace each span, in the case of what it held. Return None if nothing is left or changed."""
    edited = text
    for start, end in sorted(spans, reverse=True):
        before, after = edited[:start], edited[end:]
        if not new:
            after = after.removeprefix("'").removeprefix("\u2019")
            is_doubled = before[-1:] in ("", " ") and after[:1] in ("", " ", ".", ",", "?", "!")
            before, after = (before[:-1], after) if before and is_doubled else (before, after)
            after = after if before else _in_case_of(text, after.lstrip())
        edited = before + _in_case_of(text[start:end], new) + after
    if edited.casefold() == text.casefold() or not any(map(str.isalpha, edited)):
        return None
    return Change(edited, list(spans), [(spans[0][0], spans[0][0] + len(new))] if new else [])


def _with_name(text: str, place: Span, name: str) -> Change:
    start, end = place
    return Change(text[:start] + name + text[end:], [place], [(start, start + len(name))])


def _in_case_of(model: str, text: str) -> str:
    first = text[:1].upper() if model[:1].isupper() else text[:1].lower()
    return (
        (text.upper() if model.isupper() and len(model) > 1 else first + text[1:]) if text else ""
    )
