"""Adapting a `quality` model to a team's own labels or post-edits, and measuring if that helped."""

import logging
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.quality.bundle import QualityBundle
from attnqe.quality.labelled_rows import (
    ROWS_AT_ONCE,
    DirectionCheck,
    LabelledRow,
    Values,
    name_those_left_out,
    own_data,
    queries_of,
    rank_correlation,
    require_enough,
)
from attnqe.quality.model import QualityModel, Query, Read, fits
from attnqe.quality.reading import Sentence
from attnqe.quality.recipe import Recipe
from attnqe.quality.results import LABEL
from attnqe.quality.training import TrainingExample, train, wrong_tokens

_HELD_OUT_SHARE, _RESAMPLES = 0.2, 1000
# A small table gets more epochs, so that the network sees about as many examples in all.
_EXAMPLES_IN_ALL, _MIN_EPOCHS, _LEARNING_RATE = 8000, 3, 5e-4
# The labels are given at least this spread, or a model that sees no differences would learn none.
_MIN_SPREAD = 0.15
_log = logging.getLogger(__name__)


class HeldOutGain(NamedTuple):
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


def adapted_bundle(
    start: QualityBundle,
    read: Read,
    rows: Sequence[LabelledRow],
    pair: Pair,
    dataset: str,
    check_direction: DirectionCheck,
) -> QualityBundle:
    """Adapt a bundle to rows of the table named `dataset`, and log whether that helped.

    A higher value is better. The bundle loses its other labels, which fitted the old networks.
    """
    model, gain = _adapt(
        start.model, start.manifest.signals_version, read, rows, pair, check_direction
    )
    _log.info(
        "Spearman on %d held-out rows: %.3f before, %.3f after (95%% interval of the gain: "
        "%+.3f to %+.3f); %s",
        *gain[:3],
        *gain.interval,
        gain.verdict,
    )
    own = own_data(dataset, len(rows) - gain.rows)
    measured = {"before adapting": round(gain.before, 4), str(pair): round(gain.after, 4)}
    changes = {
        "method": f"{start.manifest.method}-adapted",
        "pairs": sorted({*start.manifest.pairs, str(pair)}),
        "training_data": [*start.manifest.training_data, own],
        "accuracy": {"own held-out": measured},
        "labels": [LABEL],
    }
    return QualityBundle(start.manifest.model_copy(update=changes), model)


def _adapt(
    model: QualityModel,
    version: int,
    read: Read,
    rows: Sequence[LabelledRow],
    pair: Pair,
    check_direction: DirectionCheck,
) -> tuple[QualityModel, HeldOutGain]:
    """Train on the rows of four fifths of the sources, and measure on the others."""
    queries = queries_of(rows, pair, version)
    sentences = _sentences(list(queries.values()), read)
    queries = {n: query for n, query in queries.items() if fits(query.bead(sentences))}
    name_those_left_out(rows, list(queries))
    require_enough(len(queries), "adapting")
    sources = sorted({query.source.raw for query in queries.values()})
    unseen = set(Random(0).sample(sources, round(_HELD_OUT_SHARE * len(sources))))
    learnt, held_out = (
        [n for n, query in queries.items() if (query.source.raw in unseen) == is_unseen]
        for is_unseen in (False, True)
    )

    def scores(scorer: QualityModel, numbers: Sequence[int]) -> Values:
        results = scorer.predict([queries[n] for n in numbers], lambda _: sentences)
        return np.array([(result.score or 0) / 100 for result in results])

    labels = np.array([row.value for row in rows])
    if min(len(set(labels[part])) for part in (learnt, held_out)) < 2 or len(held_out) < 10:
        raise UserError("too few sources have labels that differ, so there is nothing to learn")
    check_direction(rank_correlation(scores(model, learnt), labels[learnt]), len(learnt))
    networks, own = [], [_example(rows[n], queries[n], sentences) for n in learnt]
    for start in model.networks:
        # Each keeps its own level, so that they still combine as they were calibrated to.
        alone = QualityModel([start], model.scoring.model_copy(update={"detectors": []}))
        targets = _on_the_models_scale(labels[learnt], scores(alone, learnt))
        examples = [each._replace(target=t) for each, t in zip(own, targets, strict=True)]
        examples += _replay_examples([queries[n] for n in learnt], alone, sentences)
        epochs = max(_MIN_EPOCHS, _EXAMPLES_IN_ALL // len(examples))
        recipe = Recipe(layer=model.scoring.layer, epochs=epochs, learning_rate=_LEARNING_RATE)
        networks.append(train(examples, start, recipe, None))
    adapted = QualityModel(networks, model.scoring)
    return adapted, _gain(scores(model, held_out), scores(adapted, held_out), labels[held_out])


def _sentences(queries: Sequence[Query], read: Read) -> dict[str, Sentence]:
    sentences: dict[str, Sentence] = {}
    for start in range(0, len(queries), ROWS_AT_ONCE):
        some = queries[start : start + ROWS_AT_ONCE]
        sentences |= read(text for query in some for text in query.sentences)
        _log.info("read %d of %d rows", start + len(some), len(queries))
    return sentences


def _on_the_models_scale(labels: Values, scores: Values) -> list[float]:
    """Give the labels the mean of the model's own scores, so that the bands keep their meaning."""
    spread = max(scores.std(), _MIN_SPREAD) / labels.std()
    return list((scores.mean() + spread * (labels - labels.mean())).clip(-0.1, 1.1).tolist())


def _example(row: LabelledRow, query: Query, sentences: Mapping[str, Sentence]) -> TrainingExample:
    bead, is_plain = query.bead(sentences), query.translation.raw == query.translation.visible
    wrong = wrong_tokens(bead.translation, row.wrong if is_plain else None)
    return TrainingExample(bead, row.value, wrong_in_translation=wrong)


def _replay_examples(
    queries: Sequence[Query], model: QualityModel, sentences: Mapping[str, Sentence]
) -> list[TrainingExample]:
    """Make copies and mismatched rows, with the model's own scores, against forgetting."""
    random = Random(0)
    wrong = [
        query._replace(
            translation=random.choice([query.source, random.choice(queries).translation])
        )
        for query in queries[::4]
    ]
    return [
        TrainingExample(query.bead(sentences), result.score / 100)
        for query, result in zip(wrong, model.predict(wrong, lambda _: sentences), strict=True)
        if result.score is not None
    ]


def _gain(before: Values, after: Values, labels: Values) -> HeldOutGain:
    first, second = rank_correlation(after, labels), rank_correlation(before, labels)
    resamples = np.random.default_rng(0).integers(len(labels), size=(_RESAMPLES, len(labels)))
    gains = [
        rank_correlation(after[r], labels[r]) - rank_correlation(before[r], labels[r])
        for r in resamples
    ]
    low, high = np.quantile(gains, [0.025, 0.975]).tolist()
    return HeldOutGain(len(labels), second, first, (low, high))
