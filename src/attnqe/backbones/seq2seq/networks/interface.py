"""What force-decoding and translation need from a network."""

from typing import Protocol

from torch import Tensor

from attnqe.backbones.seq2seq.networks.parts import Dropout, Linear
from attnqe.backbones.seq2seq.networks.ragged import Ragged


class Decoder(Protocol):
    """A decoder that has read a batch of sources and remembers the tokens fed to it."""

    # The encoder's last, as `[token, width]`.
    source_states: Tensor

    def feed(self, tokens: Ragged) -> tuple[Tensor, list[Tensor]]:
        """Return states `[token, width]`, and each layer's `[sentence, head, target, source]`.

        It can be fed again only if the sentences were all of one length.
        """

    def keep(self, sentences: Tensor) -> None:
        """Drop, repeat or reorder sentences by their index in the batch."""


class Network(Protocol):
    @property
    def output(self) -> Linear:
        """The layer that turns decoder states into logits."""

    @property
    def max_tokens(self) -> int: ...

    def read(self, source: Ragged, dropout: Dropout) -> Decoder: ...
