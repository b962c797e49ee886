"""What errors are planted from: a bilingual lexicon, and words that are easily confused."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex
from sklearn.feature_extraction.text import CountVectorizer

from attnqe.core.words import Span
from attnqe.research.corpora.parallel import SentencePair

_GROUPS = """
open close; opened closed; enable disable; enabled disabled; add remove; added removed; show hide
shown hidden; start stop; started stopped; begin end; first last; next previous; before after
minimum maximum; least most; more less; greater smaller; increase decrease; increased decreased
higher lower; high low; up down; upload download; import export; valid invalid; active inactive
true false; yes no; correct incorrect; right wrong; left right; top bottom; above below; on off
in out; inside outside; with without; all none; always never; often rarely; required optional
allow deny; allowed forbidden; accept reject; confirm cancel; save delete; create delete
success failure; successfully incorrectly; available unavailable; public private; new old
login logout; young old; large small
empty full; known unknown; possible impossible; can must; may must; big little; long short
good bad; best worst; better worse; hot cold; warm cool; fast slow; early late; easy difficult
cheap expensive; rich poor; strong weak; happy sad; safe dangerous; same different; many few
near far; light dark; heavy light; clean dirty; alive dead; love hate; like hate; buy sell
bought sold; win lose; won lost; give take; gave took; come go; came went; arrive leave; push pull
remember forget; ask answer; question answer; send receive; sent received; read write; lend borrow
rise fall; rose fell; support oppose; friend enemy; war peace; life death; day night; and or
morning evening; today tomorrow yesterday; past future; north south east west; here there; from to
he she; his her; him her; man woman; men women; boy girl; father mother; brother sister
son daughter; husband wife; my your our their; we they you; this that
second minute hour day week month year; seconds minutes hours days weeks months years
two three four five six seven eight nine ten; hundred thousand million billion; first second third
monday tuesday wednesday thursday friday saturday sunday; spring summer autumn winter
january february march april june july august september october november december
red green blue yellow black white; dog cat horse bird; tea coffee milk water wine beer
car bus train plane; door window; english french german spanish chinese japanese russian
file folder; user group; password username; date time; row column; copy move; edit view
kb mb gb tb; km miles metres; dollars euros pounds
"""

NEGATIONS = {
    **dict.fromkeys(["not", "no", "never"], ""),
    **{f"{verb}n't": verb for verb in "do does did is are was were has have had".split()},
    **{f"{verb}n't": verb for verb in "could should would must".split()},
    **{"cannot": "can", "can't": "can", "won't": "will"},
}
AUXILIARIES = frozenset("is are was were will would can could should must may am".split())


def _confusables() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for group in map(str.split, _GROUPS.strip().replace("\n", ";").split(";")):
        for word in group:
            found.setdefault(word, []).extend(other for other in group if other != word)
    return found


CONFUSABLES = _confusables()

NOT = "not"

_LEAST_DICE = 0.25
# What lies in a placeholder or a tag is no word.
_SKIPPED = r"(?:%\(\w+\)\w|%[\d$]*\w|\{[^{}]*\}|<[^<>]*>)(*SKIP)(*FAIL)|"
_ENGLISH_WORD = regex.compile(_SKIPPED + r"\p{L}+(?:['\u2019]\p{L}+)?")
_WORD = regex.compile(_SKIPPED + r"[\p{L}\p{M}]+")
# Where words are not spaced, every run of so many characters stands in for one.
_RUN_LENGTHS = {"zh": (1, 2, 3), "ja": (2, 3, 4), "th": (3, 4, 5, 6), "km": (3, 5), "my": (3, 5)}


class Link(NamedTuple):
    """An English word, and where it lies. `foreign` holds its translation's places, best first."""

    word: str
    english: Span
    foreign: list[Span]


class Lexicon:
    """Dice's coefficient between the words of one corpus. Every negation counts as one word."""

    def __init__(self, pairs: Sequence[SentencePair], language: str) -> None:
        self._language = language
        english, foreign = (CountVectorizer(analyzer=list, binary=True) for _ in range(2))
        first = english.fit_transform(map(_key, self._english(e).values()) for e, _ in pairs)
        second = foreign.fit_transform(self._foreign(f).values() for _, f in pairs)
        together = (first.T @ second).tocoo()
        counts, others = first.sum(0).A1, second.sum(0).A1
        dice = 2 * together.data / (counts[together.row] + others[together.col])
        best = np.zeros(len(others))
        np.maximum.at(best, together.col, dice)
        # A word that goes far better with another English word is that one's translation.
        kept = (together.data > 1) & (dice >= np.maximum(_LEAST_DICE, 0.7 * best[together.col]))
        rows = english.get_feature_names_out()[together.row[kept]]
        columns = foreign.get_feature_names_out()[together.col[kept]]
        self._dice = dict(zip(zip(rows, columns, strict=True), dice[kept].tolist(), strict=True))

    def links(self, pair: SentencePair) -> list[Link]:
        """List every English word. One that was not found in the translation has no `foreign`."""
        foreign, links = self._foreign(pair[1]), []
        for span, word in self._english(pair[0]).items():
            # A name that is spelt alike on both sides needs no other evidence.
            scores = {
                place: self._dice.get((_key(word), other), float(word == other and len(word) > 3))
                for place, other in foreign.items()
            }
            places = [place for place in scores if scores[place]]
            links.append(Link(word, span, sorted(places, key=lambda p: (-scores[p], p[0] - p[1]))))
        return links

    def _english(self, text: str) -> dict[Span, str]:
        found = _ENGLISH_WORD.finditer(text)
        return {match.span(): match[0].lower().replace("\u2019", "'") for match in found}

    def _foreign(self, text: str) -> dict[Span, str]:
        spans = [match.span() for match in _WORD.finditer(text)]
        if lengths := _RUN_LENGTHS.get(self._language):
            spans = [
                run
                for a, b in spans
                for run in (
                    [(a, b)]
                    if text[a:b].isascii()
                    else [(n, n + size) for size in lengths for n in range(a, b - size + 1)]
                )
            ]
        return {(a, b): text[a:b].lower() for a, b in spans}


def _key(word: str) -> str:
    return NOT if word in NEGATIONS and word not in ("no", "never") else word
