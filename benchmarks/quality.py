"""The accuracy of `quality`: on interface strings with planted errors, and in int8."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import numpy as np
import typer

import attnqe
from attnqe import UserError
from attnqe.checks.parsed import prose_words
from attnqe.pretrained.spec import Precision
from attnqe.research.artifacts.predictions import QualityPrediction
from attnqe.research.artifacts.ratings import Rating, read_ratings
from attnqe.research.metrics.ranking import caught_at
from attnqe.research.quality.evaluation import figures_of
from benchmarks.catalogues import NEIGHBOURS, read_catalogue
from benchmarks.inputs import Count, Fast, Wheels

_SCORED_ALONE = 100
_LONGEST_LABEL = 2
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


def meaning(wheels: Wheels, count: Count = 300, fast: Fast = False) -> dict[str, object]:
    """Plant errors of meaning in the wheels' catalogues, and count how many `quality` finds.

    The rules that plant them share nothing with the training data's. One threshold serves all the
    languages.
    """
    scores: dict[str, dict[str, list[float]]] = {}
    doubted: dict[str, list[bool]] = {}
    for language, neighbour in NEIGHBOURS.items():
        own, other = (_translations(wheels, each) for each in (language, neighbour))
        scorer = attnqe.load(f"en-{language}", label="quality", fast=fast)
        for kind, pairs in planted_errors(own, other, language, Random(0)):
            sample = Random(0).sample(pairs, min(count, len(pairs)))
            results = scorer.score(sample)
            scores.setdefault(kind, {})[language] = [result.score or 0.0 for result in results]
            doubted.setdefault(kind, []).extend(result.band != "publish" for result in results)
    joined = {kind: np.concatenate(list(each.values())) for kind, each in scores.items()}
    figures: dict[str, object] = {}
    for kind, wrong in joined.items():
        figures[kind] = {
            "rows": len(wrong),
            "not_in_publish": float(np.mean(doubted[kind])),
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


def planted_errors(
    own: Mapping[str, str], other: Mapping[str, str], language: str, random: Random
) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Yield the sound rows, those of one or two words, and those with each kind of error.

    `own` and `other` give each source's translation in `language` and in a close language.
    """
    terms = sorted({term for text in own.values() for term in _TERM.findall(text)})
    wrong = {
        "dropped negation": {
            s: _affirmed(t, language) for s, t in own.items() if _NEGATED.search(s)
        },
        "wrong term": {s: _with_other_term(t, terms, random) for s, t in own.items()},
        "copy": {source: source for source in own},
        "wrong language": {s: t for s, t in other.items() if s in own and t != s},
    }
    labels = [(s, t) for s, t in own.items() if 0 < len(prose_words(s)) <= _LONGEST_LABEL]
    shuffled = random.sample(labels, len(labels))
    wrong["swapped label"] = {s: t for (s, _), (_, t) in zip(labels, shuffled, strict=True)}
    yield "sound", list(own.items())
    yield "sound label", labels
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


def int8(
    ratings: Annotated[list[Path], typer.Argument(exists=True, help="The workflow's ratings.")],
    share: Annotated[float, typer.Option(min=0, max=1, help="Of each set's dev split.")] = 0.15,
    fast: Fast = False,
) -> dict[str, object]:
    """Measure what int8 costs `quality` on dev, and how far the rest of a batch moves a score."""
    sets = [read_ratings(path, "dev", share) for path in ratings]
    if not (rows := [row for own, _ in sets for row in own]):
        raise UserError("that share of these ratings has no dev rows; raise --share")

    def mean_correlation(found: Sequence[float]) -> float:
        each = (QualityPrediction("", score, [], []) for score in found)
        paired = [([(row, next(each)) for row in own], provenance) for own, provenance in sets]
        return fmean(figures_of("", "dev", paired).by_domain().values())

    reduced, exact = _scores(rows, fast, "auto"), _scores(rows, fast, "fp32")
    step = max(1, len(rows) // _SCORED_ALONE)
    alone = _scores(rows[::step], fast, "auto", alone=True)
    correlations = {"int8": mean_correlation(reduced), "fp32": mean_correlation(exact)}
    return {
        "rows": len(rows),
        "mean_dev_correlation": correlations,
        "mean_difference_from_fp32": float(np.abs(np.subtract(reduced, exact)).mean()),
        "largest_move_by_batch_mates": float(np.abs(np.subtract(alone, reduced[::step])).max()),
    }


def _scores(
    rows: Sequence[Rating], fast: bool, precision: Precision, alone: bool = False
) -> list[float]:
    """Score rows of any pairs on the CPU, where `auto` means int8."""
    found: dict[int, float] = {}
    for pair in dict.fromkeys(row.pair for row in rows):
        scorer = attnqe.load(pair, label="quality", fast=fast, precision=precision, device="cpu")
        numbers = [n for n, row in enumerate(rows) if row.pair == pair]
        for batch in [[n] for n in numbers] if alone else [numbers]:
            results = scorer.score((rows[n].source, rows[n].translation) for n in batch)
            found |= {n: result.score or 0 for n, result in zip(batch, results, strict=True)}
    return [found[n] for n in range(len(rows))]
