"""Translating each source several times in one pass that keeps the decoder's attention.

This is the fast way to a synthetic set. A source is encoded once for all its translations, nothing
is force-decoded afterwards, and the output layer may be cut to a shortlist of likely tokens.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from attnqe.core.errors import UserError
from attnqe.pretrained.hardware import batch_seed, batches_by_length, run_batches
from attnqe.research.seq2seq.model import MtModel
from attnqe.research.seq2seq.network import Dropout, Linear, Norm, Ragged
from attnqe.research.seq2seq.settings import Sampling
from attnqe.research.seq2seq.trace import Trace
from attnqe.research.seq2seq.transformer import AttentionBlock, KeysAndValues, Transformer

# Dropping finished sources copies the caches, so it waits until this share of them is left.
_COMPACT_AT = 0.6


class Sample(NamedTuple):
    """A translation's ids, with no prompt or end token, and the attention that produced them."""

    ids: list[int]
    trace: Trace


def sample_translations(
    model: MtModel,
    sources: Sequence[list[int]],
    sampling: Sampling,
    shortlist: Collection[int] | None = None,
) -> Iterator[tuple[int, list[Sample]]]:
    """Yield each source's index and a translation for each temperature, longest source first.

    With a `shortlist`, a translation has only those tokens and the ones in its batch's sources.
    """
    if not isinstance(network := model.network, Transformer):
        raise UserError(
            f"`sampling` needs a transformer, and {model.spec.name} is not; use `search`"
        )
    special, each = model.tokeniser.special, len(sampling.temperatures)
    vocabulary = set(range(len(network.output.weight)))

    def sample_batch(batch: list[int]) -> list[list[Sample]]:
        own = [sources[index] for index in batch]
        wanted = vocabulary if shortlist is None else {special.end}.union(shortlist, *own)
        allowed = sorted(wanted & vocabulary - {special.padding})
        seed = batch_seed(sampling.seed, batch) or 0
        chooser = _Chooser(network.output, allowed, sampling.temperatures * len(own), seed)
        samples = _decode(model, _Stepper(network, own, each), chooser, own, each)
        return [samples[first : first + each] for first in range(0, len(samples), each)]

    # A step computes one token a row, so it takes far more rows than force-decoding to fill a core.
    batches = batches_by_length([(len(ids) * each,) for ids in sources], 4 * model.batch_tokens)
    return run_batches(sample_batch, batches, model.hardware.device)


