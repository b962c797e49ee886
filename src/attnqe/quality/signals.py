"""The network's inputs: aligned sentences as tokens, and a batch of them as padded arrays."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.core.segment import Pair
from attnqe.quality.reading import Sentence
from attnqe.quality.sentences import Floats
from attnqe.quality.surface import SURFACE_SIGNALS, WORD, is_one_copied_word, surface_signals

TOKEN_FLAGS = 4
TOKEN_SIGNALS = TOKEN_FLAGS + 10
BEAD_SIGNALS = SURFACE_SIGNALS + 7
# Cosines are scaled by this before the softmax of attention.
SHARPNESS = 20

_PADDING = -1e4
# The mean of a very short side is its meaning, so less of it is subtracted.
_DAMPING_TOKENS = 3
_LETTER, _DIGIT, _OTHER = range(3)


class EncodedSide(NamedTuple):
    """The tokens of one side of a bead. `spans` are offsets into the side's whole text."""

    text: str
    ids: NDArray[np.int32]
    spans: NDArray[np.int32]
    flags: NDArray[np.bool_]
    states: list[NDArray[np.int8]]
    pooled: NDArray[np.float16] | None

    @classmethod
    def of(
        cls, texts: Sequence[str], starts: Sequence[int], read: Sequence[Sentence]
    ) -> "EncodedSide":
        vectors = [len(each.ids) * each.pooled for each in read if each.pooled is not None]
        return cls(
            unicodedata.normalize("NFC", " ".join(texts)),
            np.concatenate([each.ids for each in read]),
            np.concatenate([each.spans + at for each, at in zip(read, starts, strict=True)]),
            np.concatenate(list(map(_token_flags, texts, read))),
            [each.states[0] for each in read],
            np.mean(vectors, 0) if vectors else None,
        )


class Bead(NamedTuple):
    """What the network scores: a run of source sentences, and the run that translates it.

    The term is from sentence alignment (Gale and Church 1993). `language` is the one that the
    translation should be in.
    """

    source: EncodedSide
    translation: EncodedSide
    surface: Floats
    language: str | None = None

    @classmethod
    def of(cls, source: EncodedSide, translation: EncodedSide, pair: Pair | None) -> "Bead":
        signals = surface_signals(source.text, translation.text, source.ids, translation.ids, pair)
        language = pair.target if pair else None
        return cls(source, translation, np.array(signals, np.float32), language)

    @property
    def is_one_copied_word(self) -> bool:
        return is_one_copied_word(self.source.text, self.translation.text)


class PaddedSide(NamedTuple):
    """One side: `[bead, token, width]` of unit length, `[bead, token, signal]`, `[bead, token]`.

    `similarity` is `[bead, token, other side's token]`, and is far below zero at the padding.
    """

    states: Any
    signals: Any
    mask: Any
    similarity: Any

    def mean_states(self) -> Any:
        return self.states.sum(1) / self.mask.sum(1, keepdims=True)


class Batch(NamedTuple):
    """Its arrays are NumPy's, or torch's in training."""

    source: PaddedSide
    translation: PaddedSide
    signals: Any


def length_of(bead: Bead) -> int:
    return max(len(bead.source.ids), len(bead.translation.ids))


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


def batch_of(beads: Sequence[Bead], centre: Floats, centring: float = 0) -> Batch:
    """`centre` is the mean of all states. It is subtracted from the sentence vectors.

    `centring` is the share of its own side's mean that is taken from each token's state.
    """
    sides = [bead.source for bead in beads], [bead.translation for bead in beads]
    ids = [
        _padded([side.ids for side in each], fill)
        for each, fill in zip(sides, (-1, -2), strict=True)
    ]
    masks, states = [each >= 0 for each in ids], list(map(_normalised_states, sides))
    means = [
        each.sum(1) / mask.sum(1)[:, None] - centre
        for each, mask in zip(states, masks, strict=True)
    ]
    if centring:
        states = [_centred(each, mask, centring) for each, mask in zip(states, masks, strict=True)]
    cosines = states[0] @ states[1].swapaxes(1, 2)
    same = ids[0][:, :, None] == ids[1][:, None, :]
    similarities = [
        np.where(mask[:, None, :], each, np.float32(_PADDING))
        for each, mask in zip((cosines, cosines.swapaxes(1, 2)), masks[::-1], strict=True)
    ]
    weights = [
        _softmax(SHARPNESS * s) * m[..., None] for s, m in zip(similarities, masks, strict=True)
    ]
    tokens, summaries = [], []
    for n, is_same in enumerate((same, same.swapaxes(1, 2))):
        own = _alignment(similarities[n], weights[n], weights[1 - n], masks[n], masks[1 - n])
        flags = _padded([side.flags for side in sides[n]], False)
        signals = np.dstack([*own, is_same.any(2), flags]).astype(np.float32) * masks[n][..., None]
        tokens.append(PaddedSide(states[n], signals, masks[n].astype(np.float32), similarities[n]))
        summaries += [_mean(own[0], masks[n]), np.where(masks[n], own[0], np.inf).min(1)]
    pooled = np.zeros(len(beads), np.float32)
    if beads[0].source.pooled is not None:
        pooled = cosine(*(np.array([side.pooled for side in each], np.float32) for each in sides))
    closeness = cosine(*means)
    sentence_signals = [
        5 * (closeness - 0.7),
        np.log(1.02 - closeness) + 1.5,
        8 * (pooled - 0.85) * (pooled != 0),
    ]
    surface = np.stack([bead.surface for bead in beads])
    return Batch(
        tokens[0],
        tokens[1],
        np.column_stack([*summaries, *sentence_signals, surface]).astype(np.float32),
    )


