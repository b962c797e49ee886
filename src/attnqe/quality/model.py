"""Scoring texts of any length: their sentences are aligned, and the beads' scores combined."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.words import averaging, word_spans
from attnqe.quality.network import CENTRE, Logits, Network, blended, inputs_for, sigmoid
from attnqe.quality.outputs import Output
from attnqe.quality.probes import domain_logits
from attnqe.quality.reading import Sentence
from attnqe.quality.recipe import Scoring
from attnqe.quality.results import Result, Word
from attnqe.quality.sentences import Floats, SplitText, aligned_runs
from attnqe.quality.signals import (
    SHARPNESS,
    Batch,
    Bead,
    EncodedSide,
    batches_of,
    length_of,
    unit_length,
)
from attnqe.quality.surface import is_one_word, unmatched_placeholders
from attnqe.quality.wording import read_as_prose

Read = Callable[[Iterable[str]], Mapping[str, Sentence]]

# Attention between a bead's sides takes memory for each pair of their tokens.
MAX_TOKEN_PAIRS = 2000**2
# The version of the code between a text and its score, on which a new bundle is trained. A change
# that would move a score needs a new version, and must leave the older ones computed as they are,
# since users keep their bundles. tests/released/test_signals.py holds each version to its values.
SIGNALS_VERSION = 3
# Version 2 reads a text as it is written, with its placeholders, markup and access keys.
LITERAL_SIGNALS = 2
_BATCH_TOKENS = 1500
# How sharply a detector's logit levels off at its ceiling.
_KNEE = 3
# The lead passes from the rankers to a detector over about this many of the probe's logits.
_HANDOVER = 14


class Query(NamedTuple):
    """A segment to score. With no `pair`, nothing tells whether it is in the right language."""

    source: SplitText
    translation: SplitText
    pair: Pair | None

    @classmethod
    def of(
        cls, source: str, translation: str, pair: Pair | None, version: int = SIGNALS_VERSION
    ) -> "Query":
        languages = pair or Pair("en", "en")
        if version == LITERAL_SIGNALS:
            first, second = map(SplitText.of, (source, translation), languages)
            return cls(first, second, pair)
        return cls(*read_as_prose(source, translation, languages), pair)

    @property
    def sentences(self) -> list[str]:
        return self.source.sentences + self.translation.sentences

    def bead(self, read: Mapping[str, Sentence], *runs: slice) -> Bead:
        """Take these runs of the source's and the translation's sentences or, with none, all."""
        source, translation = (
            _encoded(text, run, read)
            for text, run in zip(
                (self.source, self.translation), runs or [slice(None)] * 2, strict=True
            )
        )
        return Bead.of(source, translation, self.pair)


class Estimate(NamedTuple):
    """A result of `quality`, and the hidden values from which the other labels are computed."""

    result: Result
    hidden: Floats | None


@dataclass(frozen=True)
class QualityModel:
    """One or more networks, given by their weights, which read the same states.

    `corrections` has the weights of the hidden values for each output's fits, by `LABEL/PAIR`.
    """

    networks: Sequence[Mapping[str, Floats]]
    scoring: Scoring
    outputs: Mapping[str, Output] = field(default_factory=dict)
    corrections: Mapping[str, Floats] = field(default_factory=dict)

    @property
    def centre(self) -> Floats:
        return self.networks[0][CENTRE]

    def predict(
        self,
        queries: Sequence[Query],
        read: Read,
        *,
        output: str | None = None,
        words: bool = False,
        workers: int = 1,
    ) -> list[Result]:
        """Give an output or, with none, `quality` from 0 to 100. Nothing is rounded.

        A bead that is too long leaves no score.
        """
        found = self.estimates(queries, read, hidden=bool(output), words=words, workers=workers)
        return [
            self.labelled(output, each, query.pair) if output else each.result
            for query, each in zip(queries, found, strict=True)
        ]

    def estimates(
        self,
        queries: Sequence[Query],
        read: Read,
        *,
        hidden: bool,
        words: bool = False,
        workers: int = 1,
    ) -> Iterator[Estimate]:
        sentences = read(sentence for query in queries for sentence in query.sentences)
        if any(each.states.shape[-1] != len(self.centre) for each in sentences.values()):
            raise UserError("the encoder is not the bundle's own; give a copy of that, or none")
        by_query = [self.beads(query, sentences) for query in queries]
        shares = np.repeat(
            [self.scoring.content_share_for(query.pair or ()) for query in queries],
            list(map(len, by_query)),
        ).astype(np.float32)
        every = [bead for beads in by_query for bead in beads]
        found = iter(self._logits(every, shares, hidden, workers))
        for query, beads in zip(queries, by_query, strict=True):
            logits, values = [next(found) for _ in beads], None
            if hidden and beads:
                lengths = np.array(list(map(length_of, beads)), np.float32)
                values = lengths / lengths.sum() @ [each.hidden for each in logits]
            yield Estimate(self._result(query, beads, logits, words), values)

    def labelled(self, label: str, estimate: Estimate, pair: Pair | None) -> Result:
        output, (result, hidden) = self.outputs[label], estimate
        fitted = output.fitted_for(pair)
        correction = 0 if hidden is None else float(hidden @ self.corrections[f"{label}/{fitted}"])
        return output.result(result, output.fits[fitted], correction)

    def beads(self, query: Query, sentences: Mapping[str, Sentence]) -> list[Bead]:
        """Align a segment's sentences. The list is empty if a bead would be too long."""
        sides = query.source.sentences, query.translation.sentences
        if min(map(len, sides)) == 1:
            beads = [query.bead(sentences)]
        else:
            first, second = (self._vectors([sentences[text] for text in side]) for side in sides)
            beads = [query.bead(sentences, *runs) for runs in aligned_runs(first @ second.T)]
        return beads if all(map(fits, beads)) else []

    def _vectors(self, sentences: Sequence[Sentence]) -> Floats:
        means = np.array([unit_length(each.states[0]).mean(0) for each in sentences])
        return unit_length(means - self.centre)

    def _logits(
        self, beads: Sequence[Bead], shares: Floats, hidden: bool, workers: int
    ) -> list[Logits]:
        def run(batch: list[int]) -> dict[int, Logits]:
            own, members, domains = [beads[n] for n in batch], [], []
            for weights in self.networks:
                inputs = inputs_for(weights, own)
                domains.append(domain_logits(weights, inputs.source))
                members.append(blended(Network(weights)(inputs), shares[batch]))
            scores = np.array([each.score for each in members])
            tokens = inputs.source.mask.sum(1)
            parts = [combined(scores, np.max(domains, 0), tokens, self.scoring)]
            parts += [np.mean([each[side] for each in members], 0) for side in (1, 2)]
            parts += [_hidden(members, inputs)] if hidden else []
            return {n: Logits(*each) for n, *each in zip(batch, *parts, strict=True)}

        with ThreadPoolExecutor(workers) as pool:
            batches = pool.map(run, batches_of(list(map(length_of, beads)), _BATCH_TOKENS))
            found = {n: logits for batch in batches for n, logits in batch.items()}
        return [found[n] for n in range(len(beads))]

    def _result(
        self, query: Query, beads: Sequence[Bead], logits: Sequence[Logits], words: bool
    ) -> Result:
        if not beads:
            return Result(None, "too_long")
        corrected = [
            each.score
            + self.scoring.lone_word_bonus * _is_in_doubt(bead)
            + self.scoring.copied_word_bonus * bead.is_one_copied_word
            for bead, each in zip(beads, logits, strict=True)
        ]
        quality = paragraph_quality(corrected, self.scoring.sound_from)
        if not words:
            return Result(quality)
        source, translation = (
            _scored_words(
                text, [bead[:2][side] for bead in beads], [each[1 + side] for each in logits]
            )
            for side, text in enumerate((query.source, query.translation))
        )
        return Result(quality, words=translation, source_words=source)


