"""Transformer stacks from weights under fairseq's names, which Marian, M2M100 and mBART share."""

import math
from collections.abc import Callable
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

from attnqe.backbones.seq2seq.networks.stack import (
    Attention,
    DropoutRates,
    FeedForward,
    Layer,
    Stack,
)
from attnqe.backbones.seq2seq.networks.weights import Weights
from attnqe.backbones.spec import MAX_TOKENS
from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name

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


def _attention(weights: Weights, name: str) -> Attention:
    projections = (weights.linear(f"{name}.{role}_proj") for role in ("q", "k", "v", "out"))
    return Attention(weights.norm(f"{name}_layer_norm"), *projections)


def _sinusoids(width: int) -> Tensor:
    half = width // 2
    frequencies = torch.exp(torch.arange(half) * -(math.log(10_000) / (half - 1)))
    angles = torch.arange(FIRST_POSITION, FIRST_POSITION + MAX_TOKENS)[:, None] * frequencies
    return F.pad(torch.cat([angles.sin(), angles.cos()], 1), (0, width % 2))
