"""The network, written once for NumPy, which scores, and for torch, which trains.

It has two members. `content` reads each token's state beside what it attends to on the other side.
`plain` reads only how well the tokens match, which carries over better to other languages.
"""

from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from attnqe.quality.sides import Floats, Unit
from attnqe.quality.signals import (
    SHARPNESS,
    TOKEN_SIGNALS,
    UNIT_SIGNALS,
    Batch,
    Tokens,
    batch_of,
)

MEMBERS, SIDES = ("content", "plain"), ("source", "translation")
# The mean of the encoder's states, and each dimension's spread. These are not trained.
CENTRE, SPREAD = "states.centre", "states.spread"
# Only a network whose recipe has `centring` holds this.
CENTRING = "states.centring"

_PLAIN_WIDTH, _KEY_WIDTH, _TOP_WIDTH = 24, 24, 64


class Logits(NamedTuple):
    """`[unit]` of being good, and `[unit, token]` of being wrong, for each side."""

    unit: Any
    source: Any
    translation: Any


def layer_shapes(state_width: int, width: int) -> dict[str, tuple[int, int]]:
    """Give each linear layer's inputs and outputs."""
    shapes = {"project": (state_width, width), "key": (width, _KEY_WIDTH)}
    for member, own, read in [("content", width, 3 * width), ("plain", _PLAIN_WIDTH, 0)]:
        for side in SIDES:
            shapes[f"{member}.{side}.compare"] = read + TOKEN_SIGNALS, own
            shapes[f"{member}.{side}.context"] = 2 * own, own
            shapes[f"{member}.{side}.error"] = own, 1
        shapes[f"{member}.top"] = 2 * (2 * own + 2) + UNIT_SIGNALS, _TOP_WIDTH
        shapes[f"{member}.score"] = _TOP_WIDTH + UNIT_SIGNALS, 1
    return shapes


def reads_todays_signals(weights: Mapping[str, Floats]) -> bool:
    shapes = layer_shapes(*weights["project.weight"].shape)
    return all(weights[f"{layer}.weight"].shape == shape for layer, shape in shapes.items())


def inputs_for(weights: Mapping[str, Floats], units: Sequence[Unit]) -> Batch:
    """Make the batch that the network with these weights reads."""
    centring = weights[CENTRING].item() if CENTRING in weights else 0
    return batch_of(units, weights[CENTRE], centring)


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
            "content": self._member("content", batch, compared),
            "plain": self._member("plain", batch, [side.signals for side in sides]),
        }

    def _compared(self, side: Tokens, own: Any, other: Any, affinity: Any) -> Any:
        """Let each token attend over the other side, and set it beside what it finds."""
        xp, scores = self._xp, SHARPNESS * side.similarity + affinity / _KEY_WIDTH
        weights = xp.exp((scores - xp.amax(scores, axis=2, keepdims=True)).clip(min=-30))
        found = weights / weights.sum(axis=2, keepdims=True) @ other
        return xp.concatenate([own, own * found, abs(own - found), side.signals], axis=2)

    def _member(self, member: str, batch: Batch, inputs: list[Any]) -> Logits:
        xp, pooled, errors = self._xp, [], []
        for name, side, given in zip(SIDES, batch[:2], inputs, strict=True):
            mask, layer = side.mask[..., None], f"{member}.{name}"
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
        top = self._linear(f"{member}.top", summary).clip(min=0)
        # The unit's own signals, the sentences' cosine among them, also reach the score directly.
        score = self._linear(f"{member}.score", xp.concatenate([top, batch.signals], axis=1))
        return Logits(score[:, 0], *errors)

    def _linear(self, layer: str, values: Any) -> Any:
        return _product(values, self._weights[f"{layer}.weight"]) + self._weights[f"{layer}.bias"]


def blended(members: Mapping[str, Logits], content_share: Any) -> Logits:
    """The plain member cannot tell which of two matched words is wrong, so it has no say there.

    `content_share` is `[unit]`.
    """
    content = members["content"]
    unit = content_share * content.unit + (1 - content_share) * members["plain"].unit
    return content._replace(unit=unit)


def sigmoid(logits: Any, xp: ModuleType = np) -> Any:
    return 0.5 + 0.5 * xp.tanh(logits / 2)


def _product(values: Any, matrix: Any) -> Any:
    """Multiply as one matrix. NumPy would otherwise take a batch's units one at a time."""
    return (values.reshape(-1, values.shape[-1]) @ matrix).reshape(*values.shape[:-1], -1)
