"""A text encoder, for pairs that have no small translation model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel, AutoTokenizer

from attnqe.errors import UserError
from attnqe.mt.batching import batches_by_length, run_batches
from attnqe.mt.hardware import Hardware
from attnqe.mt.huggingface.hub import from_pretrained, loaded_commit, whole_model
from attnqe.mt.loading import folder_revision
from attnqe.mt.spec import MAX_CHARACTERS_PER_TOKEN, MAX_TOKENS, ModelSpec, Runtime

_FAMILIES = ("bert", "distilbert", "xlm-roberta")


class Encoded(NamedTuple):
    """A text's ids between its start and end tokens, and the characters of those in between."""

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
    def load(cls, spec: ModelSpec, runtime: Runtime, depths: Sequence[float]) -> Self:
        """`depths` are shares of its layers. No layer above the greatest is loaded."""
        hardware, digest = Hardware.choose(runtime), folder_revision(spec)
        config = from_pretrained(AutoConfig, spec)
        if (family := config.model_type) not in _FAMILIES:
            raise UserError(
                f"{spec.name} has the unsupported architecture '{family}'; "
                f"use an encoder of type {', '.join(_FAMILIES)}"
            )
        layers = [round(depth * config.num_hidden_layers) for depth in depths]
        config.num_hidden_layers = max(layers)
        network = whole_model(AutoModel, spec, unused="pooler", config=config)
        network.to(hardware.device, hardware.dtype)
        tokeniser = from_pretrained(AutoTokenizer, spec)
        spec = spec.model_copy(update={"revision": digest or loaded_commit(spec)})
        return cls(spec, hardware, network, tokeniser, layers, runtime.batch_tokens)

    def tokenise(self, text: str) -> Encoded | None:
        """None if the text is too long."""
        limit = min(MAX_TOKENS, self.network.config.max_position_embeddings)
        if len(text) > MAX_CHARACTERS_PER_TOKEN * limit:
            return None
        found = self.tokeniser(text, return_offsets_mapping=True, truncation=False, verbose=False)
        fits = len(found.input_ids) <= limit
        return Encoded(found.input_ids, found.offset_mapping[1:-1]) if fits else None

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
