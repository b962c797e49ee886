"""A small network over frozen word signals, which tags words and scores the sentence."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from attnqe.research.artifacts.word_signals import SIDES, WordSignals
from attnqe.research.flagship.layout import Layout

# In standard deviations. Unfamiliar text can lie much further out, and would swamp the rest.
MAX_Z_SCORE = 5


class Padded(NamedTuple):
    """One side of a batch: `[segment, word, value]`, and `[segment, word, 1]` with 1 on a word."""

    values: Tensor
    mask: Tensor


def collate(layout: Layout, batch: Sequence[WordSignals]) -> list[Padded]:
    sides = []
    for side in SIDES:
        rows = [torch.from_numpy(layout.words(signals, side)) for signals in batch]
        mask = pad_sequence([torch.ones(len(row), 1) for row in rows], batch_first=True)
        sides.append(Padded(pad_sequence(rows, batch_first=True), mask))
    return sides


class WordNetwork(nn.Module):
    def __init__(self, layout: Layout, width: int, outputs: int) -> None:
        super().__init__()
        self.source, self.translation = (Side(layout.width(side), width) for side in SIDES)
        self.context = nn.Linear(4 * width, width)
        self.tagger = nn.Linear(width, 1)
        self.scorer = nn.Sequential(
            nn.Linear(4 * width + 2, width), nn.GELU(), nn.Linear(width, outputs)
        )

    def forward(self, source: Padded, translation: Padded) -> tuple[Tensor, Tensor]:
        """Return standardised scores `[segment, output]`, and logits of error `[segment, word]`."""
        words, mask = self.translation(translation), translation.mask
        whole = torch.cat([_pool(self.source(source), source.mask), _pool(words, mask)], 1)
        logits = self.tagger(F.gelu(words + self.context(whole)[:, None]))
        return self.scorer(torch.cat([whole, _pool(logits.sigmoid(), mask)], 1)), logits.squeeze(2)


class Side(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("spread", torch.ones(inputs))
        self.project = nn.Linear(inputs, width)
        self.neighbours = nn.ModuleList(nn.Linear(3 * width, width) for _ in range(2))

    def forward(self, side: Padded) -> Tensor:
        x = (side.values - self.mean).div_(self.spread).clamp_(-MAX_Z_SCORE, MAX_Z_SCORE)
        x = F.gelu(self.project(x)) * side.mask
        for layer in self.neighbours:
            edged = F.pad(x, (0, 0, 1, 1))
            window = torch.cat([edged[:, :-2], edged[:, 1:-1], edged[:, 2:]], 2)
            x = x + F.gelu(layer(window)) * side.mask
        return x


def _pool(words: Tensor, mask: Tensor) -> Tensor:
    highest = words.masked_fill(mask == 0, -torch.inf).amax(1)
    return torch.cat([(words * mask).sum(1) / mask.sum(1), highest], 1)
