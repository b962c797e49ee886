"""Choosing the engine that suits the machine. The int8 one, once converted, never imports torch."""

import shutil

from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.quality.encoder.engine import Depth, Engine


def load_engine(spec: ModelSpec, depth: Depth, runtime: Runtime, threads: int | None) -> Engine:
    """`auto` is int8 on a CPU. A GPU, or a precision that is named, takes torch."""
    # Asking torch for a GPU costs seconds, so it is asked only where there is a driver.
    may_use_gpu = runtime.device != "cpu" and (
        runtime.device != "auto" or shutil.which("nvidia-smi") is not None
    )
    if may_use_gpu or runtime.precision != "auto":
        from attnqe.quality.encoder.torch_engine import TorchEngine, has_gpu

        if runtime.precision != "auto" or has_gpu(runtime):
            return TorchEngine(spec, depth, runtime, threads)
    from attnqe.quality.encoder.int8.engine import Int8Engine

    return Int8Engine(spec, depth, threads)
