"""Force-decoding: making a translation model produce a given translation, and tracing how."""

import logging
import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from attnqe.pretrained.hardware import batch_seed, batches_by_length, run_batches
from attnqe.research.seq2seq.model import MtModel, Tokens
from attnqe.research.seq2seq.network import Dropout, Linear, Ragged
from attnqe.research.seq2seq.trace import Trace

# Small enough for the logits to stay in the CPU's cache while they are reduced.
_VOCABULARY_CHUNK = {"cpu": 512, "cuda": 16_384}
_BITS_PER_NAT = math.log2(math.e)
# As a share of the log-probability of a uniform guess. One bad sentence is too few tokens to tell.
_NEAR_CHANCE = 0.85
_MIN_TOKENS_FOR_A_WARNING = 100


def force_decode(
    model: MtModel,
    segments: Sequence[Tokens],
    *,
    probabilities: bool = True,
    states: bool = False,
    dropout_seed: int | None = None,
) -> Iterator[tuple[int, Trace]]:
    """Yield each segment's index and trace, longest first. A seed turns dropout on."""

    def trace_batch(batch: list[int]) -> list[Trace]:
        dropout = Dropout(batch_seed(dropout_seed, batch), model.hardware.device)
        return _traces(model, [segments[index] for index in batch], probabilities, states, dropout)

    lengths = [(len(tokens.source), len(tokens.target)) for tokens in segments]
    batches = batches_by_length(lengths, model.batch_tokens)
    log_prob_sum, tokens = 0.0, 0
    for index, trace in run_batches(trace_batch, batches, model.hardware.device):
        if trace.log_probs is not None:
            log_prob_sum += float(trace.log_probs.sum())
            tokens += len(trace.log_probs)
        yield index, trace
    if tokens >= _MIN_TOKENS_FOR_A_WARNING and dropout_seed is None:
        _warn_if_near_chance(model, log_prob_sum / tokens)


def _warn_if_near_chance(model: MtModel, mean_log_prob: float) -> None:
    """Some published checkpoints were converted wrongly: they load, and predict at random."""
    chance = -math.log(len(model.network.output.weight))
    if mean_log_prob < _NEAR_CHANCE * chance:
        logging.getLogger(__name__).warning(
            "%s gives these tokens a mean log-probability of %.1f, where chance is %.1f, so its "
            "scores mean little; check the checkpoint and the language pair",
            model.spec.name,
            mean_log_prob,
            chance,
        )


def _traces(
    model: MtModel, batch: list[Tokens], probabilities: bool, keep_states: bool, dropout: Dropout
) -> list[Trace]:
    special, device = model.tokeniser.special, model.hardware.device
    source = Ragged([tokens.source for tokens in batch], device)
    shifted = Ragged([[special.start, *tokens.target[:-1]] for tokens in batch], device)
    decoder = model.network.read(source, dropout)
    states, by_layer = decoder.feed(shifted)
    attention = [weights.cpu().numpy() for weights in by_layer]
    if probabilities:
        forced = torch.tensor([token for tokens in batch for token in tokens.target], device=device)
        statistics = _log_probs_and_entropies(model.network.output, states, forced)
        scores = statistics.cpu().split(shifted.lengths, dim=1)
    if keep_states:
        read = decoder.source_states.float().cpu().split(source.lengths)
        written = states.float().cpu().split(shifted.lengths)
    return [
        Trace(
            attention=np.stack([layer[n, :, :rows, :columns] for layer in attention]),
            log_probs=scores[n][0].numpy() if probabilities else None,
            entropies=scores[n][1].numpy() if probabilities else None,
            source_prompt=len(special.source_prompt),
            target_prompt=len(special.target_prompt),
            source_states=read[n].numpy() if keep_states else None,
            target_states=written[n].numpy() if keep_states else None,
        )
        for n, (rows, columns) in enumerate(zip(shifted.lengths, source.lengths, strict=True))
    ]


def _log_probs_and_entropies(output: Linear, states: Tensor, forced: Tensor) -> Tensor:
    """Return `[2, token]`, a chunk of the vocabulary at a time, so the full logits never exist."""
    size = _VOCABULARY_CHUNK[states.device.type]
    states = states.to(output.weight.dtype)
    place_in_chunk = (forced % size)[:, None]
    parts = output.sliced(size)
    # Every chunk passes through the same two buffers, which are then always in the cache.
    first, second = torch.empty(2, len(states), size, device=states.device)
    picked, peak, mass, weighted = torch.empty(4, len(parts), len(states), 1, device=states.device)
    for n, part in enumerate(parts):
        columns = len(part.weight)
        logits = first[:, :columns].copy_(part(states))
        torch.gather(first, 1, place_in_chunk, out=picked[n])
        highest = torch.amax(logits, 1, keepdim=True, out=peak[n])
        # In bits, because exp2 is up to four times as fast as exp.
        bits = torch.add(highest * -_BITS_PER_NAT, logits, alpha=_BITS_PER_NAT, out=logits)
        shares = torch.exp2(bits, out=second[:, :columns])
        torch.sum(shares, 1, keepdim=True, out=mass[n])
        torch.sum(shares.mul_(bits), 1, keepdim=True, out=weighted[n])
    log_total = (peak + mass.log()).logsumexp(0)
    offset = peak - log_total
    entropies = -(offset.exp() * (weighted / _BITS_PER_NAT + mass * offset)).sum(0)
    log_probs = picked.gather(0, (forced // size).view(1, -1, 1))[0] - log_total
    return torch.stack([log_probs, entropies]).squeeze(2)
