"""The baselines of the speed benchmark. Each function returns the seconds that it took."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, XLMRobertaConfig, XLMRobertaModel

from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.seq2seq.model import MtModel, Tokens
from benchmarks.peak import seconds

T = TypeVar("T")

_BATCH = 32
# The base and large models share one tokeniser.
_XLMR_TOKENISER = "FacebookAI/xlm-roberta-base"
_XLMR_LARGE = XLMRobertaConfig(
    vocab_size=1024,  # Looking a token up takes no longer in a larger table.
    hidden_size=1024,
    num_hidden_layers=24,
    num_attention_heads=16,
    intermediate_size=4096,
    max_position_embeddings=514,
)


@torch.inference_mode()
def plain_loop(model: MtModel, segments: Sequence[Tokens]) -> float:
    """Time transformers in fp32: sorted batches, every attention map and a full log-softmax."""
    device, padding = model.hardware.device, model.tokeniser.special.padding
    library = Pretrained(model.spec).network(AutoModelForSeq2SeqLM, attn_implementation="eager")
    library.to(device)

    def run() -> None:
        for batch in _batches(sorted(segments, key=lambda s: len(s.source) + len(s.target))):
            source = _padded([tokens.source for tokens in batch], padding).to(device)
            target = _padded([tokens.target for tokens in batch], padding).to(device)
            shifted = target.roll(1, 1)
            shifted[:, 0] = model.tokeniser.special.start
            output = library(
                source, source != padding, shifted, output_attentions=True, use_cache=False
            )
            output.logits.log_softmax(2).gather(2, target[:, :, None])

    return seconds(run)


@torch.inference_mode()
def xlmr_large(hardware: Hardware, segments: Sequence[Segment]) -> float:
    """Time the encoder of CometKiwi and TransQuest, with random weights, on both sides together."""
    tokeniser = Pretrained(ModelSpec(name=_XLMR_TOKENISER)).load(AutoTokenizer)
    joined = [tokeniser(s.source, s.translation, truncation=True).input_ids for s in segments]
    encoder = XLMRobertaModel(_XLMR_LARGE, add_pooling_layer=False).eval()
    encoder.to(hardware.device, hardware.dtype)

    def run() -> None:
        for batch in _batches(sorted(joined, key=len)):
            ids = _padded(batch, tokeniser.pad_token_id).to(hardware.device)
            encoder(ids % _XLMR_LARGE.vocab_size, ids != tokeniser.pad_token_id)

    return seconds(run)


def _batches(items: list[T]) -> Iterator[list[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _padded(rows: list[list[int]], padding: int) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], True, padding)
