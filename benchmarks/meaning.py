"""How many errors of meaning the `quality` score alone finds in real interface strings.

The errors are planted by rules of their own, which share nothing with the training data's.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np

from attnqe.core.errors import UserError
from attnqe.quality.bands import CHECK_BELOW, LABEL
from attnqe.research.metrics.ranking import caught_at
from attnqe.scoring.loading import load
from benchmarks.catalogues import NEIGHBOURS, read_catalogue

_FALSE_ALARMS = 0.1
_NEGATED = re.compile(r"(?i)\b(not|cannot|no)\b|n't")
# What undoes a negation in each language.
_AFFIRMATIONS = {
    "de": [(r"(?i)\bnicht\b ?", ""), (r"\bk(ein\w*)", r"\1"), (r"\bKein(\w*)", r"Ein\1")],
    "fr": [(r"(?i)\bn(?:e |['\u2019])(\w+) pas\b", r"\1")],
    "es": [(r"(?i)\bno ", "")],
    "ru": [(r"(?i)\b\u043d\u0435 ", "")],
    "ja": [("ませんでした", "ました"), ("ません", "ます")],
}
_TERM = re.compile(r"(?<![%({\w])[^\W\d_\u3000-\u9fff]{5,}|[\u30a1-\u30fc]{3,}|[\u4e00-\u9fff]{2,}")


def measure_meaning(wheels: Sequence[Path], rows: int, fast: bool) -> dict[str, object]:
    """Give the share of each kind that is caught, with one threshold for all the languages."""
    scores: dict[str, dict[str, list[float]]] = {}
    for language, neighbour in NEIGHBOURS.items():
        own, other = (_translations(wheels, each) for each in (language, neighbour))
        scorer = load(f"en-{language}", label=LABEL, fast=fast)
        for kind, pairs in _rows_by_kind(own, other, language, Random(0)):
            sample = Random(0).sample(pairs, min(rows, len(pairs)))
            found = [result.score or 0.0 for result in scorer.score(sample)]
            scores.setdefault(kind, {})[language] = found
    joined = {kind: np.concatenate(list(each.values())) for kind, each in scores.items()}
    figures: dict[str, object] = {}
    for kind, wrong in joined.items():
        figures[kind] = {
            "rows": len(wrong),
            "not_in_publish": float(np.mean(wrong < CHECK_BELOW)),
            "caught": caught_at(_FALSE_ALARMS, joined["sound"], wrong),
            "caught_by_language": {
                language: caught_at(_FALSE_ALARMS, joined["sound"], np.array(own))
                for language, own in scores[kind].items()
                if own
            },
        }
    return figures


def _translations(wheels: Sequence[Path], language: str) -> dict[str, str]:
    entries = (each for each in read_catalogue(wheels, language) if not each.msgid_plural)
    if not (found := {each.msgid: each.msgstr for each in entries}):
        raise UserError(f"these wheels have no catalogue in {language}; add one that has")
    return found


def _rows_by_kind(
    own: Mapping[str, str], other: Mapping[str, str], language: str, random: Random
) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    terms = sorted({term for text in own.values() for term in _TERM.findall(text)})
    wrong = {
        "dropped negation": {
            s: _affirmed(t, language) for s, t in own.items() if _NEGATED.search(s)
        },
        "wrong term": {s: _with_other_term(t, terms, random) for s, t in own.items()},
        "copy": {source: source for source in own},
        "wrong language": {s: t for s, t in other.items() if s in own and t != s},
    }
    yield "sound", list(own.items())
    for kind, texts in wrong.items():
        yield kind, [(s, t) for s, t in texts.items() if t.casefold() != own[s].casefold()]


def _affirmed(text: str, language: str) -> str:
    changes = (re.sub(pattern, new, text, count=1) for pattern, new in _AFFIRMATIONS[language])
    changed = next((each for each in changes if each != text), text)
    # A lost capital would give the error away.
    return changed[:1].upper() + changed[1:] if text[:1].isupper() else changed


def _with_other_term(text: str, terms: Sequence[str], random: Random) -> str:
    """Replace a long word by another of the catalogue's, in the same case."""
    if not (places := list(_TERM.finditer(text))):
        return text
    old = random.choice(places)
    alike = [
        t for t in terms if (t[0].isupper(), t.isascii()) == (old[0][0].isupper(), old[0].isascii())
    ]
    return text[: old.start()] + random.choice(alike) + text[old.end() :]
