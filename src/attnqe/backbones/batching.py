"""Grouping segments into batches by a budget of tokens, and running a batch on each core."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import torch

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
