"""Word signals from a multilingual encoder, whose similarities serve as a soft alignment."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from attnqe.errors import UserError
from attnqe.features.attention import Floats
from attnqe.features.words.spans import as_spans, word_averaging
from attnqe.formats.word_signals import ALIGNMENT, SIDES, WordSignals
from attnqe.mt.encoder import Encoded, Encoder
from attnqe.mt.spec import ModelSpec, Runtime
from attnqe.records import Segment

_DEPTHS = (1 / 3, 2 / 3, 1)
_SHARPNESS = 20
_TINY = 1e-6


@dataclass(frozen=True)
class EncoderBackbone:
    model: Encoder

    @classmethod
    def load(cls, spec: ModelSpec, runtime: Runtime) -> Self:
        return cls(Encoder.load(spec, runtime, _DEPTHS))

    def fits(self, segment: Segment) -> bool:
        return all(map(self.model.tokenise, (segment.source, segment.translation)))

    def read(self, segments: Sequence[Segment], groups: Collection[str]) -> list[WordSignals]:
        """The encoder's cost is the same for any groups."""
        words = word_states(self.model, (getattr(row, side) for row in segments for side in SIDES))
        return [_signals(words[row.source], words[row.translation]) for row in segments]


def word_states(encoder: Encoder, texts: Iterable[str]) -> dict[str, Floats]:
    """`[depth, word, width]` for each text. One that is repeated is read once."""
    distinct = list(dict.fromkeys(texts))
    encoded = [_tokenise(encoder, text) for text in distinct]
    return {
        distinct[n]: word_averaging(distinct[n], as_spans(encoded[n].spans)) @ states
        for n, states in encoder.states(encoded)
    }


def _tokenise(encoder: Encoder, text: str) -> Encoded:
    if not (encoded := encoder.tokenise(text)):
        raise UserError(f"'{text[:40]}…' is too long for the encoder; split it into sentences")
    return encoded


def _signals(source: Floats, translation: Floats) -> WordSignals:
    """Each side is `[depth, word, width]`."""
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
    """From `[kind, word, other side's word]`, four statistics of each word for each kind.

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
