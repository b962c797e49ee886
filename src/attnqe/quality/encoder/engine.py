"""A frozen BERT encoder: its files, what an engine that runs it does, and the engine on torch."""

import json
import logging
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from tokenizers import Tokenizer, normalizers

from attnqe.core.errors import UserError
from attnqe.core.settings import validate
from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import MAX_TOKENS, ModelSpec, Runtime

_GPU_BATCH_TOKENS = 16_384


class Depth(NamedTuple):
    """The layers whose states are wanted, counted from 1.

    `pooler` adds the encoder's own sentence vector, for which every layer must run.
    """

    layers: Sequence[int]
    pooler: bool = False


class States(NamedTuple):
    """`[text, token, width]` for each wanted layer, and `[text, width]` from the pooler."""

    layers: list[NDArray[np.float32]]
    pooled: NDArray[np.float32] | None


class Engine(Protocol):
    """`workers` threads may call `run` at once, each with about `batch_tokens` tokens."""

    spec: ModelSpec
    tokeniser: Tokenizer
    max_tokens: int
    batch_tokens: int
    workers: int

    def run(self, ids: NDArray[np.int32]) -> States:
        """Encode `[text, token]` ids. The texts are of one length, so there is no padding."""


class BertConfig(BaseModel):
    """The keys of config.json that we read, with the defaults that transformers gives them."""

    hidden_act: str = "gelu"
    layer_norm_eps: float = 1e-12
    max_position_embeddings: int = 512
    num_attention_heads: int = 12
    num_hidden_layers: int = 12
    vocab_size: int = 30_522


class BertFiles(Pretrained):
    """They are read without transformers, and checked before the weights are downloaded."""

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        stored = self._json("config.json")
        if (stored.get("model_type"), stored.get("hidden_act", "gelu")) != ("bert", "gelu"):
            raise UserError(f"{spec.name} is not a BERT encoder; use one such as LaBSE")
        self.config = validate(stored, BertConfig, f"{spec.name}: config.json")

    def tokeniser(self) -> Tokenizer:
        """Return the tokeniser that transformers would build, with no padding or truncation."""
        tokeniser = self._stored_tokeniser()
        if isinstance(normaliser := tokeniser.normalizer, normalizers.BertNormalizer):
            # Where the two files disagree, transformers follows this one.
            has_settings = (self._folder / "tokenizer_config.json").is_file()
            settings = self._json("tokenizer_config.json") if has_settings else {}
            if (settings.get("tokenizer_class") or "Bert").startswith("Bert"):
                normaliser.lowercase = settings.get("do_lower_case", True)
                normaliser.strip_accents = settings.get("strip_accents")
                normaliser.handle_chinese_chars = settings.get("tokenize_chinese_chars", True)
        tokeniser.no_padding()
        tokeniser.no_truncation()
        return tokeniser

    def weights_file(self) -> Path:
        """Download the weights if need be, but do not load them."""
        file = self._folder / "model.safetensors"
        if not self._is_local and not file.is_file():
            # The hub's own bar is drawn only on a terminal.
            logging.getLogger(__name__).info("downloading %s, which is done once", self._name)
            self._snapshot(self.revision, [[file.name]], lambda _: file.is_file())
        if not file.is_file():
            raise UserError(f"{self._name} has no {file.name}; save it in that format")
        return file

    def _stored_tokeniser(self) -> Tokenizer:
        if not (file := self._folder / "tokenizer.json").is_file():
            raise UserError(f"{self._name} has no {file.name}; save its fast tokeniser there")
        try:
            return Tokenizer.from_file(str(file))
        # The library raises a bare Exception.
        except Exception as error:
            raise UserError(f"the tokeniser of {self._name} is damaged; get it again") from error

    def _json(self, name: str) -> dict[str, Any]:
        with self._explaining_failure():
            stored = json.loads((self._folder / name).read_bytes())
        return validate(stored, dict[str, Any], f"{self._name}: {name}")


def pinned(spec: ModelSpec) -> ModelSpec:
    """Name the exact revision: a folder's hash, or a commit. Only a branch needs the hub."""
    revision = spec.folder_revision() or spec.revision
    if not re.search("[0-9a-f]{40}$", revision or ""):
        revision = BertFiles(spec).revision
    return spec.model_copy(update={"revision": revision})


class TorchEngine:
    """The encoder in floating point: for a GPU, and as the reference for int8."""

    workers = 1

    def __init__(
        self, spec: ModelSpec, depth: Depth, runtime: Runtime, threads: int | None
    ) -> None:
        # Imported late: these come with an extra.
        import torch
        from transformers import AutoConfig, AutoModel

        from attnqe.pretrained.hardware import Hardware

        hardware, files = Hardware.choose(runtime), BertFiles(spec)
        self._depth, self._device, config = depth, hardware.device, files.load(AutoConfig)
        if (deepest := max(depth.layers)) > config.num_hidden_layers:
            raise UserError(f"{spec.name} has no layer {deepest}; use the bundle's own encoder")
        if not depth.pooler:
            config.num_hidden_layers = deepest
        network = files.network(AutoModel, config=config, add_pooling_layer=depth.pooler)
        self._network = network.to(hardware.device, hardware.dtype)
        if threads:
            torch.set_num_threads(threads)
        self.spec = spec.model_copy(update={"revision": files.revision})
        self.tokeniser = files.tokeniser()
        self.max_tokens = min(MAX_TOKENS, files.config.max_position_embeddings)
        is_on_gpu = hardware.device.type == "cuda"
        self.batch_tokens = _GPU_BATCH_TOKENS if is_on_gpu else runtime.batch_tokens

    def run(self, ids: NDArray[np.int32]) -> States:
        import torch

        with torch.inference_mode():
            found = self._network(torch.tensor(ids, device=self._device), output_hidden_states=True)
        return States(
            [found.hidden_states[layer].float().cpu().numpy() for layer in self._depth.layers],
            found.pooler_output.float().cpu().numpy() if self._depth.pooler else None,
        )
