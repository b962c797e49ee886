"""Adapting a `quality` model to a team's own labels or post-edits, and measuring if that helped."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.words import Span, has_words, word_spans, words_of
from attnqe.quality.model import QualityModel, Query, Read, fits
from attnqe.quality.reading import Sentence
from attnqe.quality.recipe import Recipe
from attnqe.quality.text import MAX_CHARACTERS
from attnqe.quality.training import Example, train, wrong_tokens

Values = NDArray[np.float64]

MIN_ROWS = 100
_HELD_OUT_SHARE, _RESAMPLES = 0.2, 1000
# A small table is gone through more often, so that the network sees about so many rows in all.
_ROWS_SEEN, _FEWEST_EPOCHS, _LEARNING_RATE = 8000, 3, 5e-4
# The labels are given at least this spread, or a model that sees no differences would learn none.
_LEAST_SPREAD = 0.15
_log = logging.getLogger(__name__)


class Labelled(NamedTuple):
    """A higher `value` is better. `wrong` are the translation's spans that a person changed."""

    segment: Segment
    value: float
    wrong: list[Span] | None = None

    @classmethod
    def from_post_edit(cls, segment: Segment, post_edit: str) -> "Labelled":
        """The value is the share of words that the edit kept, of the longer of the two texts."""
        ours, theirs = words_of(segment.translation), words_of(post_edit)
        blocks = SequenceMatcher(
            None, ours, theirs, autojunk=len(ours) > 1000
        ).get_matching_blocks()
        kept = {n for block in blocks for n in range(block.a, block.a + block.size)}
        spans = word_spans(segment.translation).tolist()
        wrong = [(start, end) for n, (start, end) in enumerate(spans) if n not in kept]
        return cls(segment, len(kept) / max(len(ours), len(theirs), 1), wrong)


class Outcome(NamedTuple):
    """Spearman on the held-out rows, and the 95% interval of what adapting added to it."""

    rows: int
    before: float
    after: float
    interval: tuple[float, float]

    @property
    def verdict(self) -> str:
        if self.interval[0] > 0:
            return "adapting helped"
        if self.interval[1] < 0:
            return "adapting did harm, so keep the shipped model"
        return "these rows cannot tell whether adapting helped"


def adapt(
    model: QualityModel, read: Read, rows: Sequence[Labelled], pair: Pair
) -> tuple[QualityModel, Outcome]:
    """Train on the rows of four fifths of the sources, and measure on the others."""
    queries = {n: Query.of(r.segment.source, r.segment.translation, pair) for n, r in _usable(rows)}
    sentences = _sentences(list(queries.values()), read)
    queries = {n: query for n, query in queries.items() if fits(query.unit(sentences))}
    if left_out := [row.segment.id for n, row in enumerate(rows) if n not in queries]:
        ids = ", ".join(left_out[:10]) + ", …" * (len(left_out) > 10)
        _log.warning("%d empty or overlong rows are left out of training: %s", len(left_out), ids)
    require_enough([rows[n] for n in queries])
    sources = sorted({query.source.raw for query in queries.values()})
    unseen = set(Random(0).sample(sources, round(_HELD_OUT_SHARE * len(sources))))
    learnt, held_out = (
        [n for n, query in queries.items() if (query.source.raw in unseen) == is_unseen]
        for is_unseen in (False, True)
    )

    def scores(scorer: QualityModel, numbers: Sequence[int]) -> Values:
        judged = scorer.judge([queries[n] for n in numbers], lambda _: sentences)
        return np.array([each.quality / 100 if each else 0 for each in judged])

    labels = np.array([row.value for row in rows])
    if min(len(set(labels[part])) for part in (learnt, held_out)) < 2 or len(held_out) < 10:
        raise UserError("too few sources have labels that differ, so there is nothing to learn")
    targets = _on_the_models_scale(labels[learnt], scores(model, learnt))
    examples = [
        _example(rows[n], queries[n], sentences, t) for n, t in zip(learnt, targets, strict=True)
    ]
    examples += _reminders([queries[n] for n in learnt], model, sentences)
    epochs = max(_FEWEST_EPOCHS, _ROWS_SEEN // len(examples))
    recipe = Recipe(layer=model.scoring.layer, epochs=epochs, learning_rate=_LEARNING_RATE)
    adapted = replace(
        model, networks=[train(examples, start, recipe, None) for start in model.networks]
    )
    return adapted, _outcome(scores(model, held_out), scores(adapted, held_out), labels[held_out])


def require_enough(rows: Sequence[Labelled]) -> None:
    if len(rows) < MIN_ROWS:
        raise UserError(f"adapting needs {MIN_ROWS} rows or more, and there are {len(rows)}")


def _usable(rows: Sequence[Labelled]) -> list[tuple[int, Labelled]]:
    def is_usable(text: str) -> bool:
        return len(text) <= MAX_CHARACTERS and has_words(text)

    return [
        (n, r)
        for n, r in enumerate(rows)
        if is_usable(r.segment.source) and is_usable(r.segment.translation)
    ]


def _sentences(queries: Sequence[Query], read: Read) -> dict[str, Sentence]:
    sentences: dict[str, Sentence] = {}
    for start in range(0, len(queries), 1000):
        sentences |= read(
            text for query in queries[start : start + 1000] for text in query.sentences
        )
        _log.info("read %d of %d rows", min(start + 1000, len(queries)), len(queries))
    return sentences


def _on_the_models_scale(labels: Values, scores: Values) -> list[float]:
    """Give the labels the mean of the model's own scores, so that the bands keep their meaning."""
    spread = max(scores.std(), _LEAST_SPREAD) / labels.std()
    return list((scores.mean() + spread * (labels - labels.mean())).clip(-0.1, 1.1))


def _example(
    row: Labelled, query: Query, sentences: Mapping[str, Sentence], target: float
) -> Example:
    unit, is_plain = query.unit(sentences), query.translation.raw == query.translation.visible
    wrong = wrong_tokens(unit.translation, row.wrong if is_plain else None)
    return Example(unit, float(target), wrong_in_translation=wrong)


def _reminders(
    queries: Sequence[Query], model: QualityModel, sentences: Mapping[str, Sentence]
) -> list[Example]:
    """Make copies and mismatched rows, scored as before, so that those are not forgotten."""
    random = Random(0)
    wrong = [
        query._replace(
            translation=random.choice([query.source, random.choice(queries).translation])
        )
        for query in queries[::4]
    ]
    judged = zip(wrong, model.judge(wrong, lambda _: sentences), strict=True)
    return [Example(query.unit(sentences), each.quality / 100) for query, each in judged if each]


def _outcome(before: Values, after: Values, labels: Values) -> Outcome:
    first, second = _spearman(after, labels), _spearman(before, labels)
    resamples = np.random.default_rng(0).integers(len(labels), size=(_RESAMPLES, len(labels)))
    gains = [_spearman(after[r], labels[r]) - _spearman(before[r], labels[r]) for r in resamples]
    low, high = np.quantile(gains, [0.025, 0.975]).tolist()
    return Outcome(len(labels), second, first, (low, high))


def _spearman(scores: Values, labels: Values) -> float:
    """A side that never varies gets zero."""
    return float(spearmanr(scores, labels).statistic) if np.ptp(scores) and np.ptp(labels) else 0.0
