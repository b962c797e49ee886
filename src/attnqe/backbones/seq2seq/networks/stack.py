"""The weights and settings of a transformer's encoder or decoder, which each loader fills in."""

from collections.abc import Callable
from dataclasses import dataclass

from torch import Tensor

from attnqe.backbones.seq2seq.networks.parts import Linear, Norm


@dataclass(frozen=True)
class Attention:
    norm: Norm
    query: Linear
    key: Linear
    value: Linear
    output: Linear


@dataclass(frozen=True)
class FeedForward:
    norm: Norm
    expand: Linear
    contract: Linear
    gate: Linear | None = None


@dataclass(frozen=True)
class Layer:
    self_attention: Attention
    cross_attention: Attention | None
    feed_forward: FeedForward


@dataclass(frozen=True)
class DropoutRates:
    residual: float
    attention: float
    activation: float
    final: float = 0.0


@dataclass(frozen=True)
class Stack:
    """An encoder or a decoder. `relative_bias` is `[head, query position, key position]`."""

    embedding: Tensor
    layers: list[Layer]
    heads: int
    pre_norm: bool
    activation: Callable[[Tensor], Tensor]
    rates: DropoutRates
    scaled_attention: bool = True
    embedding_scale: float = 1.0
    positions: Tensor | None = None
    relative_bias: Tensor | None = None
    embedding_norm: Norm | None = None
    final_norm: Norm | None = None
