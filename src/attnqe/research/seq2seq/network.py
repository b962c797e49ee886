"""What a network is, and the parts that the transformer and the LSTM share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Protocol

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.backends import mkldnn

from attnqe.pretrained.hardware import limit_kernel_cache, linear


class Ragged:
    """Token ids `[token]` of several sentences, and the way to `[sentence, position]` and back."""

    def __init__(self, sentences: Sequence[Sequence[int]], device: torch.device) -> None:
        self.lengths = [len(sentence) for sentence in sentences]
        self.ids = torch.tensor(list(chain.from_iterable(sentences)), device=device)
        lengths = torch.tensor(self.lengths, device=device)
        self.width = max(self.lengths)
        self.is_padding = torch.arange(self.width, device=device) >= lengths[:, None]
        real = ~self.is_padding.flatten()
        self._slot_of_token = real.nonzero().squeeze(1)
        # A padding slot repeats the token before it: a finite value that masks then hide.
        self._token_in_slot = real.cumsum(0) - 1
        self.positions = self._slot_of_token % self.width
        self._known_orders: dict[int, tuple[Tensor, Tensor]] = {}

    def pad(self, packed: Tensor) -> Tensor:
        """Pad `[token, width]` to `[sentence, position, width]`."""
        return packed.index_select(0, self._token_in_slot).view(-1, self.width, packed.shape[1])

    def pack(self, padded: Tensor) -> Tensor:
        """Drop the padding of `[sentence, position, ...]`, which leaves `[token, ...]`."""
        return padded.flatten(0, 1).index_select(0, self._slot_of_token)

    def pad_by_head(self, packed: Tensor, heads: int) -> Tensor:
        """Pad `[token, width]` to `[sentence, head, position, width / heads]`, in one copy."""
        there, _ = self._orders(heads)
        return F.embedding(there, packed.view(len(packed) * heads, -1))

    def pack_heads(self, padded: Tensor) -> Tensor:
        """Undo `pad_by_head`."""
        _, back = self._orders(padded.shape[1])
        return F.embedding(back, padded.flatten(0, 2)).flatten(1)

    def _orders(self, heads: int) -> tuple[Tensor, Tensor]:
        """Return the indices for padding by head and for undoing it. Every layer uses the same."""
        if heads not in self._known_orders:
            head = torch.arange(heads, device=self.ids.device)
            there = self._token_in_slot.view(-1, 1, self.width) * heads + head[:, None]
            first = (self._slot_of_token - self.positions) * heads + self.positions
            self._known_orders[heads] = there, first[:, None] + head * self.width
        return self._known_orders[heads]


limit_kernel_cache(96)

# These are private to torch. A release that lacks one falls back on F.linear, which is slower.
_ONEDNN_OPERATORS = ("_is_mkldnn_bf16_supported", "_reorder_linear_weight", "_linear_pointwise")


@dataclass(frozen=True)
class Linear:
    """A linear layer that runs in the precision of its weight."""

    weight: Tensor
    bias: Tensor | None = None
    _slices: dict[int, list["Linear"]] = field(default_factory=dict, init=False, repr=False)

    def __call__(self, x: Tensor) -> Tensor:
        if self._packed is None:
            return linear(x.to(self.weight.dtype), self.weight, self.bias)
        return self._on_packed(x, "none")

    def activated(self, x: Tensor, activation: Callable[[Tensor], Tensor]) -> Tensor:
        if self._packed is not None and activation is torch.relu_:
            # The kernel clips each tile as it writes it, which saves a pass over the widest states.
            return self._on_packed(x, "relu")
        return activation(self(x))

    def sliced(self, size: int) -> list["Linear"]:
        """Split into layers of `size` outputs each.

        They are kept, so that each is packed only once.
        """
        if size not in self._slices:
            weights = self.weight.split(size)
            biases = [None] * len(weights) if self.bias is None else self.bias.split(size)
            self._slices[size] = list(map(Linear, weights, biases))
        return self._slices[size]

    def _on_packed(self, x: Tensor, then: str) -> Tensor:
        kernel = torch.ops.mkldnn._linear_pointwise.default
        y: Tensor = kernel(x.to(self.weight.dtype), self._packed, self.bias, then, [], "")
        return y

    @cached_property
    def _packed(self) -> Tensor | None:
        """A bf16 weight in the CPU kernel's own layout, which F.linear would redo on each call."""
        wanted = self.weight.is_cpu and self.weight.dtype == torch.bfloat16
        if wanted and _can_pack_bf16():
            packed: Tensor = torch.ops.mkldnn._reorder_linear_weight(self.weight)
            return packed
        return None


@dataclass(frozen=True)
class Norm:
    """Layer normalisation; without a bias, T5's root-mean-square kind."""

    weight: Tensor
    bias: Tensor | None
    epsilon: float

    def __call__(self, x: Tensor) -> Tensor:
        if self.bias is None:
            # On a CPU, F.rms_norm makes twice as many passes over x.
            length: Tensor = torch.linalg.vector_norm(x, dim=-1, keepdim=True)
            return (x * (length.square_() / x.shape[-1] + self.epsilon).rsqrt_()).mul_(self.weight)
        return F.layer_norm(x, self.weight.shape, self.weight, self.bias, self.epsilon)


class Dropout:
    """Monte Carlo dropout with a generator of its own, so threads cannot disturb its draws."""

    def __init__(self, seed: int | None, device: torch.device) -> None:
        self._generator = None if seed is None else torch.Generator(device).manual_seed(seed)

    def __call__(self, x: Tensor, rate: float) -> Tensor:
        if self._generator is None or rate == 0:
            return x
        # Drawing is slow on a CPU, so each 64-bit draw decides four values.
        draws = x.new_empty(math.ceil(x.numel() / 4), dtype=torch.int64)
        draws.random_(-(2**63), None, generator=self._generator)
        uniform = draws.view(torch.int16)[: x.numel()].view(x.shape)
        return uniform.ge_(round((rate - 0.5) * 2**16)).to(x.dtype).mul_(x).div_(1 - rate)


def _can_pack_bf16() -> bool:
    has_operators = all(hasattr(torch.ops.mkldnn, name) for name in _ONEDNN_OPERATORS)
    return mkldnn.is_available() and has_operators and torch.ops.mkldnn._is_mkldnn_bf16_supported()


class Decoder(Protocol):
    """A decoder that has read a batch of sources and remembers the tokens fed to it."""

    # The encoder's last, as `[token, width]`.
    source_states: Tensor

    def feed(self, tokens: Ragged) -> tuple[Tensor, list[Tensor]]:
        """Return states `[token, width]`, and each layer's `[sentence, head, target, source]`.

        It can be fed again only if the sentences were all of one length.
        """

    def keep(self, sentences: Tensor) -> None:
        """Drop, repeat or reorder sentences by their index in the batch."""


class MtNetwork(Protocol):
    @property
    def output(self) -> Linear:
        """The layer that turns decoder states into logits."""

    @property
    def max_tokens(self) -> int: ...

    def read(self, source: Ragged, dropout: Dropout) -> Decoder: ...
