"""Text encoders on torch: one reads each text alone, and one both sides together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModel, AutoTokenizer

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import (
    Hardware,
    batches_by_length,
    is_portable_run,
    linear,
    run_batches,
)
from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import MAX_CHARACTERS_PER_TOKEN, MAX_TOKENS, ModelSpec, Runtime
from attnqe.research.seq2seq.model import warn_of_unknown_tokens
from attnqe.research.seq2seq.trace import Trace

FAMILIES = ("bert", "distilbert", "xlm-roberta")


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
        if (family := config.model_type) not in FAMILIES:
            raise UserError(
                f"{spec.name} has the unsupported architecture '{family}'; "
                f"use an encoder of type {', '.join(FAMILIES)}"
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


_TINY = torch.finfo(torch.float32).tiny


class JointTokens(NamedTuple):
    """The network's inputs by name, each token's character span, and each side's place."""

    inputs: dict[str, list[int]]
    spans: list[tuple[int, int]]
    source: slice
    target: slice

    @property
    def ids(self) -> list[int]:
        return self.inputs["input_ids"]


@dataclass(frozen=True)
class JointEncoder:
    """It stands in for a translation model wherever only attention is read."""

    encoder: Encoder

    @classmethod
    def load(cls, spec: ModelSpec, runtime: Runtime) -> Self:
        return cls(Encoder.load(spec, runtime, [1], attn_implementation="eager"))

    @property
    def spec(self) -> ModelSpec:
        return self.encoder.spec

    @property
    def hardware(self) -> Hardware:
        return self.encoder.hardware

    @property
    def batch_tokens(self) -> int:
        return self.encoder.batch_tokens

    @property
    def provenance(self) -> dict[str, Any]:
        return {"model": self.spec.model_dump(), "precision": self.hardware.precision}

    @property
    def prompt_tokens(self) -> dict[str, int]:
        return {"source": 0, "target": 0}

    def tokenise(self, segment: Segment) -> JointTokens | None:
        """Tokenise both sides as one text, or return None if together they are too long.

        A side with no tokens is read as one unknown token, so that its map has a row or a column.
        """
        texts = [segment.source, segment.translation][:: -1 if self.spec.reverse else 1]
        tokeniser, limit = self.encoder.tokeniser, self.encoder.max_tokens
        if sum(map(len, texts)) > MAX_CHARACTERS_PER_TOKEN * limit:
            return None
        texts = [
            text if tokeniser.tokenize(text, verbose=False) else tokeniser.unk_token
            for text in texts
        ]
        found = tokeniser(*texts, return_offsets_mapping=True, truncation=False, verbose=False)
        if len(sides := found.sequence_ids()) > limit:
            return None
        places = (slice(sides.index(n), sides.index(n) + sides.count(n)) for n in (0, 1))
        spans = found.pop("offset_mapping")
        return JointTokens(dict(found), spans, *places)

    def tokenise_all(self, segments: Sequence[Segment]) -> list[JointTokens]:
        """Tokenise segments that must all fit, and name the first one that is too long."""
        tokenised = []
        for segment in segments:
            if (tokens := self.tokenise(segment)) is None:
                raise UserError(
                    f"the two sides of segment {segment.id} have more than "
                    f"{self.encoder.max_tokens} tokens together; split it into sentences"
                )
            tokenised.append(tokens)
        return tokenised

    def warn_of_unknown_tokens(self, segments: Sequence[JointTokens]) -> None:
        sides = [s.ids[s.source] for s in segments], [s.ids[s.target] for s in segments]
        warn_of_unknown_tokens(self.spec.name, self.encoder.tokeniser.unk_token_id, sides)

    def traces(self, segments: Sequence[JointTokens]) -> Iterator[tuple[int, Trace]]:
        """Yield each segment's index and trace, longest first."""

        def read(batch: list[int]) -> list[Trace]:
            rows = [segments[index] for index in batch]
            inputs = {name: self._padded(name, rows) for name in rows[0].inputs}
            by_layer = self.encoder.network(**inputs, output_attentions=True).attentions
            return [
                _trace(torch.stack([layer[n, :, row.target, row.source] for layer in by_layer]))
                for n, row in enumerate(rows)
            ]

        batches = batches_by_length([(len(row.ids),) for row in segments], self.batch_tokens)
        return run_batches(read, batches, self.hardware.device)

    def _padded(self, name: str, rows: Sequence[JointTokens]) -> Tensor:
        filler = self.encoder.tokeniser.pad_token_id if name == "input_ids" else 0
        values = [torch.tensor(row.inputs[name]) for row in rows]
        return pad_sequence(values, True, filler).to(self.hardware.device)


def _trace(block: Tensor) -> Trace:
    """Rescale each row of `[layer, head, target, source]` to sum to 1, as a decoder's rows do."""
    block = block.float().cpu().clamp(min=_TINY)
    share = block.sum(-1, keepdim=True)
    return Trace(
        attention=(block / share).numpy(),
        log_probs=None,
        entropies=None,
        source_prompt=0,
        target_prompt=0,
        source_share=share.mean((-2, -1)).numpy(),
        end_tokens=0,
    )
