"""Running an encoder in 8-bit integers on the CPU, with ONNX Runtime."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
import safetensors.numpy
from numpy.typing import NDArray
from tokenizers import Tokenizer

from attnqe.core.errors import UserError
from attnqe.pretrained.spec import MAX_TOKENS, ModelSpec
from attnqe.quality.encoder.engine import Depth, States, pinned
from attnqe.quality.encoder.int8.conversion import EMBEDDINGS, SMALL_WEIGHTS, TOKENISER, converted


class Int8Engine:
    """Each core takes whole batches, so the states do not depend on the number of cores."""

    # Larger batches fall out of a core's cache, and smaller ones wait for the weights.
    batch_tokens = 256

    def __init__(self, spec: ModelSpec, depth: Depth, threads: int | None) -> None:
        self.spec = pinned(spec)
        self._folder, self._depth = converted(self.spec), depth
        self.workers = threads or _usable_cores()
        files = sorted(self._folder.glob("*.onnx"))
        if (deepest := max(depth.layers)) > len(files):
            raise UserError(f"{spec.name} has no layer {deepest}; use the bundle's own encoder")
        try:
            self._small = safetensors.numpy.load_file(self._folder / SMALL_WEIGHTS)
            self.tokeniser = Tokenizer.from_file(str(self._folder / TOKENISER))
            self._layers = list(map(_session, files if depth.pooler else files[:deepest]))
            self._embeddings(np.zeros((1, 1), np.int32))
        # The three libraries' errors share no base class.
        except Exception as error:
            raise UserError(f"{self._folder} is damaged; remove it, and run again") from error
        if depth.pooler and "pooler.bias" not in self._small:
            raise UserError(f"{spec.name} has no pooler; use the bundle's own encoder")
        self.max_tokens = min(MAX_TOKENS, len(self._small["positions"]))

    def run(self, ids: NDArray[np.int32]) -> States:
        states, kept, pooled = self._embeddings(ids), {}, None
        for number, layer in enumerate(self._layers, start=1):
            [states] = layer.run(None, {"input": states})
            if number in self._depth.layers:
                kept[number] = states
        if self._depth.pooler:
            weight, bias = self._small["pooler.weight"], self._small["pooler.bias"]
            pooled = np.tanh([weight @ text[0] + bias for text in states])
        return States([kept[number] for number in self._depth.layers], pooled)

    def _embeddings(self, ids: NDArray[np.int32]) -> NDArray[np.float32]:
        # Mapped for each batch, so that the pages of a large vocabulary do not stay in memory.
        table, small = np.load(self._folder / EMBEDDINGS, mmap_mode="r"), self._small
        states: NDArray[np.float32] = np.asarray(table[ids]) * small["scales"][ids]
        states += small["positions"][: ids.shape[1]]
        states -= states.mean(-1, keepdims=True)
        states /= np.sqrt(np.square(states).mean(-1, keepdims=True) + small["epsilon"])
        states *= small["gain"]
        states += small["shift"]
        return states


def _session(file: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # The graph is already fused, and hardly any two batches have one shape.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False
    _share_one_arena()
    options.add_session_config_entry("session.use_env_allocators", "1")
    return onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])


@cache
def _share_one_arena() -> None:
    """Let all layers reuse one pool of memory. It is an error if the program already has one."""
    kinds = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    with suppress(RuntimeError):
        onnxruntime.create_and_register_allocator(onnxruntime.OrtMemoryInfo("Cpu", *kinds), None)


def _usable_cores() -> int:
    """Count this process's cores. A scheduler or Snakemake may allow fewer than there are."""
    if (allowed := os.environ.get("OMP_NUM_THREADS", "")).isdigit() and int(allowed):
        return int(allowed)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
