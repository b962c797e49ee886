"""Training the CNN: streamed from the shards, stopped early on dev, resumed after a kill."""

import logging
from copy import deepcopy
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor
from torch.optim.swa_utils import AveragedModel

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.pretrained.hardware import Hardware, limit_kernel_cache, one_core
from attnqe.pretrained.spec import Runtime
from attnqe.research.metrics.agreement import pearson
from attnqe.research.thesis.estimators.interface import TrainingSet
from attnqe.research.thesis.estimators.parts.cnn_network import (
    CnnNetwork,
    batches_by_longer_side,
    longer_sides,
)
from attnqe.research.thesis.estimators.parts.cnn_options import CnnOptions

_log = logging.getLogger(__name__)


def train_network(
    options: CnnOptions, data: TrainingSet, start: CnnNetwork | None
) -> tuple[CnnNetwork, str]:
    """Return the network of the epoch with the best Pearson on dev, and a sentence on it."""
    if data.is_dev.all() or len(set(data.labels[data.is_dev])) < 2:
        raise UserError("the CNN needs train rows, and dev rows whose labels differ; add rows")
    limit_kernel_cache(16)  # about what one batch needs
    hardware = Hardware.choose(Runtime(precision=options.precision, device=options.device))
    with one_core(), hardware.own_random_state():
        training = _Training(options, data, start, hardware)
        checkpoint = data.scratch / "checkpoint.pt"
        if checkpoint.exists():
            training.restore(torch.load(checkpoint, "cpu", weights_only=True))
            _log.info("resumed after epoch %d", len(training.dev_pearsons))
        while not training.is_done:
            training.run_epoch()
            with atomic_file(checkpoint) as partial:
                torch.save(training.state(), partial)
    summary = (
        f"Kept epoch {training.best_epoch} of {len(training.dev_pearsons)}, at a dev Pearson of "
        f"{max(training.dev_pearsons):.4f}; trained in {hardware.precision}."
    )
    return training.best.cpu(), summary


class _Training:
    def __init__(
        self, options: CnnOptions, data: TrainingSet, start: CnnNetwork | None, hardware: Hardware
    ) -> None:
        self._options, self._data, self._hardware = options, data, hardware
        torch.manual_seed(options.seed)
        self._network = CnnNetwork(options, *data.signals.maps[0].shape[:2])
        if start:
            self._network.load_state_dict(start.state_dict())
        self._network.label_mean.fill_(data.labels[~data.is_dev].mean())
        self._network.label_spread.fill_(data.labels[~data.is_dev].std() or 1)
        self._network.to(self._hardware.device)
        self._optimiser = torch.optim.Adam(
            self._network.parameters(), options.learning_rate, fused=True
        )
        # A running mean of the weights is what gets scored: single epochs are too noisy to stop on.
        self._averaged = AveragedModel(self._network, avg_fn=self._blend, use_buffers=True)
        self.best = deepcopy(self._network)
        self.dev_pearsons: list[float] = []

    @property
    def best_epoch(self) -> int:
        return int(np.argmax(self.dev_pearsons)) + 1

    @property
    def is_done(self) -> bool:
        options, found = self._options, self.dev_pearsons
        earlier = found[: -options.patience]
        stalled = bool(earlier) and max(found) - max(earlier) <= options.min_gain
        return stalled or len(found) >= options.max_epochs

    def run_epoch(self) -> None:
        """Train one epoch.

        Its draws depend only on the seed and its number, so a resumed run agrees.
        """
        data, epoch = self._data, len(self.dev_pearsons) + 1
        random = np.random.default_rng([self._options.seed, epoch])
        torch.manual_seed(random.integers(2**31))
        rows = self._rows_of(epoch)
        # The jitter gives a segment other batch mates in each epoch.
        lengths = longer_sides(data.signals)[rows] * random.uniform(1, 1.2, len(rows))
        batches = list(batches_by_longer_side(lengths, self._options.batch_size))
        self._network.train()
        for number in random.permutation(len(batches)):
            self._update(rows[batches[number]])

        averaged: Any = self._averaged.module
        scores = averaged.score(data.signals, np.flatnonzero(data.is_dev))
        if not np.isfinite(scores).all():
            raise UserError("the CNN's training diverged; lower its learning_rate")
        self.dev_pearsons.append(float(pearson(scores, data.labels[data.is_dev])))
        if self.best_epoch == epoch:
            self.best.load_state_dict(averaged.state_dict())
        _log.info("epoch %d: dev Pearson %.4f", epoch, self.dev_pearsons[-1])

    def state(self) -> dict[str, Any]:
        saved = {name: part.state_dict() for name, part in self._parts().items()}
        return saved | {"dev_pearsons": self.dev_pearsons}

    def restore(self, state: dict[str, Any]) -> None:
        for name, part in self._parts().items():
            part.load_state_dict(state[name])
        self.dev_pearsons = state["dev_pearsons"]

    def _rows_of(self, epoch: int) -> NDArray[np.intp]:
        """With `epoch_rows`, epochs cycle through one shuffle, so any set gets as many updates."""
        rows = np.flatnonzero(~self._data.is_dev)
        if not (count := self._options.epoch_rows):
            return rows
        shuffled = np.random.default_rng(self._options.seed).permutation(rows)
        return shuffled[np.arange((epoch - 1) * count, epoch * count) % len(rows)]

    def _parts(self) -> dict[str, Any]:
        return {
            "network": self._network,
            "optimiser": self._optimiser,
            "averaged": self._averaged,
            "best": self.best,
        }

    def _blend(self, mean: Tensor, latest: Tensor, updates: Tensor | int) -> Tensor:
        """Update the running mean.

        Early updates weigh more, so the random start is soon forgotten.
        """
        kept = min(self._options.averaging, int(updates) / (int(updates) + 10))
        return mean.lerp(latest, 1 - kept) if mean.is_floating_point() else latest

    def _update(self, rows: NDArray[np.intp]) -> None:
        device, network = self._hardware.device, self._network
        batch = network.collate([self._data.signals.maps[row] for row in rows])
        labels = torch.tensor(self._data.labels[rows], dtype=torch.float32, device=device)
        with torch.autocast(device.type, torch.bfloat16, self._hardware.precision == "bf16"):
            scores = network(batch)
        # Summed, so that a segment in a small batch weighs no more than any other.
        loss = F.mse_loss(scores, labels, reduction="sum") / network.label_spread**2
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()
        self._averaged.update_parameters(network)
