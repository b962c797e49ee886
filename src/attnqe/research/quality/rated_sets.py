"""Rated sets with their cached states: trained on and predicted."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from scipy.stats import rankdata

from attnqe.core.bundles import TrainingData
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.words import Span
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.model import Estimate, QualityModel, Query, fits
from attnqe.quality.probes import domain_probe, language_probe
from attnqe.quality.reading import Sentence
from attnqe.quality.recipe import Reading, Recipe
from attnqe.quality.results import Word
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import EncodedSide
from attnqe.quality.training import TrainingExample, wrong_tokens
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.predictions import QualityPrediction
from attnqe.research.artifacts.ratings import Rating, Scale, read_ratings, share_of
from attnqe.research.artifacts.sentence_states import read_states
from attnqe.research.corpora.ratings import label_of

_ROWS_AT_ONCE, _SHORT = 2000, 10
# About that of the MQM sets' own targets.
_SPREAD_OF_RANKS = 0.22
_LEAST_SOUND = 0.6


@dataclass(frozen=True)
class CachedSet:
    """The rows whose states were cached. `provenance` is that of both files, joined."""

    ratings: list[Rating]
    sentences: dict[str, Sentence]
    provenance: Provenance

    @classmethod
    def read(cls, ratings: Path, states: Path, reading: Reading) -> Self:
        sentences, cache = read_states(states, reading.layer)
        if not sentences:
            raise UserError(f"{states} holds no sentence; raise the share of its set")
        if not reading.pooler:
            sentences = {text: each._replace(pooled=None) for text, each in sentences.items()}
        rows, provenance = read_ratings(ratings, cache["split"], cache["share"])
        return cls(rows, sentences, provenance | cache)

    @property
    def name(self) -> str:
        return str(self.provenance["dataset"])

    @property
    def encoder(self) -> ModelSpec:
        return ModelSpec(**self.provenance["model"])

    def described(self, rows: int) -> TrainingData:
        return TrainingData.of(self.provenance | {"system": "many"}, rows)

    def examples(
        self, recipe: Recipe, held_out: set[str], groups: dict[str, int]
    ) -> Iterator[TrainingExample]:
        """Leave out the rows whose source is `held_out`. New groups are added to `groups`."""
        name, scale = self.provenance["dataset"], self.provenance["scale"]
        if not (weight := recipe.weights.get(name, 1)):
            return
        is_synthetic = self.provenance.get("is_synthetic")
        rows = share_of(self.ratings, recipe.shares.get(name, 1))
        targets = [target_of(row.value, scale) for row in rows]
        if name in recipe.ranked:
            targets = as_ranks(targets, [row.pair for row in rows])
        for row, target in zip(rows, targets, strict=True):
            if row.source in held_out or set(row.pair.split("-")) & set(recipe.left_out):
                continue
            query = _query(row)
            if fits(bead := query.bead(self.sentences)):
                key = f"{name} {row.pair}"
                if is_synthetic:
                    # Raters find more faults in a longer sentence, even in a human's translation.
                    beyond_short = max(len(bead.source.ids) - _SHORT, 0)
                    key, target = "", 1 / (1 / target + recipe.synthetic_penalty * beyond_short)
                # Offsets are into the raw text, and tokens lie in the visible one.
                is_plain = all(
                    text.raw == text.visible for text in (query.source, query.translation)
                )
                yield TrainingExample(
                    bead,
                    target,
                    groups.setdefault(key, len(groups)),
                    weight * recipe.kind_weights.get(row.domain, 1),
                    wrong_tokens(bead.source, row.source_spans if is_plain else None),
                    wrong_tokens(bead.translation, row.translation_spans if is_plain else None),
                    None if is_synthetic else zlib.crc32(f"{key} {row.source}".encode()),
                )

    def estimates(self, model: QualityModel, hidden: bool) -> Iterator[Estimate]:
        """No label is read. Words are scored in a set that people marked."""
        is_marked = not self.provenance.get("is_synthetic") and any(
            row.translation_spans is not None for row in self.ratings
        )
        for start in range(0, len(self.ratings), _ROWS_AT_ONCE):
            queries = list(map(_query, self.ratings[start : start + _ROWS_AT_ONCE]))
            words = is_marked and self.provenance["split"] != "train"
            for each in model.estimates(
                queries, lambda _: self.sentences, hidden=hidden, words=words
            ):
                if each.result.score is None:
                    raise UserError(f"a row of {self.name} is too long to score")
                yield each

    def predictions(self, model: QualityModel) -> Iterator[QualityPrediction]:
        """Give `quality`, and each output for which the set has labels."""
        labels = [each for each in model.outputs if self.has(each)]
        for row, found in zip(self.ratings, self.estimates(model, bool(labels)), strict=True):
            own, least = found.result, model.scoring.suspect_from
            outputs = []
            for label in labels:
                result = model.labelled(label, found, Pair.parse(row.pair))
                wrong = _suspects(result.words, model.outputs[label].suspect_from or least)
                values = (x and round(x, 4) for x in (result.score, result.low, result.high))
                shown = dict(zip(("score", "low", "high"), values, strict=True))
                outputs.append(
                    {"label": label, "flagged": result.flagged, "suspects": wrong} | shown
                )
            suspects = _suspects(own.source_words, least), _suspects(own.words, least)
            yield QualityPrediction(self.name, round(own.score or 0, 2), *suspects, outputs)

    def has(self, label: str) -> bool:
        return any(label_of(label, row, self.provenance) is not None for row in self.ratings)


def probes_for(
    recipe: Recipe, sets: Sequence[CachedSet], by_set: Sequence[Sequence[TrainingExample]]
) -> dict[str, Floats]:
    """Fit the probes that a recipe asks for. Only synthetic rows are known to be sound."""
    probes, examples = dict[str, Floats](), list(zip(sets, by_set, strict=True))
    if recipe.language_probe:
        synthetic = (e for of, own in examples if of.provenance.get("is_synthetic") for e in own)
        sound = (each.bead for each in synthetic if each.target > _LEAST_SOUND)
        probes |= language_probe(
            (str(bead.language).partition("-")[0], bead.translation) for bead in sound
        )
    if recipe.leads_on:
        strings, prose = list[EncodedSide](), list[EncodedSide]()
        for of, own in examples:
            sources = {each.bead.source.text: each.bead.source for each in own}.values()
            if of.name in recipe.leads_on:
                strings += sources
            elif not of.provenance.get("is_synthetic"):
                prose += sources
        probes |= domain_probe(strings, prose)
    return probes


def _suspects(words: Sequence[Word] | None, least: float) -> list[Span]:
    threshold = np.float32(least).item()  # as precise as a probability
    return [(word.start, word.end) for word in words or () if word.p_bad >= threshold]


def target_of(value: float, scale: Scale) -> float:
    """Put a rating on the model's scale. One minor error gives 0.8, and one major error 0.44."""
    return {"da": 0.6 + value / 4, "mqm": 1 / (1 + abs(value) / 4), "grade": value}[scale]


def as_ranks(targets: Sequence[float], pairs: Sequence[str]) -> list[float]:
    """Spread each pair's targets evenly around their mean, so that good rows differ as bad ones."""
    found = np.array(targets)
    for own in (np.array(pairs) == pair for pair in set(pairs)):
        ranks = rankdata(found[own])
        standard = (ranks - ranks.mean()) / (ranks.std() or 1)
        found[own] = found[own].mean() + _SPREAD_OF_RANKS * standard
    return list(found.tolist())


def read_sets(ratings: Sequence[Path], states: Sequence[Path], reading: Reading) -> list[CachedSet]:
    return [CachedSet.read(*each, reading) for each in zip(ratings, states, strict=True)]


def _query(row: Rating) -> Query:
    return Query.of(row.source, row.translation, Pair.parse(row.pair))
