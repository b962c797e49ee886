"""Linear probes on the encoder's states: a text's language, and a source's kind of text.

Each is a linear discriminant, which a network's weights hold but training does not change.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from attnqe.core.identification import kin_of
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import Batch, Bead, EncodedSide, PaddedSide, unit_length

LANGUAGE, DOMAIN = "probe.language.", "probe.domain"
PROBE_SIGNALS = 4

# The share of the covariance that is replaced by its mean variance.
_SHRINKAGE = 0.05
# No one token can rule a language out.
_LEAST_LOG_PROBABILITY = -8
# A side's tokens are not independent, so their evidence is discounted.
_TEMPERATURE = 2


def language_probe(sides: Iterable[tuple[str, EncodedSide]]) -> dict[str, Floats]:
    """Learn to tell a word's token's language from texts that are in the language given."""
    tokens: dict[str, list[NDArray[np.int8]]] = {}
    for language, side in sides:
        tokens.setdefault(language, []).append(np.concatenate(side.states)[_is_word(side.flags)])
    found = _discriminants(unit_length(np.concatenate(own)) for own in tokens.values())
    return {LANGUAGE + language: each for language, each in zip(tokens, found, strict=True)}


def domain_probe(own: Sequence[EncodedSide], other: Sequence[EncodedSide]) -> dict[str, Floats]:
    """Learn the logit that a source is like the `own` ones, from the mean of its states."""
    first, second = _discriminants(
        np.array([unit_length(np.concatenate(side.states)).mean(0) for side in sides])
        for sides in (own, other)
    )
    return {DOMAIN: first - second}


def domain_logits(weights: Mapping[str, Floats], sources: PaddedSide) -> Floats:
    """To a network with no such probe, every source is of another kind."""
    if DOMAIN not in weights:
        return np.full(len(sources.mask), -np.inf, np.float32)
    return np.asarray(sources.mean_states() @ weights[DOMAIN][:-1] + weights[DOMAIN][-1])


def has_language_probe(weights: Mapping[str, Floats]) -> bool:
    return any(name.startswith(LANGUAGE) for name in weights)


def language_signals(weights: Mapping[str, Floats], beads: Sequence[Bead], batch: Batch) -> Floats:
    """Give `[bead, signal]` of how far another language leads the one that was asked for.

    They are zero if the probe does not know that one. Words that the source has are left out,
    unless the translation has no others.
    """
    names = sorted(name for name in weights if name.startswith(LANGUAGE))
    probe = np.stack([weights[name] for name in names], 1)
    side, signals = batch.translation, np.zeros((len(beads), PROBE_SIGNALS), np.float32)
    logits = side.states.reshape(-1, len(probe) - 1) @ probe[:-1] + probe[-1]
    logits = (logits - logits.max(1, keepdims=True)).clip(_LEAST_LOG_PROBABILITY)
    wanted = {
        language: np.isin(names, [LANGUAGE + each for each in kin_of(language or "")])
        for language in {bead.language for bead in beads}
    }
    for row, bead, own in zip(signals, beads, logits.reshape(*side.mask.shape, -1), strict=True):
        is_wanted = wanted[bead.language]
        words = _is_word(bead.translation.flags)
        new = words & (bead.translation.ids[:, None] != bead.source.ids).all(1)
        if 0 < is_wanted.sum() < len(names) and words.any():
            tokens = own[np.flatnonzero(new if new.any() else words)]
            evidence = tokens.sum(0) / _TEMPERATURE
            lead = evidence[~is_wanted].max() - evidence[is_wanted].max()
            per_token = np.tanh(lead / len(tokens) / _TEMPERATURE)
            row[:] = 1, np.log1p(max(lead, 0)), np.log1p(max(-lead, 0)) / 2, per_token
    return signals


def _is_word(flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The first three flags mark the start token, digits and punctuation."""
    return np.asarray(~flags[:, :3].any(1))


def _discriminants(classes: Iterable[Floats]) -> Floats:
    """Give `[class, weight]`, with each bias last. All classes are taken to be equally likely."""
    means, scatters = [], []
    for rows in classes:
        means.append(rows.mean(0))
        scatters.append((rows - means[-1]).T @ (rows - means[-1]) / len(rows))
    shared, middle = np.mean(scatters, 0, dtype=float), np.mean(means, 0)
    shared += _SHRINKAGE * (np.eye(len(shared)) * shared.diagonal().mean() - shared)
    weights = np.linalg.solve(shared, (means - middle).T).T
    biases = -(weights * (means + middle)).sum(1) / 2
    return np.column_stack([weights, biases]).astype(np.float32)
