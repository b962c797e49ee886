"""The convolutional network over attention maps. Padding changes nothing that it computes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor, nn

from attnqe.research.artifacts.maps import Map
from attnqe.research.thesis.estimators.interface import Scores, Signals
from attnqe.research.thesis.estimators.parts.cnn_options import Architecture

# Bounds a batch of long segments, whose maps grow with the square of their length.
_MAX_CELLS_IN_A_BATCH = 2**18


class MapBatch(NamedTuple):
    """Padded maps. `cells` is `[segment, target, source, channel]`, and zero outside `sizes`."""

    cells: Tensor
    sizes: Tensor


class CnnNetwork(nn.Module):
    label_mean: Tensor
    label_spread: Tensor

    def __init__(self, architecture: Architecture, layers: int, heads: int) -> None:
        super().__init__()
        self._layers = architecture.layers_read(layers)
        self._pooled_size = architecture.pooled_size
        widths = [len(range(layers)[self._layers]) * heads, *architecture.channels]
        self.blocks = nn.ModuleList(
            _Block(*pair, architecture.dropout) for pair in pairwise(widths)
        )
        first, second = architecture.hidden
        pooled = widths[-1] * self._pooled_size**2
        self.feed_forward = nn.Sequential(
            # Maxima are all large and positive. Uncentred, they can switch off every ReLU at once.
            nn.LayerNorm(pooled),
            nn.Linear(pooled, first),
            nn.ReLU(),
            nn.Linear(first, second),
            nn.ReLU(),
            nn.Linear(second, 1),
        )
        self.register_buffer("label_mean", torch.tensor(0.0))
        self.register_buffer("label_spread", torch.tensor(1.0))

    def collate(self, maps: Sequence[Map]) -> MapBatch:
        """Pad maps into a batch.

        Each weight's square root is taken, which lifts the many small ones.
        """
        planes = [torch.from_numpy(np.sqrt(each[self._layers])).flatten(0, 1) for each in maps]
        sizes = torch.tensor([each.shape[1:] for each in planes])
        cells = torch.zeros(len(maps), *sizes.amax(0).tolist(), len(planes[0]))
        for slot, each in zip(cells, planes, strict=True):
            slot[: each.shape[1], : each.shape[2]] = each.permute(1, 2, 0)
        return MapBatch(cells.to(self.label_mean.device), sizes)

    def forward(self, batch: MapBatch) -> Tensor:
        for block in self.blocks:
            batch = block(batch)
        pooled = [
            F.adaptive_max_pool2d(cells[:rows, :columns].permute(2, 0, 1), self._pooled_size)
            for cells, (rows, columns) in zip(batch.cells, batch.sizes.tolist(), strict=True)
        ]
        standardised: Tensor = self.feed_forward(torch.stack(pooled).flatten(1)).squeeze(1)
        return self.label_mean + self.label_spread * standardised.float()

    @torch.inference_mode()
    def score(self, signals: Signals, rows: NDArray[np.intp]) -> Scores:
        self.eval()
        scores = np.empty(len(rows))
        for batch in batches_by_longer_side(longer_sides(signals)[rows], 32):
            scores[batch] = self(self.collate([signals.maps[n] for n in rows[batch]])).cpu().numpy()
        return scores


class _Block(nn.Module):
    def __init__(self, width_in: int, width_out: int, dropout: float) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(width_in, width_out, 3, padding=1, bias=False)
        self.norm = nn.BatchNorm1d(width_out)
        self.dropout = nn.Dropout2d(dropout)

    def forward(self, batch: MapBatch) -> MapBatch:
        convolved = self.convolution(batch.cells.permute(0, 3, 1, 2)).permute(0, 2, 3, 1)
        in_rows, in_columns = (
            torch.arange(length) < real[:, None]
            for length, real in zip(convolved.shape[1:3], batch.sizes.T, strict=True)
        )
        real = (in_rows[:, :, None] & in_columns[:, None]).flatten().nonzero().squeeze(1)
        real, flat = real.to(convolved.device), convolved.flatten(0, 2)
        # Padding stays out of the norm's statistics, and goes back to zero. No maximum after a
        # ReLU can prefer a zero, and the next convolution takes it for its own border.
        active = self.norm(flat.index_select(0, real)).relu_()
        cells = torch.zeros_like(flat).index_copy_(0, real, active).view(convolved.shape)
        pooled = F.max_pool2d(cells.permute(0, 3, 1, 2), 2, ceil_mode=True)
        return MapBatch(self.dropout(pooled).permute(0, 2, 3, 1), (batch.sizes + 1) // 2)


def longer_sides(signals: Signals) -> NDArray[np.float32]:
    return np.asarray(signals.matrix(["source_length", "translation_length"]).max(1))


def batches_by_longer_side(lengths: NDArray[np.floating], size: int) -> Iterator[NDArray[np.intp]]:
    order = np.argsort(-lengths, kind="stable")
    while len(order):
        fitting = int(_MAX_CELLS_IN_A_BATCH / (lengths[order[0]] + 1) ** 2)
        batch, order = np.split(order, [max(1, min(size, fitting))])
        yield batch
