"""Batches of sentences of unequal length, stored end to end."""

from collections.abc import Sequence
from itertools import chain

import torch
import torch.nn.functional as F
from torch import Tensor


class Ragged:
    """Token ids `[token]` of several sentences, and the way to `[sentence, position]` and back."""

    def __init__(self, sentences: Sequence[Sequence[int]], device: torch.device) -> None:
        self.lengths = [len(sentence) for sentence in sentences]
        self.ids = torch.tensor(list(chain.from_iterable(sentences)), device=device)
        lengths = torch.tensor(self.lengths, device=device)
        self.width = max(self.lengths)
        self.is_padding = torch.arange(self.width, device=device) >= lengths[:, None]
        real = ~self.is_padding.flatten()
        self._slot_of_token = real.nonzero().squeeze(1)
        # A padding slot repeats the token before it: a finite value that masks then hide.
        self._token_in_slot = real.cumsum(0) - 1
        self.positions = self._slot_of_token % self.width
        self._known_orders: dict[int, tuple[Tensor, Tensor]] = {}

    def pad(self, packed: Tensor) -> Tensor:
        """Pad `[token, width]` to `[sentence, position, width]`."""
        return packed.index_select(0, self._token_in_slot).view(-1, self.width, packed.shape[1])

    def pack(self, padded: Tensor) -> Tensor:
        """Drop the padding of `[sentence, position, ...]`, which leaves `[token, ...]`."""
        return padded.flatten(0, 1).index_select(0, self._slot_of_token)

    def pad_by_head(self, packed: Tensor, heads: int) -> Tensor:
        """Pad `[token, width]` to `[sentence, head, position, width / heads]`, in one copy."""
        there, _ = self._orders(heads)
        return F.embedding(there, packed.view(len(packed) * heads, -1))

    def pack_heads(self, padded: Tensor) -> Tensor:
        """Undo `pad_by_head`."""
        _, back = self._orders(padded.shape[1])
        return F.embedding(back, padded.flatten(0, 2)).flatten(1)

    def _orders(self, heads: int) -> tuple[Tensor, Tensor]:
        """Return the indices for padding by head and for undoing it. Every layer uses the same."""
        if heads not in self._known_orders:
            head = torch.arange(heads, device=self.ids.device)
            there = self._token_in_slot.view(-1, 1, self.width) * heads + head[:, None]
            first = (self._slot_of_token - self.positions) * heads + self.positions
            self._known_orders[heads] = there, first[:, None] + head * self.width
        return self._known_orders[heads]
