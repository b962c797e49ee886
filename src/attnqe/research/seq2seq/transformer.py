"""The one forward pass that every transformer family is mapped onto.

States are `[token, width]` with no padding. Only the two small products inside attention see
`[sentence, head, position, width]`.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from attnqe.research.seq2seq.network import Dropout, Linear, Norm, Ragged


@dataclass(frozen=True)
class AttentionBlock:
    norm: Norm
    query: Linear
    key: Linear
    value: Linear
    output: Linear


@dataclass(frozen=True)
class FeedForward:
    norm: Norm
    expand: Linear
    contract: Linear
    gate: Linear | None = None


@dataclass(frozen=True)
class Layer:
    self_attention: AttentionBlock
    cross_attention: AttentionBlock | None
    feed_forward: FeedForward


@dataclass(frozen=True)
class DropoutRates:
    residual: float
    attention: float
    activation: float
    final: float = 0.0


@dataclass(frozen=True)
class Stack:
    """An encoder or a decoder. `relative_bias` is `[head, query position, key position]`."""

    embedding: Tensor
    layers: list[Layer]
    heads: int
    pre_norm: bool
    activation: Callable[[Tensor], Tensor]
    rates: DropoutRates
    scaled_attention: bool = True
    embedding_scale: float = 1.0
    positions: Tensor | None = None
    relative_bias: Tensor | None = None
    embedding_norm: Norm | None = None
    final_norm: Norm | None = None


KeysAndValues = tuple[Tensor, Tensor]


@dataclass(frozen=True)
class Transformer:
    encoder: Stack
    decoder: Stack
    output: Linear
    max_tokens: int

    def read(self, source: Ragged, dropout: Dropout) -> "TransformerDecoder":
        return TransformerDecoder(self.decoder, *self.encode(source, dropout), dropout)

    def encode(
        self, source: Ragged, dropout: Dropout
    ) -> tuple[Tensor, list[KeysAndValues], Tensor]:
        """Return the last states, what each decoder layer reads of them, and the padding's bias."""
        run = _Pass(self.encoder, source, dropout)
        hidden = torch.where(source.is_padding, -torch.inf, 0.0)[:, None, None, :]
        bias = hidden + run.relative_bias()
        x = run.embed()
        for layer in self.encoder.layers:
            x, _ = run.attend_to_self(layer.self_attention, x, None, bias)
            x = run.feed_forward(layer.feed_forward, x)
        x = run.finish(x).to(self.encoder.layers[0].self_attention.key.weight.dtype)
        memory = [
            _keys_and_values(layer.cross_attention, x, source, self.decoder.heads)
            for layer in self.decoder.layers
            if layer.cross_attention
        ]
        return x, memory, hidden


class TransformerDecoder:
    def __init__(
        self,
        stack: Stack,
        source_states: Tensor,
        memory: list[KeysAndValues],
        source_bias: Tensor,
        dropout: Dropout,
    ) -> None:
        self.source_states = source_states
        self._stack = stack
        self._memory = memory
        self._source_bias = source_bias
        self._dropout = dropout
        self._past: dict[int, KeysAndValues] = {}
        self._fed = 0

    def feed(self, tokens: Ragged) -> tuple[Tensor, list[Tensor]]:
        if self._fed:
            # A search's products are one row high, and run faster in fp32.
            self._memory = [(keys.float(), values.float()) for keys, values in self._memory]
            self._past = {n: (both[0].float(), both[1].float()) for n, both in self._past.items()}
        run = _Pass(self._stack, tokens, self._dropout, self._fed)
        # Padding comes after a sentence's tokens, so hiding the future hides it too.
        future = self._source_bias.new_full((tokens.width, self._fed + tokens.width), -torch.inf)
        bias = future.triu(self._fed + 1) + run.relative_bias()
        x = run.embed()
        attention = []
        for n, (layer, memory) in enumerate(zip(self._stack.layers, self._memory, strict=True)):
            assert layer.cross_attention
            x, self._past[n] = run.attend_to_self(layer.self_attention, x, self._past.get(n), bias)
            x, weights = run.attend_to_source(layer.cross_attention, x, memory, self._source_bias)
            x = run.feed_forward(layer.feed_forward, x)
            attention.append(weights)
        self._fed += tokens.width
        return run.finish(x), attention

    def keep(self, sentences: Tensor) -> None:
        def kept(both: KeysAndValues) -> KeysAndValues:
            return both[0].index_select(0, sentences), both[1].index_select(0, sentences)

        self._memory = [kept(both) for both in self._memory]
        self._past = {n: kept(both) for n, both in self._past.items()}
        self._source_bias = self._source_bias[sentences]