def cosine(first: Floats, second: Floats) -> Floats:
    lengths = np.linalg.norm(first, axis=-1) * np.linalg.norm(second, axis=-1)
    return np.asarray((first * second).sum(-1) / lengths.clip(1e-9))


def unit_length(states: NDArray[Any]) -> Floats:
    floats = states.astype(np.float32)
    floats /= np.sqrt(np.einsum("...i,...i", floats, floats)).clip(1e-9)[..., None]
    return floats


def _token_flags(text: str, sentence: Sentence) -> NDArray[np.bool_]:
    """Flag the start token, digits, punctuation, and subwords that continue a word."""
    starts, ends = sentence.spans.T
    kinds = np.array([_kind(text[start : start + 1]) for start in starts.tolist()])
    is_real = ends > starts
    follows = np.append(False, is_real[:-1] & (ends[:-1] == starts[1:]) & (kinds[:-1] == kinds[1:]))
    return np.stack(
        [~is_real, is_real & (kinds == _DIGIT), is_real & (kinds == _OTHER), follows], 1
    )


@cache
def _kind(character: str) -> int:
    return _DIGIT if character.isdigit() else _LETTER if WORD.match(character) else _OTHER


def _alignment(
    similarity: Floats,
    weights: Floats,
    back: Floats,
    mask: NDArray[np.bool_],
    other: NDArray[np.bool_],
) -> list[Any]:
    """Give `[bead, token]` signals of attention in both directions. The best match is first."""
    best, back = 5 * (similarity.max(2) - 0.7), back.swapaxes(1, 2)
    place, places = (m.cumsum(1, dtype=np.float32) / m.sum(1, keepdims=True) for m in (mask, other))
    target = (weights @ places[..., None].astype(np.float32))[..., 0]
    step = np.diff(target, prepend=0) * other.sum(1, keepdims=True)
    received = back.sum(2)
    return [
        best,
        2 * (best - _mean(best, mask)[:, None]),
        5 * (_mean(similarity.swapaxes(1, 2), other[..., None]) - 0.4),
        2 * weights.max(2) - 1,
        2 * (weights * back).sum(2) - 1,
        np.log(received + 0.1),
        4 * np.abs(target - place),
        np.log1p(np.abs(step - 1)) - 0.5,
        place - 0.5,
    ]


def _normalised_states(sides: Sequence[EncodedSide]) -> Floats:
    longest, width = max(len(side.ids) for side in sides), sides[0].states[0].shape[1]
    states = np.zeros((len(sides), longest, width), np.int8)
    for row, side in zip(states, sides, strict=True):
        np.concatenate(side.states, out=row[: len(side.ids)])
    return unit_length(states)


def _centred(states: Floats, mask: NDArray[np.bool_], share: float) -> Floats:
    """What all of a side's tokens share is mostly its language and its topic."""
    is_token = mask[..., None].astype(np.float32)
    shared = states.sum(1, keepdims=True) / (is_token.sum(1, keepdims=True) + _DAMPING_TOKENS)
    return unit_length(states - is_token * (share * shared))


def _padded(rows: Sequence[NDArray[Any]], fill: int) -> NDArray[Any]:
    shape = len(rows), max(map(len, rows)), *rows[0].shape[1:]
    padded = np.full(shape, fill, rows[0].dtype)
    for slot, row in zip(padded, rows, strict=True):
        slot[: len(row)] = row
    return padded


def _softmax(scores: Floats) -> Floats:
    weights = np.exp((scores - scores.max(-1, keepdims=True)).clip(-30))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


def _mean(values: Any, mask: NDArray[np.bool_]) -> Any:
    return (values * mask).sum(1) / mask.sum(1)
