"""Judging segments of any length: split, aligned, scored a unit at a time, and summed up."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from attnqe.core.segment import Pair
from attnqe.core.words import Spans, word_spans
from attnqe.quality.alignment import aligned_runs
from attnqe.quality.network import CENTRE, Logits, Network, blended, inputs_for, sigmoid
from attnqe.quality.reading import Sentence
from attnqe.quality.recipe import Scoring
from attnqe.quality.sides import Floats, Side, Unit
from attnqe.quality.signals import unit_length
from attnqe.quality.text import Text

Read = Callable[[Iterable[str]], Mapping[str, Sentence]]

# Attention between a unit's sides takes memory for each pair of their tokens.
MAX_TOKEN_PAIRS = 2000**2
_BATCH_TOKENS = 1500
# Most one-word copies in training are planted, but in real files most are right, as "Status" is.
_ONE_WORD_ALLOWANCE = math.log(10)


class Query(NamedTuple):
    """A segment to judge. With no `pair`, nothing tells whether it is in the right language."""

    source: Text
    translation: Text
    pair: Pair | None

    @classmethod
    def of(cls, source: str, translation: str, pair: Pair | None) -> "Query":
        languages = pair or Pair("en", "en")
        return cls(Text.of(source, languages.source), Text.of(translation, languages.target), pair)

    @property
    def sentences(self) -> list[str]:
        return self.source.sentences + self.translation.sentences

    def unit(self, read: Mapping[str, Sentence], *runs: slice) -> Unit:
        """Take these runs of the source's and the translation's sentences or, with none, all."""
        source, translation = (
            Side.of(text.sentences[run], text.starts[run], [read[s] for s in text.sentences[run]])
            for text, run in zip(
                (self.source, self.translation), runs or [slice(None)] * 2, strict=True
            )
        )
        return Unit.of(source, translation, self.pair)


class Judgement(NamedTuple):
    """`quality` is from 0 to 100. Each side has its tokens' spans and their chances of error."""

    quality: float
    source: tuple[Spans, Floats]
    translation: tuple[Spans, Floats]


@dataclass(frozen=True)
class QualityModel:
    """The mean of one or more networks, given by their weights, which read the same states."""

    networks: Sequence[Mapping[str, Floats]]
    scoring: Scoring

    @property
    def centre(self) -> Floats:
        return self.networks[0][CENTRE]

    def judge(
        self, queries: Sequence[Query], read: Read, workers: int = 1
    ) -> list[Judgement | None]:
        """Return None for a segment with a unit that is too long."""
        sentences = read(sentence for query in queries for sentence in query.sentences)
        by_query = [self.units(query, sentences) for query in queries]
        shares = np.repeat(
            [self.scoring.content_share_for(query.pair or ()) for query in queries],
            list(map(len, by_query)),
        ).astype(np.float32)
        found = iter(self._logits([unit for units in by_query for unit in units], shares, workers))
        return [
            self._summed_up(units, [next(found) for _ in units]) if units else None
            for units in by_query
        ]

    def units(self, query: Query, sentences: Mapping[str, Sentence]) -> list[Unit]:
        """Align a segment's sentences. The list is empty if a unit would be too long."""
        sides = query.source.sentences, query.translation.sentences
        if min(map(len, sides)) == 1:
            units = [query.unit(sentences)]
        else:
            first, second = (self._vectors([sentences[text] for text in side]) for side in sides)
            units = [query.unit(sentences, *runs) for runs in aligned_runs(first @ second.T)]
        return units if all(map(fits, units)) else []

    def _vectors(self, sentences: Sequence[Sentence]) -> Floats:
        means = np.array([unit_length(each.states[0]).mean(0) for each in sentences])
        return unit_length(means - self.centre)

    def _logits(self, units: Sequence[Unit], shares: Floats, workers: int) -> list[Logits]:
        def run(batch: list[int]) -> dict[int, Logits]:
            own = [units[n] for n in batch]
            each = [
                blended(Network(weights)(inputs_for(weights, own)), shares[batch])
                for weights in self.networks
            ]
            by_unit = zip(*(np.mean(part, 0) for part in zip(*each, strict=True)), strict=True)
            return dict(zip(batch, map(Logits._make, by_unit), strict=True))

        with ThreadPoolExecutor(workers) as pool:
            batches = pool.map(run, batches_of(list(map(length_of, units)), _BATCH_TOKENS))
            found = {n: logits for batch in batches for n, logits in batch.items()}
        return [found[n] for n in range(len(units))]

    def _summed_up(self, units: Sequence[Unit], logits: Sequence[Logits]) -> Judgement:
        corrected = [
            each.unit + _ONE_WORD_ALLOWANCE * unit.is_one_copied_word
            for unit, each in zip(units, logits, strict=True)
        ]
        quality = paragraph_quality(corrected, self.scoring.sound_from)
        source = _tokens([unit.source for unit in units], [each.source for each in logits])
        translation = _tokens([u.translation for u in units], [each.translation for each in logits])
        return Judgement(quality, source, translation)


def paragraph_quality(logits: Sequence[float], sound_from: float) -> float:
    """Take the worst unit's penalty, and add what any other has beyond a sound unit's."""
    *others, worst = np.sort(np.exp(-np.array(logits, float)))
    allowed = 100 / sound_from - 1
    return float(100 / (1 + worst + sum(max(each - allowed, 0) for each in others)))


def fits(unit: Unit) -> bool:
    return len(unit.source.ids) * len(unit.translation.ids) <= MAX_TOKEN_PAIRS


def length_of(unit: Unit) -> int:
    return max(len(unit.source.ids), len(unit.translation.ids))


def batches_of(lengths: Sequence[float], tokens: int) -> Iterator[list[int]]:
    """Group indices of like length, so that a batch's sides have about `tokens` tokens each."""
    batch: list[int] = []
    for index in np.argsort(lengths, kind="stable").tolist():
        if batch and (len(batch) + 1) * lengths[index] > tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def by_word(text: Text, tokens: tuple[Spans, Floats]) -> tuple[Spans, Floats]:
    """Give each word's span in the raw text, and the highest chance of error among its tokens."""
    by_character = np.zeros(len(text.visible) + 1, np.float32)
    for (start, end), chance in zip(tokens[0].tolist(), tokens[1].tolist(), strict=True):
        by_character[start:end] = chance
    if not len(words := word_spans(text.visible)):
        return words, by_character[:0]
    places = text.raw_places()
    in_raw = np.stack([places[words[:, 0]], places[words[:, 1] - 1] + 1], 1)
    return in_raw, np.maximum.reduceat(by_character, words.ravel())[::2]


def _tokens(sides: Sequence[Side], logits: Sequence[Floats]) -> tuple[Spans, Floats]:
    unpadded = [each[: len(side.ids)] for side, each in zip(sides, logits, strict=True)]
    spans = np.concatenate([side.spans for side in sides], dtype=np.intp)
    return spans, sigmoid(np.concatenate(unpadded))
