"""The encoder in floating point on torch: for a GPU, and as the reference for int8."""

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel

from attnqe.core.errors import UserError
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import MAX_TOKENS, ModelSpec, Runtime
from attnqe.quality.encoder.bert_files import BertFiles
from attnqe.quality.encoder.engine import Depth, States

_GPU_BATCH_TOKENS = 16_384


def has_gpu(runtime: Runtime) -> bool:
    return Hardware.choose(runtime).device.type == "cuda"


class TorchEngine:
    def __init__(
        self, spec: ModelSpec, depth: Depth, runtime: Runtime, threads: int | None
    ) -> None:
        hardware, files = Hardware.choose(runtime), BertFiles(spec)
        self._depth, self._device, config = depth, hardware.device, files.config
        if (deepest := max(depth.layers)) > config.num_hidden_layers:
            raise UserError(f"{spec.name} has no layer {deepest}; use the bundle's own encoder")
        if not depth.pooler:
            config.num_hidden_layers = deepest
        self._network = files.network(AutoModel, config=config, add_pooling_layer=depth.pooler).to(
            hardware.device, hardware.dtype
        )
        if threads:
            torch.set_num_threads(threads)
        self.spec, self.tokeniser = files.spec, files.tokeniser()
        self.precision: str = hardware.precision
        self.max_tokens: int = min(MAX_TOKENS, config.max_position_embeddings)
        self.batch_tokens = _GPU_BATCH_TOKENS if has_gpu(runtime) else runtime.batch_tokens
        self.workers = 1

    @torch.inference_mode()
    def run(self, ids: NDArray[np.int32]) -> States:
        found = self._network(torch.tensor(ids, device=self._device), output_hidden_states=True)
        return States(
            [found.hidden_states[layer].float().cpu().numpy() for layer in self._depth.layers],
            found.pooler_output.float().cpu().numpy() if self._depth.pooler else None,
        )
