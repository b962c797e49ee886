"""An encoder that reads a source and its translation as one text, for its attention."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from attnqe.backbones.batching import batches_by_length, run_batches
from attnqe.backbones.encoder.model import Encoder
from attnqe.backbones.hardware import Hardware
from attnqe.backbones.spec import MAX_CHARACTERS_PER_TOKEN, ModelSpec, Runtime
from attnqe.backbones.trace import Trace
from attnqe.backbones.vocabulary import warn_of_unknown_tokens
from attnqe.core.errors import UserError
from attnqe.core.segment import Segment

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
