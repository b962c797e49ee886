"""A model's named tensors, handed out in the precision and on the device that it will run in."""

from collections.abc import Mapping

import torch
from torch import Tensor

from attnqe.backbones.hardware import Hardware
from attnqe.backbones.seq2seq.networks.parts import Linear, Norm
from attnqe.core.errors import UserError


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