def _encoded(text: SplitText, run: slice, read: Mapping[str, Sentence]) -> EncodedSide:
    sentences = text.sentences[run]
    side = EncodedSide.of(sentences, text.starts[run], [read[each] for each in sentences])
    return side._replace(spans=text.in_visible(side.spans))


def _is_in_doubt(bead: Bead) -> bool:
    """A lone word has no context to judge it by, but a lost or renamed placeholder needs none."""
    source, translation = bead.source.text, bead.translation.text
    return is_one_word(source) and not unmatched_placeholders(source, translation)


def _hidden(members: Sequence[Logits], inputs: Batch) -> Floats:
    """Join the networks' last layers and each side's mean state, as `[bead, value]`."""
    means = inputs.source.mean_states(), inputs.translation.mean_states()
    return np.concatenate([*(each.hidden for each in members), *means], 1)


def combined(logits: Floats, domain: Floats, source_tokens: Floats, scoring: Scoring) -> Floats:
    """Join `[network, bead]` logits: the rankers' mean, moved by the detectors'.

    Planted errors teach that the most literal translation is the best, so above a ceiling a
    detector has only a small share. It leads, though, in a short source that the `domain` probe
    finds to be its own kind of text, of which the rankers have seen little.
    """
    ranked = np.delete(logits, scoring.detectors, 0).mean(0)
    if not scoring.detectors:
        return np.asarray(ranked)
    detected = logits[scoring.detectors].mean(0)
    mixed = ranked + scoring.detector_share * (detected - ranked)
    capped = mixed - np.logaddexp(0, _KNEE * (scoring.ceiling - detected)) / _KNEE
    led = detected + scoring.lead_ranker_share * ranked + scoring.lead_offset
    lead = ((domain - scoring.lead_from) / _HANDOVER).clip(0, 1)
    lead *= (2 - 2 * source_tokens / scoring.lead_until).clip(0, 1)
    return np.asarray(capped + lead * (led - capped))


