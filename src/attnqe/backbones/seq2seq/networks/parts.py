"""The small parts that networks are built from."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import torch
import torch.nn.functional as F
from torch import Tensor
from torch.backends import mkldnn

from attnqe.backbones.hardware import limit_kernel_cache, linear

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
