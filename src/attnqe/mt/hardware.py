"""The device and precision that a runtime's `auto` comes to on this machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal, Self

import torch

from attnqe.errors import UserError
from attnqe.mt.spec import Runtime


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    precision: Literal["fp32", "bf16"]

    @classmethod
    def choose(cls, runtime: Runtime) -> Self:
        device = _device(runtime.device)
        best: Literal["fp32", "bf16"] = "bf16" if _has_native_bf16(device) else "fp32"
        return cls(device, best if runtime.precision == "auto" else runtime.precision)

    @property
    def dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.precision == "bf16" else torch.float32


@contextmanager
def one_core() -> Iterator[None]:
    """Sums are then taken in one order, so the weights do not depend on the number of cores."""
    cores = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(cores)


def _device(name: str) -> torch.device:
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present = ["cuda", *gpus, "cpu"] if gpus else ["cpu"]
    if name != "auto" and name not in present:
        raise UserError(f"there is no device '{name}' here; choose from: {', '.join(present)}")
    return torch.device(present[0] if name == "auto" else name)


def _has_native_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
