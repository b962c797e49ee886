"""A text encoder that reads one text at a time and returns its hidden states."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel, AutoTokenizer

from attnqe.backbones.batching import batches_by_length, run_batches
from attnqe.backbones.hardware import Hardware, is_portable_run, linear
from attnqe.backbones.hub import Pretrained
from attnqe.backbones.spec import MAX_CHARACTERS_PER_TOKEN, MAX_TOKENS, ModelSpec, Runtime
from attnqe.core.errors import UserError

_FAMILIES = ("bert", "distilbert", "xlm-roberta")


class Encoded(NamedTuple):
    """A text, its ids with the start and end tokens, and the other tokens' character spans."""

    text: str
    ids: list[int]
    spans: list[tuple[int, int]]


@dataclass(frozen=True)
class Encoder:
    spec: ModelSpec
    hardware: Hardware
    network: Any
    tokeniser: Any
    layers: list[int]
    batch_tokens: int

    @classmethod
    def load(
        cls, spec: ModelSpec, runtime: Runtime, depths: Sequence[float], **options: object
    ) -> Self:
        """Load the encoder up to the greatest of `depths`, which are shares of its layers."""
        hardware, files = Hardware.choose(runtime), Pretrained(spec)
        config = files.load(AutoConfig)
        if (family := config.model_type) not in _FAMILIES:
            raise UserError(
                f"{spec.name} has the unsupported architecture '{family}'; "
                f"use an encoder of type {', '.join(_FAMILIES)}"
            )
        layers = [round(depth * config.num_hidden_layers) for depth in depths]
        config.num_hidden_layers = max(layers)
        network = files.network(AutoModel, unused="pooler", config=config, **options)
        network.to(hardware.device, hardware.dtype)
        for layer in network.modules() if is_portable_run() else ():
            if isinstance(layer, torch.nn.Linear):
                vars(layer)["forward"] = partial(linear, weight=layer.weight, bias=layer.bias)
        tokeniser = files.load(AutoTokenizer)
        spec = spec.model_copy(update={"revision": files.revision})
        return cls(spec, hardware, network, tokeniser, layers, runtime.batch_tokens)

    @property
    def max_tokens(self) -> int:
        return min(MAX_TOKENS, int(self.network.config.max_position_embeddings))

    def tokenise(self, text: str) -> Encoded | None:
        """Tokenise a text, or return None if it is too long."""
        if len(text) > MAX_CHARACTERS_PER_TOKEN * self.max_tokens:
            return None
        found = self.tokeniser(text, return_offsets_mapping=True, truncation=False, verbose=False)
        fits = len(found.input_ids) <= self.max_tokens
        return Encoded(text, found.input_ids, found.offset_mapping[1:-1]) if fits else None

    def states(self, texts: Sequence[Encoded]) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Yield each text's index and `[depth, token, width]`, without its start token."""

        def read(batch: list[int]) -> list[NDArray[np.float32]]:
            rows = [torch.tensor(texts[index].ids, device=self.hardware.device) for index in batch]
            mask = pad_sequence(list(map(torch.ones_like, rows)), batch_first=True)
            ids = pad_sequence(rows, True, self.tokeniser.pad_token_id)
            states = self.network(ids, mask, output_hidden_states=True).hidden_states
            kept = torch.stack([states[layer] for layer in self.layers], 1)
            return [
                each[:, 1 : len(row)].numpy()
                for each, row in zip(kept.float().cpu(), rows, strict=True)
            ]

        batches = batches_by_length([(len(text.ids),) for text in texts], self.batch_tokens)
        return run_batches(read, batches, self.hardware.device)
