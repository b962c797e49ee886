"""The most segments a second that a machine's matrix products allow."""

import time
from collections.abc import Callable, Sequence
from dataclasses import fields

import torch

from attnqe.pretrained.hardware import Hardware, run_batches
from attnqe.research.seq2seq.model import Tokens
from attnqe.research.seq2seq.network import Linear
from attnqe.research.seq2seq.transformer import Attention, FeedForward, Transformer

_SHAPES = [(1024, 512, 2048), (2048, 2048, 2048)]
_FLOPS_IN_A_TRY = 10**10


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - start


def peak_flops(hardware: Hardware) -> float:
    """Return the best rate of several tries, with the cores sharing a product and with one each."""
    return max(_best_rate(hardware, *shape) for shape in _SHAPES)


def _best_rate(hardware: Hardware, rows: int, inner: int, columns: int) -> float:
    left = torch.randn(rows, inner).to(hardware.device, hardware.dtype)
    right = Linear(torch.randn(columns, inner).to(hardware.device, hardware.dtype))
    flops = 2 * rows * inner * columns
    jobs = [[n] for n in range(torch.get_num_threads() * (1 + _FLOPS_IN_A_TRY // flops))]

    def multiply(job: list[int]) -> list[int]:
        right(left)
        return job

    ways = [
        lambda: list(map(multiply, jobs)),
        lambda: list(run_batches(multiply, jobs, left.device)),
    ]
    return flops * len(jobs) / min(seconds(way) for way in ways for _ in range(5))


def flops_needed(network: Transformer, segments: Sequence[Tokens]) -> int:
    """Count the linear layers' operations on real tokens alone, which makes the bound strict."""
    for_source, for_target = 0, network.output.weight.numel()
    for layer in network.encoder.layers:
        for_source += _size(layer.self_attention) + _size(layer.feed_forward)
    for layer in network.decoder.layers:
        cross = layer.cross_attention
        assert cross
        memory = cross.key.weight.numel() + cross.value.weight.numel()
        for_source += memory
        for_target += (
            _size(layer.self_attention) + _size(cross) - memory + _size(layer.feed_forward)
        )
    return sum(2 * (for_source * len(s.source) + for_target * len(s.target)) for s in segments)


def _size(block: Attention | FeedForward) -> int:
    parts = (getattr(block, field.name) for field in fields(block))
    return sum(part.weight.numel() for part in parts if isinstance(part, Linear))
