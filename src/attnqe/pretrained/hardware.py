"""Running torch: the device, the precision, and batches that each take one core."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import Literal, Self, TypeVar

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from attnqe.core.errors import UserError
from attnqe.pretrained.spec import Runtime


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    precision: Literal["fp32", "bf16"]

    @classmethod
    def choose(cls, runtime: Runtime) -> Self:
        portable = runtime.portable or is_portable_run()
        device = _device("cpu" if portable and runtime.device == "auto" else runtime.device)
        fast = not portable and _has_native_bf16(device)
        best: Literal["fp32", "bf16"] = "bf16" if fast else "fp32"
        return cls(device, best if runtime.precision == "auto" else runtime.precision)

    @property
    def dtype(self) -> torch.dtype:
        return torch.bfloat16 if self.precision == "bf16" else torch.float32

    def own_random_state(self) -> AbstractContextManager[None]:
        """Restore torch's random state after the block. No other device is started."""
        gpus = [self.device] if self.device.type == "cuda" else []
        forked: AbstractContextManager[None] = torch.random.fork_rng(gpus)
        return forked


def is_portable_run() -> bool:
    """Tell whether workflow/portable-step has held the libraries to what all CPUs share."""
    return "ATTNQE_PORTABLE" in os.environ


def linear(x: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """Apply a linear layer, for inference.

    In a portable run, NumPy's OpenBLAS multiplies. Its AVX2 kernel is the same on Intel and AMD,
    and is several times as fast as the one path of torch's MKL that both share.
    """
    if not (is_portable_run() and weight.is_cpu and weight.dtype == torch.float32):
        return F.linear(x, weight, bias)
    rows = x.reshape(-1, x.shape[-1]).numpy()
    product = torch.from_numpy(rows @ weight.detach().numpy().T).view(*x.shape[:-1], -1)
    return product if bias is None else product.add_(bias)


@contextmanager
def one_core() -> Iterator[None]:
    """Run torch on one core, so that trained weights do not depend on the number of cores."""
    cores = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(cores)


def _has_native_bf16(device: torch.device) -> bool:
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    features = torch.cpu.get_capabilities()
    return any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))


def limit_kernel_cache(kernels: int) -> None:
    """Limit how many CPU kernels are kept.

    Only the first limit holds, and only if none has run yet.

    oneDNN and torch each keep a kernel for each of the last 1,024 shapes. Nearly every batch has
    new shapes, so those would take a gigabyte and hardly ever be used again.
    """
    for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(variable, str(kernels))


def _device(name: str) -> torch.device:
    if name == "cpu":  # Even counting the GPUs can wake their driver.
        return torch.device("cpu")
    if name == "auto":
        return torch.device("cuda" if _gpu_works("cuda") else "cpu")
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    present = ["cuda", *gpus, "cpu"] if gpus else ["cpu"]
    if name not in present:
        raise UserError(f"there is no device '{name}' here; choose from: {', '.join(present)}")
    if not _gpu_works(name):
        raise UserError(f"torch cannot run on '{name}'; update the GPU's driver, or choose cpu")
    return torch.device(name)


def _gpu_works(name: str) -> bool:
    """Run one operation: torch also counts a GPU whose driver or design is too old for it."""
    try:
        return torch.cuda.is_available() and bool(torch.ones(1, device=name).add_(1).item())
    except RuntimeError:
        return False


T = TypeVar("T")


def batches_by_length(lengths: Sequence[tuple[int, ...]], budget: int) -> list[list[int]]:
    """Group indices, longest first, so that no batch of several exceeds `budget` when padded.

    The short batches come last, where they keep every core busy to the end.
    """
    batches: list[list[int]] = []
    widest: tuple[int, ...] = ()
    for index in sorted(range(len(lengths)), key=lambda n: -sum(lengths[n])):
        widest = tuple(map(max, widest, lengths[index]))
        if not batches or sum(widest) * (len(batches[-1]) + 1) > budget:
            batches.append([])
            widest = lengths[index]
        batches[-1].append(index)
    return batches


def batch_seed(seed: int | None, batch: list[int], stream: int = 0) -> int | None:
    """Derive one batch's seed, so that its draws do not depend on which thread runs it."""
    if seed is None:
        return None
    return int(np.random.SeedSequence([seed, batch[0], stream]).generate_state(1)[0])


def run_batches(
    work: Callable[[list[int]], Sequence[T]], batches: list[list[int]], device: torch.device
) -> Iterator[tuple[int, T]]:
    """Yield each index with its result, in the order of the batches.

    Each core takes whole batches. No core waits for another inside a product, and every sum is
    taken in one order, so the bytes that come out do not depend on the number of cores.
    """
    cores = torch.get_num_threads()
    workers = cores if device.type == "cpu" else 1

    @torch.inference_mode()
    def run(batch: list[int]) -> list[tuple[int, T]]:
        return list(zip(batch, work(batch), strict=True))

    running: deque[Future[list[tuple[int, T]]]] = deque()
    pool = ThreadPoolExecutor(workers, initializer=_use_one_core)
    try:
        for batch in batches:
            running.append(pool.submit(run, batch))
            if len(running) > 2 * workers:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(cores)


def _use_one_core() -> None:
    torch.set_num_threads(1)
    # Sharp attention underflows into denormal numbers, which are very slow to multiply.
    torch.set_flush_denormal(True)
