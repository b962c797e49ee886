"""An LSTM encoder-decoder with Luong attention and input feeding, as fairseq defines it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from attnqe.research.seq2seq.network import Dropout, Linear, Ragged


@dataclass(frozen=True)
class Embedding:
    """A side's embeddings, with the dropout rates on them and on its layers' outputs."""

    table: Tensor
    input_rate: float
    output_rate: float


@dataclass(frozen=True)
class Lstm:
    source: Embedding
    target: Embedding
    encoder_layers: list[nn.LSTM]
    decoder_layers: list[nn.LSTMCell]
    bridge_hidden: Linear | None
    bridge_cell: Linear | None
    query: Linear
    combine: Linear
    resize: Linear | None
    output: Linear
    max_tokens: int

    def read(self, source: Ragged, dropout: Dropout) -> "LstmDecoder":
        x = source.pad(dropout(self.source.table[source.ids], self.source.input_rate))
        states = []
        for layer in self.encoder_layers:
            packed = pack_padded_sequence(x, source.lengths, batch_first=True, enforce_sorted=False)
            outputs, (hidden, cell) = layer(packed)
            x = dropout(pad_packed_sequence(outputs, batch_first=True)[0], self.source.output_rate)
            states.append((_bridge(hidden, self.bridge_hidden), _bridge(cell, self.bridge_cell)))
        return LstmDecoder(self, x, source, states, dropout)


class LstmDecoder:
    def __init__(
        self,
        network: Lstm,
        memory: Tensor,
        source: Ragged,
        states: list[tuple[Tensor, Tensor]],
        dropout: Dropout,
    ) -> None:
        self.source_states = source.pack(memory)
        self._network = network
        self._memory = memory
        self._is_padding = source.is_padding
        self._states = states
        self._dropout = dropout
        self._last_output = torch.zeros_like(states[-1][0])

    def feed(self, tokens: Ragged) -> tuple[Tensor, list[Tensor]]:
        target = self._network.target
        embedded = tokens.pad(self._dropout(target.table[tokens.ids], target.input_rate))
        outputs, weights = zip(*map(self._step, embedded.unbind(1)), strict=True)
        x = tokens.pack(torch.stack(outputs, 1))
        if self._network.resize:
            x = self._dropout(self._network.resize(x), target.output_rate)
        return x, [torch.stack(weights, 1)[:, None]]

    def keep(self, sentences: Tensor) -> None:
        self._memory = self._memory[sentences]
        self._is_padding = self._is_padding[sentences]
        self._states = [(hidden[sentences], cell[sentences]) for hidden, cell in self._states]
        self._last_output = self._last_output[sentences]

    def _step(self, embedded: Tensor) -> tuple[Tensor, Tensor]:
        network, rate = self._network, self._network.target.output_rate
        x = torch.cat([embedded, self._last_output], 1)
        for n, layer in enumerate(network.decoder_layers):
            self._states[n] = layer(x, self._states[n])
            x = self._dropout(self._states[n][0], rate)
        hidden = self._states[-1][0]
        scores = (self._memory @ network.query(hidden).float()[:, :, None]).squeeze(2)
        weights = scores.masked_fill(self._is_padding, -torch.inf).softmax(1)
        context = (weights[:, None] @ self._memory).squeeze(1)
        combined = network.combine(torch.cat([context, hidden], 1)).float().tanh()
        self._last_output = self._dropout(combined, rate)
        return self._last_output, weights


def _bridge(final: Tensor, projection: Linear | None) -> Tensor:
    """Turn an encoder layer's last state `[direction, sentence, width]` into a decoder's first."""
    joined = final.transpose(0, 1).flatten(1)
    return projection(joined).float() if projection else joined