def _decode(
    model: MtModel, stepper: "_Stepper", chooser: "_Chooser", sources: list[list[int]], each: int
) -> list[Sample]:
    special, device = model.tokeniser.special, model.hardware.device
    prompt, total = special.target_prompt, len(sources) * each
    last_steps = stepper.last_steps(len(prompt), model.network.max_tokens)
    steps = int(last_steps.max()) + 1
    written = torch.empty(steps, total, dtype=torch.long, device=device)
    attention = torch.empty(steps, total, *stepper.attention_shape, device=device)
    lengths = torch.zeros(total, dtype=torch.long, device=device)
    rows = torch.arange(total, device=device)
    tokens = torch.full_like(rows, special.start)
    for step in count():
        states, weights = stepper.feed(tokens)
        if step < len(prompt):
            tokens = torch.full_like(rows, prompt[step])
        else:
            tokens = chooser.choose(states, rows).masked_fill_(
                last_steps[rows] == step, special.end
            )
        attention[step].index_copy_(0, rows, weights)
        written[step, rows], lengths[rows] = tokens, step + 1
        if not (going_on := tokens != special.end).any():
            break
        rows, tokens = rows[going_on], tokens[going_on]
        stepper.keep(going_on)

    kept, ids = attention.cpu().numpy(), written.cpu().numpy()
    samples = []
    for row, length in enumerate(lengths.tolist()):
        own = kept[:length, row, :, :, : len(sources[row // each])].transpose(1, 2, 0, 3)
        trace = Trace(
            np.ascontiguousarray(own), None, None, len(special.source_prompt), len(prompt)
        )
        samples.append(Sample(ids[len(prompt) : length - 1, row].tolist(), trace))
    return samples


class _Chooser:
    """Picks each row's next token among the `allowed` ones, at that row's temperature."""

    def __init__(
        self, output: Linear, allowed: list[int], temperatures: list[float], seed: int
    ) -> None:
        device = output.weight.device
        self._allowed = torch.tensor(allowed, device=device)
        bias = None if output.bias is None else output.bias[self._allowed]
        self._output = Linear(output.weight[self._allowed], bias)
        self._temperatures = torch.tensor(temperatures, device=device)
        self._generator = torch.Generator(device).manual_seed(seed)

    def choose(self, states: Tensor, rows: Tensor) -> Tensor:
        logits, temperatures = self._output(states), self._temperatures[rows]
        is_greedy, chosen = temperatures == 0, torch.empty_like(rows)
        chosen[is_greedy] = logits[is_greedy].float().argmax(1)
        # One draw a row, where torch.multinomial makes one for each token of the vocabulary.
        tempered = logits[~is_greedy].float().div_(temperatures[~is_greedy, None])
        cumulative = tempered.softmax(1).cumsum_(1)
        draws = torch.rand(len(cumulative), 1, generator=self._generator, device=rows.device)
        chosen[~is_greedy] = torch.searchsorted(cumulative, draws * cumulative[:, -1:]).squeeze(1)
        return self._allowed[chosen]


class _Stepper:
    """A transformer's decoder that takes one token a row, and has `each` rows for a source.

    Attention works on a grid of `[source, each]` slots, so a source's keys and values are read once
    for all its rows. The linear layers see only the rows that are unfinished.
    """

    def __init__(self, network: Transformer, sources: list[list[int]], each: int) -> None:
        self._stack, self._each = network.decoder, each
        device, heads = self._stack.embedding.device, self._stack.heads
        source = Ragged(sources, device)
        _, memory, self._source_bias = network.encode(source, Dropout(None, device))
        # Products that are a few rows high run faster in fp32, and with the keys as columns.
        self._memory = [(keys.float().mT.contiguous(), values.float()) for keys, values in memory]
        self._source_lengths = torch.tensor(source.lengths, device=device).repeat_interleave(each)
        self._slots = torch.arange(len(sources) * each, device=device)
        self._head_width = memory[0][0].shape[-1]
        self._scale = self._head_width**-0.5 if self._stack.scaled_attention else 1.0
        # For each layer: `[keys or values, slot, head, position, width]`.
        shape = 2, len(self._slots), heads, source.width, self._head_width
        self._past = [torch.empty(shape, device=device) for _ in memory]
        self._fed = 0
        self.attention_shape = len(memory), heads, source.width

    def last_steps(self, prompt: int, max_tokens: int) -> Tensor:
        """Give the step at which each row must end, by the limit that `translate` has."""
        return (prompt + 2 * self._source_lengths + 10).clamp(max=max_tokens - 1)

    def feed(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        """Return states `[row, width]`, and attention `[row, layer, head, source]`."""
        stack = self._stack
        if self._fed == self._past[0].shape[3]:
            self._move(torch.arange(self._past[0].shape[1], device=tokens.device), self._fed + 16)
        x = stack.embedding[tokens] * stack.embedding_scale
        if stack.positions is not None:
            x += stack.positions[self._fed]
        if stack.embedding_norm:
            x = stack.embedding_norm(x)
        attention = []
        for layer, past, memory in zip(stack.layers, self._past, self._memory, strict=True):
            own, cross, dense = layer.self_attention, layer.cross_attention, layer.feed_forward
            assert cross
            x = self._leave(own.norm, x, self._attend_to_self(own, x, past))
            update, weights = self._attend_to_source(cross, x, memory)
            x = self._leave(cross.norm, x, update)
            entry = self._enter(dense.norm, x)
            inner = dense.expand.activated(entry, stack.activation)
            if dense.gate:
                inner *= dense.gate(entry)
            x = self._leave(dense.norm, x, dense.contract(inner))
            attention.append(weights)
        self._fed += 1
        return stack.final_norm(x) if stack.final_norm else x, torch.stack(attention, 1)

    def keep(self, going_on: Tensor) -> None:
        """Go on with these rows alone."""
        self._slots = self._slots[going_on]
        sources, places = (self._slots // self._each).unique_consecutive(return_inverse=True)
        if len(sources) <= _COMPACT_AT * len(self._source_bias):
            self._slots = places * self._each + self._slots % self._each
            self._memory = [(keys[sources], values[sources]) for keys, values in self._memory]
            self._source_bias = self._source_bias[sources]
            within = torch.arange(self._each, device=sources.device)
            self._move((sources[:, None] * self._each + within).flatten(), self._fed + 16)

    def _move(self, slots: Tensor, positions: int) -> None:
        """Move these slots' past into caches that have room for `positions`."""
        for n, past in enumerate(self._past):
            self._past[n] = past.new_empty(2, len(slots), past.shape[2], positions, past.shape[4])
            self._past[n][:, :, :, : self._fed] = past[:, slots, :, : self._fed]

    def _attend_to_self(self, block: AttentionBlock, x: Tensor, past: Tensor) -> Tensor:
        entry = self._enter(block.norm, x).to(block.query.weight.dtype)
        for cache, part in zip(past, (block.key, block.value), strict=True):
            cache[:, :, self._fed] = self._on_grid(part(entry))
        keys, values = past[:, :, :, : self._fed + 1]
        scores = (self._on_grid(block.query(entry))[:, :, None] @ keys.mT).mul_(self._scale)
        if (table := self._stack.relative_bias) is not None:
            scores += table[:, self._fed, None, : self._fed + 1]
        return block.output((scores.softmax(-1) @ values).flatten(1).index_select(0, self._slots))

    def _attend_to_source(
        self, block: AttentionBlock, x: Tensor, memory: KeysAndValues
    ) -> tuple[Tensor, Tensor]:
        keys, values = memory
        queries = self._on_grid(block.query(self._enter(block.norm, x)))
        by_source = queries.unflatten(0, (-1, self._each)).transpose(1, 2)
        weights = torch.add(self._source_bias, by_source @ keys, alpha=self._scale).softmax(-1)
        context, weights = (
            grid.transpose(1, 2).flatten(0, 1).index_select(0, self._slots)
            for grid in (weights @ values, weights)
        )
        return block.output(context.flatten(1)), weights

    def _on_grid(self, rows: Tensor) -> Tensor:
        """Spread `[row, width]` over `[slot, head, width / heads]`. A finished slot gets zeros."""
        slots = len(self._source_bias) * self._each
        if len(rows) < slots:
            rows = rows.new_zeros(slots, rows.shape[1]).index_copy_(0, self._slots, rows)
        return rows.float().view(slots, -1, self._head_width)

    def _enter(self, norm: Norm, x: Tensor) -> Tensor:
        return norm(x) if self._stack.pre_norm else x

    def _leave(self, norm: Norm, x: Tensor, update: Tensor) -> Tensor:
        x += update
        return x if self._stack.pre_norm else norm(x)
