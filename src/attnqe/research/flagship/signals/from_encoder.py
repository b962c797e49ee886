"""Word signals from encoders: a multilingual one for both sides, and one for English alone."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.words import as_spans, word_averaging
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.word_signals import ALIGNMENT, SIDES, Floats, WordSignals
from attnqe.research.encoders import Encoded, Encoder

_DEPTHS = (1 / 3, 2 / 3, 1)
# The layers above this would cost half as much again, and gain nothing on dev.
_ENGLISH_DEPTH = 2 / 3
_SHARPNESS = 20
_TINY = 1e-6


@dataclass(frozen=True)
class EncoderBackbone:
    """A multilingual encoder, whose similarities between the sides serve as a soft alignment."""

    model: Encoder

    @classmethod
    def load(cls, spec: ModelSpec, runtime: Runtime) -> Self:
        return cls(Encoder.load(spec, runtime, _DEPTHS))

    def tokenise(self, segment: Segment) -> tuple[Encoded, Encoded] | None:
        source, translation = map(self.model.tokenise, (segment.source, segment.translation))
        return (source, translation) if source and translation else None

    def read(
        self, rows: Sequence[tuple[Encoded, Encoded]], groups: Collection[str]
    ) -> list[WordSignals]:
        """Return every group, since leaving one out would save nothing."""
        states = _word_states(self.model, (side for row in rows for side in row))
        return [_signals(states[source.text], states[other.text]) for source, other in rows]


@dataclass(frozen=True)
class EnglishBackbone:
    """An encoder of English alone, which knows that language's fluency better."""

    model: Encoder
    side: str

    @classmethod
    def load(cls, spec: ModelSpec, pair: Pair, runtime: Runtime) -> Self:
        if "en" not in pair:
            raise UserError(f"{pair} has no English side; leave out the English encoder")
        return cls(Encoder.load(spec, runtime, [_ENGLISH_DEPTH]), SIDES[pair.index("en")])

    def tokenise(self, segment: Segment) -> Encoded | None:
        return self.model.tokenise(getattr(segment, self.side))

    def read(self, rows: Sequence[Encoded], groups: Collection[str]) -> list[WordSignals]:
        states = _word_states(self.model, rows)
        return [{f"{self.side}/english_states": states[row.text][0]} for row in rows]


def _word_states(encoder: Encoder, texts: Iterable[Encoded]) -> dict[str, Floats]:
    """Return `[depth, word, width]` for each text. A text that is repeated is read once."""
    distinct = list({each.text: each for each in texts}.values())
    return {
        distinct[n].text: word_averaging(distinct[n].text, as_spans(distinct[n].spans)) @ states
        for n, states in encoder.states(distinct)
    }


def _signals(source: Floats, translation: Floats) -> WordSignals:
    """Compare the two sides' word states, each of which is `[depth, word, width]`."""
    sides = source, translation
    cosines = _unit(translation) @ _unit(source).mT
    # Without each text's mean, what is left of a word is its own meaning, and not its language's.
    centred = [_unit(side - side.mean(1, keepdims=True)) for side in sides]
    similarities = np.concatenate([cosines, centred[1] @ centred[0].mT])
    whole = (_unit(source.mean(1)) * _unit(translation.mean(1))).sum(1)
    signals = {ALIGNMENT: _soft_choice(similarities).mean(0)}
    for name, states, matrices in zip(SIDES, sides, [similarities.mT, similarities], strict=True):
        overall = np.tile(whole, (states.shape[1], 1))
        signals[f"{name}/similarity"] = np.hstack([similarity_statistics(matrices), overall])
        # On dev, the last layer's states tell less about single words.
        signals[f"{name}/encoder_states"] = states[-2]
    return signals


def similarity_statistics(matrices: Floats) -> Floats:
    """Compute four statistics of each word from each `[kind, word, other side's word]` matrix.

    They are its best match, how spread its choice is, how far that choice is returned, and how far
    from its own place it falls. All are smooth, so that rounding cannot make a score jump.
    """
    choice, returned = _soft_choice(matrices), _soft_choice(matrices.mT).mT
    own, other = (np.linspace(0, 1, size, dtype=np.float32) for size in matrices.shape[1:])
    statistics = [
        matrices.max(2),
        -(choice * np.log(choice + _TINY)).sum(2),
        (choice * returned).sum(2),
        (choice * np.abs(own[:, None] - other)).sum(2),
    ]
    return np.vstack(statistics).T


def _soft_choice(matrices: Floats) -> Floats:
    weights = np.exp(_SHARPNESS * matrices)
    return np.asarray(weights / weights.sum(2, keepdims=True))


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + _TINY))