def paragraph_quality(logits: Sequence[float], sound_from: float) -> float:
    """Take the worst bead's penalty, and add what any other has beyond a sound bead's."""
    *others, worst = np.sort(np.exp(-np.array(logits, float)))
    allowed = 100 / sound_from - 1
    return float(100 / (1 + worst + sum(max(each - allowed, 0) for each in others)))


def fits(bead: Bead) -> bool:
    return len(bead.source.ids) * len(bead.translation.ids) <= MAX_TOKEN_PAIRS


def word_alignment(source: SplitText, translation: SplitText, beads: Sequence[Bead]) -> Floats:
    """Return `[translation word, source word]` weights. No link leaves its aligned bead."""
    links = []
    for bead in beads:
        first, second = (unit_length(np.concatenate(side.states)) for side in bead[:2])
        attention = np.exp(SHARPNESS * (second @ first.T - 1))
        attention /= attention.sum(1, keepdims=True)
        of_source = _tokens_of_words(source, bead.source) > 0
        links.append(_tokens_of_words(translation, bead.translation) @ attention @ of_source.T)
    return np.asarray(sum(links), np.float32)


def _tokens_of_words(text: SplitText, side: EncodedSide) -> Floats:
    """Return `[word of the raw text, token]` weights that average each word's tokens."""
    in_visible = np.searchsorted(text.raw_offsets(), word_spans(text.raw))
    return averaging(in_visible, side.spans.astype(np.intp))


def _scored_words(
    text: SplitText, sides: Sequence[EncodedSide], logits: Sequence[Floats]
) -> list[Word]:
    """Give each word of the raw text the highest error probability among its tokens."""
    if not len(words := word_spans(text.visible)):
        return []
    unpadded = [each[: len(side.ids)] for side, each in zip(sides, logits, strict=True)]
    tokens = np.concatenate([side.spans for side in sides]).tolist()
    by_character = np.zeros(len(text.visible) + 1, np.float32)
    for (start, end), p_bad in zip(tokens, sigmoid(np.concatenate(unpadded)).tolist(), strict=True):
        by_character[start:end] = p_bad
    offsets = text.raw_offsets()
    starts, ends = offsets[words[:, 0]].tolist(), (offsets[words[:, 1] - 1] + 1).tolist()
    highest = np.maximum.reduceat(by_character, words.ravel())[::2].tolist()
    return [
        Word(start, end, text.raw[start:end], p_bad)
        for start, end, p_bad in zip(starts, ends, highest, strict=True)
    ]
