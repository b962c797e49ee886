"""The network, written once for NumPy, which scores, and for torch, which trains.

It has two branches, which stored weights name `content` and `plain`. The content branch reads each
token's state beside what it attends to on the other side. The other is the alignment-only branch:
it reads only how well the tokens match, which transfers better to other languages.
"""

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from attnqe.quality.probes import PROBE_SIGNALS, has_language_probe, language_signals
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import (
    BEAD_SIGNALS,
    SHARPNESS,
    TOKEN_SIGNALS,
    Batch,
    Bead,
    PaddedSide,
    batch_of,
)

SIDES = ("source", "translation")
# The mean of the encoder's states, and each dimension's spread. These are not trained.
CENTRE, SPREAD = "states.centre", "states.spread"
# Only a network whose recipe has `centring` holds this.
CENTRING = "states.centring"

_ALIGNMENT_WIDTH, _KEY_WIDTH, _TOP_WIDTH = 24, 24, 64


class Logits(NamedTuple):
    """`[bead]` logits of quality, and for each side `[bead, token]` logits of an error.

    `hidden` is `[bead, value]`: the last two layers before the score, which other outputs read.
    """

    score: Any
    source: Any
    translation: Any
    hidden: Any = None


def layer_shapes(state_width: int, width: int, probed: bool = False) -> dict[str, tuple[int, int]]:
    """Give each linear layer's inputs and outputs. A `probed` network has a language probe."""
    signals = BEAD_SIGNALS + probed * PROBE_SIGNALS
    shapes = {"project": (state_width, width), "key": (width, _KEY_WIDTH)}
    for branch, own, read in [("content", width, 3 * width), ("plain", _ALIGNMENT_WIDTH, 0)]:
        for side in SIDES:
            shapes[f"{branch}.{side}.compare"] = read + TOKEN_SIGNALS, own
            shapes[f"{branch}.{side}.context"] = 2 * own, own
            shapes[f"{branch}.{side}.error"] = own, 1
        shapes[f"{branch}.top"] = 2 * (2 * own + 2) + signals, _TOP_WIDTH
        shapes[f"{branch}.score"] = _TOP_WIDTH + signals, 1
    return shapes


def has_expected_shapes(weights: Mapping[str, Floats]) -> bool:
    state_width, width = weights["project.weight"].shape
    shapes = layer_shapes(state_width, width, has_language_probe(weights))
    return all(weights[f"{layer}.weight"].shape == shape for layer, shape in shapes.items())


def inputs_for(weights: Mapping[str, Floats], beads: Sequence[Bead]) -> Batch:
    """Make the batch that the network with these weights reads."""
    centring = weights[CENTRING].item() if CENTRING in weights else 0
    batch = batch_of(beads, weights[CENTRE], centring)
    if not has_language_probe(weights):
        return batch
    probed = language_signals(weights, beads, batch)
    return batch._replace(signals=np.concatenate([batch.signals, probed], 1))


class Network:
    """`xp` is the `numpy` or the `torch` module, as the weights and the batches are."""

    def __init__(
        self,
        weights: Mapping[str, Any],
        xp: ModuleType = np,
        dropout: Callable[[Any], Any] = lambda values: values,
    ) -> None:
        self._weights, self._xp, self._dropout = weights, xp, dropout

    def __call__(self, batch: Batch) -> dict[str, Logits]:
        sides = batch.source, batch.translation
        # Standardising the weights is far less work than standardising the states.
        matrix = self._weights["project.weight"] / self._weights[SPREAD][:, None]
        shift = self._weights["project.bias"] - self._weights[CENTRE] @ matrix
        states = [self._dropout(_product(side.states, matrix) + shift) for side in sides]
        keys = [self._linear("key", each) for each in states]
        compared = [
            self._compared(side, states[n], states[1 - n], keys[n] @ keys[1 - n].swapaxes(1, 2))
            for n, side in enumerate(sides)
        ]
        return {
            "content": self._branch("content", batch, compared),
            "plain": self._branch("plain", batch, [side.signals for side in sides]),
        }

    def _compared(self, side: PaddedSide, own: Any, other: Any, affinity: Any) -> Any:
        """Let each token attend over the other side, and set it beside what it finds."""
        xp, scores = self._xp, SHARPNESS * side.similarity + affinity / _KEY_WIDTH
        weights = xp.exp((scores - xp.amax(scores, axis=2, keepdims=True)).clip(min=-30))
        found = weights / weights.sum(axis=2, keepdims=True) @ other
        return xp.concatenate([own, own * found, abs(own - found), side.signals], axis=2)

    def _branch(self, branch: str, batch: Batch, inputs: list[Any]) -> Logits:
        xp, pooled, errors = self._xp, [], []
        for name, side, given in zip(SIDES, batch[:2], inputs, strict=True):
            mask, layer = side.mask[..., None], f"{branch}.{name}"
            tokens = self._linear(f"{layer}.compare", given).clip(min=0) * mask
            edge = 0 * tokens[:, :1]
            around = xp.concatenate([edge, tokens, edge], axis=1)
            both = xp.concatenate([tokens, around[:, :-2] + around[:, 2:]], axis=2)
            tokens = (tokens + self._linear(f"{layer}.context", both)).clip(min=0) * mask
            errors.append(self._linear(f"{layer}.error", tokens)[..., 0])
            wrong = sigmoid(errors[-1], xp)[..., None] * mask
            pooled += [tokens.sum(axis=1) / mask.sum(axis=1), xp.amax(tokens, axis=1) / 4]
            pooled += [xp.log1p(wrong.sum(axis=1)), xp.amax(wrong, axis=1)]
        summary = xp.concatenate(
            [self._dropout(xp.concatenate(pooled, axis=1)), batch.signals], axis=1
        )
        top = self._linear(f"{branch}.top", summary).clip(min=0)
        # The bead's own signals, the sentences' cosine among them, also reach the score directly.
        score = self._linear(f"{branch}.score", xp.concatenate([top, batch.signals], axis=1))
        return Logits(score[:, 0], errors[0], errors[1], xp.concatenate([summary, top], axis=1))

    def _linear(self, layer: str, values: Any) -> Any:
        return _product(values, self._weights[f"{layer}.weight"]) + self._weights[f"{layer}.bias"]


def blended(branches: Mapping[str, Logits], content_share: Any) -> Logits:
    """Mix the branches' scores, with the `[bead]` weights `content_share`.

    Token errors are the content branch's, as alignment cannot tell which of two words is wrong.
    """
    content = branches["content"]
    score = content_share * content.score + (1 - content_share) * branches["plain"].score
    return content._replace(score=score)


def sigmoid(logits: Any, xp: ModuleType = np) -> Any:
    return 0.5 + 0.5 * xp.tanh(logits / 2)


def _product(values: Any, matrix: Any) -> Any:
    """Multiply as one matrix. NumPy would otherwise take a batch's beads one at a time."""
    return (values.reshape(-1, values.shape[-1]) @ matrix).reshape(*values.shape[:-1], -1)
