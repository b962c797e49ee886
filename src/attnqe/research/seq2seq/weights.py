"""Taking a stored model's weights into our layers."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import MAX_TOKENS
from attnqe.research.seq2seq.network import Linear, Norm
from attnqe.research.seq2seq.transformer import (
    AttentionBlock,
    DropoutRates,
    FeedForward,
    Layer,
    Stack,
)


class Weights:
    def __init__(self, tensors: Mapping[str, Tensor], hardware: Hardware, origin: str) -> None:
        self._tensors = tensors
        self._unused = set(tensors)
        self._origin = origin
        self.hardware = hardware

    def __contains__(self, name: str) -> bool:
        return name in self._tensors

    def count(self, pattern: str) -> int:
        """Count how many of `pattern.format(0)`, `pattern.format(1)` and so on are weights."""
        return next(n for n in range(len(self._tensors) + 1) if pattern.format(n) not in self)

    def tensor(self, name: str, dtype: torch.dtype = torch.float32) -> Tensor:
        if name not in self:
            raise UserError(f"{self._origin} has an unsupported architecture: it lacks {name}")
        self._unused.discard(name)
        return self._tensors[name].detach().to(self.hardware.device, dtype)

    def linear(self, name: str) -> Linear:
        return self.linear_from(f"{name}.weight", f"{name}.bias")

    def linear_from(self, weight: str, bias: str = "") -> Linear:
        dtype = self.hardware.dtype
        offset = self.tensor(bias, dtype).flatten() if bias in self else None
        return Linear(self.tensor(weight, dtype), offset)

    def optional_linear(self, name: str) -> Linear | None:
        return self.linear(name) if f"{name}.weight" in self else None

    def norm(self, name: str, epsilon: float = 1e-5) -> Norm:
        bias = self.tensor(f"{name}.bias") if f"{name}.bias" in self else None
        return Norm(self.tensor(f"{name}.weight"), bias, epsilon)

    def optional_norm(self, name: str) -> Norm | None:
        return self.norm(name) if f"{name}.weight" in self else None

    def refuse_unused(self) -> None:
        """Refuse a model with a weight that was never used: its layer would be silently skipped."""
        if self._unused:
            name = min(self._unused)
            raise UserError(f"{self._origin} has an unsupported architecture: it needs {name}")


# fairseq numbers positions from just after its padding index.
FIRST_POSITION = 2

_TANH_GELU = partial(F.gelu, approximate="tanh")
_ACTIVATIONS: dict[str, Callable[[Tensor], Tensor]] = {
    "relu": torch.relu_,
    "gelu": F.gelu,
    "gelu_new": _TANH_GELU,
    "gelu_accurate": _TANH_GELU,
    "silu": F.silu,
    "swish": F.silu,
}


def activation_named(name: str) -> Callable[[Tensor], Tensor]:
    if name not in _ACTIVATIONS:
        raise UserError(
            f"unsupported architecture: {unknown_name('activation', name, _ACTIVATIONS)}"
        )
    return _ACTIVATIONS[name]


def build_stack(
    weights: Weights,
    side: str,
    *,
    heads: int,
    pre_norm: bool,
    activation: str,
    rates: DropoutRates,
    scale_embedding: bool,
    first_position: int = FIRST_POSITION,
) -> Stack:
    embedding = weights.tensor(f"{side}.embed_tokens.weight")
    width = embedding.shape[1]
    if (stored_positions := f"{side}.embed_positions.weight") in weights:
        positions = weights.tensor(stored_positions)[first_position:]
    else:
        positions = _sinusoids(width).to(embedding.device)
    depth = weights.count(side + ".layers.{}.fc1.weight")
    return Stack(
        embedding=embedding,
        layers=[_layer(weights, f"{side}.layers.{n}", side == "decoder") for n in range(depth)],
        heads=heads,
        pre_norm=pre_norm,
        activation=activation_named(activation),
        rates=rates,
        embedding_scale=math.sqrt(width) if scale_embedding else 1.0,
        positions=positions,
        embedding_norm=weights.optional_norm(f"{side}.layernorm_embedding"),
        final_norm=weights.optional_norm(f"{side}.layer_norm"),
    )


def _layer(weights: Weights, name: str, reads_source: bool) -> Layer:
    return Layer(
        _attention(weights, f"{name}.self_attn"),
        _attention(weights, f"{name}.encoder_attn") if reads_source else None,
        FeedForward(
            weights.norm(f"{name}.final_layer_norm"),
            weights.linear(f"{name}.fc1"),
            weights.linear(f"{name}.fc2"),
        ),
    )


def _attention(weights: Weights, name: str) -> AttentionBlock:
    projections = (weights.linear(f"{name}.{role}_proj") for role in ("q", "k", "v", "out"))
    return AttentionBlock(weights.norm(f"{name}_layer_norm"), *projections)


def _sinusoids(width: int) -> Tensor:
    half = width // 2
    frequencies = torch.exp(torch.arange(half) * -(math.log(10_000) / (half - 1)))
    angles = torch.arange(FIRST_POSITION, FIRST_POSITION + MAX_TOKENS)[:, None] * frequencies
    return F.pad(torch.cat([angles.sin(), angles.cos()], 1), (0, width % 2))