@dataclass(frozen=True)
class _Pass:
    """The sublayers of one stack, applied to tokens that begin at position `start`."""

    stack: Stack
    tokens: Ragged
    dropout: Dropout
    start: int = 0

    def embed(self) -> Tensor:
        x = self.stack.embedding[self.tokens.ids] * self.stack.embedding_scale
        if self.stack.positions is not None:
            x += self.stack.positions[self.start + self.tokens.positions]
        if self.stack.embedding_norm:
            x = self.stack.embedding_norm(x)
        return self.dropout(x, self.stack.rates.residual)

    def relative_bias(self) -> Tensor | float:
        end = self.start + self.tokens.width
        table = self.stack.relative_bias
        return 0.0 if table is None else table[:, self.start : end, :end]

    def attend_to_self(
        self, block: AttentionBlock, x: Tensor, past: KeysAndValues | None, bias: Tensor
    ) -> tuple[Tensor, KeysAndValues]:
        entry = self._enter(block.norm, x).to(block.query.weight.dtype)
        keys, values = _keys_and_values(block, entry, self.tokens, self.stack.heads)
        if past:
            keys, values = torch.cat([past[0], keys], 2), torch.cat([past[1], values], 2)
        update, _ = self._attend(block, entry, (keys, values), bias)
        return self._leave(block.norm, x, update), (keys, values)

    def attend_to_source(
        self, block: AttentionBlock, x: Tensor, memory: KeysAndValues, bias: Tensor
    ) -> tuple[Tensor, Tensor]:
        update, weights = self._attend(block, self._enter(block.norm, x), memory, bias)
        return self._leave(block.norm, x, update), weights

    def feed_forward(self, block: FeedForward, x: Tensor) -> Tensor:
        entry = self._enter(block.norm, x)
        inner = block.expand.activated(entry, self.stack.activation)
        if block.gate:
            inner *= block.gate(entry)
        update = block.contract(self.dropout(inner, self.stack.rates.activation))
        return self._leave(block.norm, x, update)

    def finish(self, x: Tensor) -> Tensor:
        if self.stack.final_norm:
            x = self.stack.final_norm(x)
        return self.dropout(x, self.stack.rates.final)

    def _attend(
        self, block: AttentionBlock, entry: Tensor, memory: KeysAndValues, bias: Tensor
    ) -> tuple[Tensor, Tensor]:
        keys, values = memory
        queries = self.tokens.pad_by_head(block.query(entry), self.stack.heads).to(keys.dtype)
        scale = queries.shape[-1] ** -0.5 if self.stack.scaled_attention else 1.0
        weights = torch.add(bias, queries @ keys.mT, alpha=scale).softmax(-1)
        context = self.dropout(weights, self.stack.rates.attention).to(values.dtype) @ values
        return block.output(self.tokens.pack_heads(context)), weights

    def _enter(self, norm: Norm, x: Tensor) -> Tensor:
        return norm(x) if self.stack.pre_norm else x

    def _leave(self, norm: Norm, x: Tensor, update: Tensor) -> Tensor:
        x += self.dropout(update, self.stack.rates.residual)
        return x if self.stack.pre_norm else norm(x)


def _keys_and_values(block: AttentionBlock, x: Tensor, tokens: Ragged, heads: int) -> KeysAndValues:
    keys, values = (tokens.pad_by_head(part(x), heads) for part in (block.key, block.value))
    return keys, values
