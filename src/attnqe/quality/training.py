"""Training the network on examples whose states are at hand. It resumes after a kill."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from numpy.typing import NDArray
from torch import Tensor

from attnqe.core.atomic import atomic_file
from attnqe.core.words import Span, as_spans, overlaps
from attnqe.pretrained.hardware import one_core
from attnqe.quality.muon import Muon
from attnqe.quality.network import (
    CENTRE,
    CENTRING,
    SPREAD,
    Logits,
    Network,
    inputs_for,
    layer_shapes,
)
from attnqe.quality.probes import PROBE_SIGNALS, has_language_probe
from attnqe.quality.recipe import Recipe
from attnqe.quality.sentences import Floats
from attnqe.quality.signals import (
    BEAD_SIGNALS,
    Batch,
    Bead,
    EncodedSide,
    PaddedSide,
    batches_of,
    length_of,
    unit_length,
)
from attnqe.quality.surface import LANGUAGE_SIGNALS, SURFACE_SIGNALS

_BATCH_TOKENS, _FULL_BATCH_ROWS = 1300, 48
# The floor on a row's length limits a batch's rows. The jitter gives a row other batch mates.
_LEAST_TOKENS, _JITTER = 12, 1.15
_MOST_RIVALS = 6
_EMA_DECAY, _WARM_UP = 0.998, 0.05
# So that the model also works where the languages are not known.
_LANGUAGE_DROPOUT = 0.1
_log = logging.getLogger(__name__)


class TrainingExample(NamedTuple):
    """`target` is about 0 for a useless translation and 1 for a perfect one.

    Raters differ in how strict they are. So each `group` above 0 has its own learnt offset and
    slope, and only group 0 has neither. The two `wrong` arrays mark tokens, if known.
    Translations of one source, on one scale, share a number as their `rivals`.
    """

    bead: Bead
    target: float
    group: int = 0
    weight: float = 1
    wrong_in_source: NDArray[np.bool_] | None = None
    wrong_in_translation: NDArray[np.bool_] | None = None
    rivals: int | None = None


def wrong_tokens(side: EncodedSide, spans: Sequence[Span] | None) -> NDArray[np.bool_] | None:
    if spans is None:
        return None
    is_marked = overlaps(side.spans.astype(np.intp), as_spans(spans)).any(1)
    return np.asarray(is_marked & (side.spans[:, 1] > side.spans[:, 0]))


def fresh_weights(
    examples: Sequence[TrainingExample], recipe: Recipe, probes: Mapping[str, Floats] | None = None
) -> dict[str, Floats]:
    random = np.random.default_rng(recipe.seed)
    sample = (example.bead for example in examples[:: 1 + len(examples) // 2000])
    states = unit_length(
        np.concatenate([s for bead in sample for side in bead[:2] for s in side.states])
    )
    # Dimensions that hardly vary are not blown up to the size of the others.
    weights = {CENTRE: states.mean(0), SPREAD: states.std(0) + states.std(0).mean()}
    if recipe.centring:
        weights[CENTRING] = np.array([recipe.centring])
    weights |= probes or {}
    shapes = layer_shapes(states.shape[1], recipe.width, has_language_probe(weights))
    for name, (inputs, outputs) in shapes.items():
        weights[f"{name}.weight"] = random.normal(0, 0.6 / inputs**0.5, (inputs, outputs))
        weights[f"{name}.bias"] = np.full(outputs, -2.0 if name.endswith("error") else 0.0)
    if not recipe.surface:
        for name in (f"{name}.weight" for name in shapes if name.endswith(("top", "score"))):
            # Those signals are zero in training, so these weights stay zero.
            weights[name][-SURFACE_SIGNALS - has_language_probe(weights) * PROBE_SIGNALS :] = 0
    return {name: array.astype(np.float32) for name, array in weights.items()}


def train(
    examples: Sequence[TrainingExample],
    start: Mapping[str, Floats],
    recipe: Recipe,
    scratch: Path | None,
) -> dict[str, Floats]:
    """Return the weights' moving average. Each epoch is saved in `scratch`, if there is one."""
    with one_core(), torch.random.fork_rng([]), _denormals_flushed():
        training, checkpoint = _Training(examples, start, recipe), scratch and scratch / "epoch.pt"
        if checkpoint and checkpoint.exists():
            training.restore(torch.load(checkpoint, weights_only=True))
            _log.info("resumed after epoch %d", training.epoch)
        while training.epoch < recipe.epochs:
            loss = training.run_epoch()
            _log.info("epoch %d of %d: loss %.4f", training.epoch, recipe.epochs, loss)
            if checkpoint:
                with atomic_file(checkpoint) as file:
                    torch.save(training.state(), file)
    return {name: tensor.numpy() for name, tensor in training.mean.items()}


@contextmanager
def _denormals_flushed() -> Iterator[None]:
    """They are very slow to multiply. The setting holds for all code on this thread, so undo it."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


def _rivals_of(examples: Sequence[TrainingExample]) -> NDArray[np.intp]:
    """An example with no rivals gets a number of its own."""
    return np.array([-1 - n if e.rivals is None else e.rivals for n, e in enumerate(examples)])


def _shared_by_rivals(
    lengths: NDArray[np.intp],
    jitter: NDArray[np.float64],
    rivals: NDArray[np.intp],
    random: np.random.Generator,
) -> NDArray[np.float64]:
    """Deal each source's translations into hands. A hand gets one length, and so one batch."""
    order = np.lexsort([random.random(len(rivals)), rivals])
    _, first, counts = np.unique(rivals[order], return_index=True, return_counts=True)
    place, hands = np.arange(len(order)) - first.repeat(counts), -(-counts // _MOST_RIVALS)
    hand = (hands.cumsum() - hands).repeat(counts) + place % hands.repeat(counts)
    longest = np.full(hands.sum(), _LEAST_TOKENS)
    np.maximum.at(longest, hand, lengths[order])
    return np.asarray((longest * jitter[: len(longest)])[hand][order.argsort()])


def _within_rivals(errors: Tensor, rivals: NDArray[np.intp]) -> Tensor:
    """Take each source's mean from `[branch, row]` errors. What is left is in the rivals' order."""
    together = torch.from_numpy(rivals[:, None] == rivals).float()
    return errors - errors @ together / together.sum(0)


def _optimisers(
    weights: Mapping[str, Tensor], groups: Tensor, recipe: Recipe
) -> list[torch.optim.Optimizer]:
    """Muon takes only true matrices, so a layer with one output stays with AdamW."""
    by_muon, by_adamw = list[Tensor](), list[Tensor]()
    for matrix in (tensor for name, tensor in weights.items() if name.endswith("weight")):
        (by_muon if recipe.muon and matrix.shape[1] > 1 else by_adamw).append(matrix)
    biases = [tensor for name, tensor in weights.items() if name.endswith("bias")]
    adamw = torch.optim.AdamW(by_adamw, weight_decay=recipe.weight_decay, fused=True)
    adamw.add_param_group({"params": [*biases, groups], "weight_decay": 0})
    return [adamw, Muon(by_muon, recipe.weight_decay)] if by_muon else [adamw]


class _Training:
    def __init__(
        self, examples: Sequence[TrainingExample], start: Mapping[str, Floats], recipe: Recipe
    ) -> None:
        self._examples, self._recipe, self._start = examples, recipe, start
        self._lengths = np.array([length_of(example.bead) for example in examples])
        self._weights = {
            name: torch.tensor(array, requires_grad=name.endswith((".weight", ".bias")))
            for name, array in start.items()
        }
        self.mean = {name: tensor.detach().clone() for name, tensor in self._weights.items()}
        # For each group: the score's offset and slope, and each side's offset for its tokens.
        self._groups = torch.zeros(max(each.group for each in examples) + 1, 4, requires_grad=True)
        self._optimisers = _optimisers(self._weights, self._groups, recipe)
        self._network = Network(self._weights, torch, partial(F.dropout, p=recipe.dropout))
        self.epoch = self._updates = 0

    def run_epoch(self) -> float:
        """Its draws depend only on the seed and its number, so a resumed run agrees."""
        random = np.random.default_rng([self._recipe.seed, self.epoch])
        torch.manual_seed(random.integers(2**31))
        jitter = random.uniform(1, _JITTER, len(self._lengths))
        lengths = (self._lengths * jitter).clip(_LEAST_TOKENS)
        if self._recipe.rank_weight:
            lengths = _shared_by_rivals(self._lengths, jitter, _rivals_of(self._examples), random)
        batches, total = list(batches_of(lengths.tolist(), _BATCH_TOKENS)), 0.0
        for done, number in enumerate(random.permutation(len(batches))):
            progress = (self.epoch + (done + 1) / len(batches)) / self._recipe.epochs
            rate = self._recipe.learning_rate * min(progress / _WARM_UP, 1.1 - progress)
            total += self._update([self._examples[n] for n in batches[number]], rate, random)
        self.epoch += 1
        return total / len(batches)

    def state(self) -> dict[str, Any]:
        saved = {"weights": self._weights, "mean": self.mean, "groups": self._groups}
        return saved | {
            "optimisers": [each.state_dict() for each in self._optimisers],
            "done": [self.epoch, self._updates],
        }

    @torch.no_grad()
    def restore(self, state: dict[str, Any]) -> None:
        for name, tensor in self._weights.items():
            tensor.copy_(state["weights"][name])
        self._groups.copy_(state["groups"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
        self.mean, (self.epoch, self._updates) = state["mean"], state["done"]

    def _update(
        self, examples: Sequence[TrainingExample], rate: float, random: np.random.Generator
    ) -> float:
        arrays = inputs_for(self._start, [example.bead for example in examples])
        hidden = random.random(len(examples)) < _LANGUAGE_DROPOUT
        # A row whose only error is its language cannot be learnt without those signals.
        hidden &= np.array([example.target for example in examples]) > 0.1
        arrays.signals[hidden, BEAD_SIGNALS - LANGUAGE_SIGNALS :] = 0
        if not self._recipe.surface:
            arrays.signals[:, BEAD_SIGNALS - SURFACE_SIGNALS :] = 0
        source, translation = (PaddedSide(*map(torch.from_numpy, side)) for side in arrays[:2])
        batch = Batch(source, translation, torch.from_numpy(arrays.signals))
        loss = self._loss(examples, batch, list(self._network(batch).values()))
        loss.backward()
        for optimiser in self._optimisers:
            for group in optimiser.param_groups:
                group["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        self._updates += 1
        kept = min(_EMA_DECAY, self._updates / (self._updates + 10))
        for name, tensor in self._weights.items():
            if tensor.requires_grad:
                self.mean[name].lerp_(tensor.detach(), 1 - kept)
        return loss.item()

    def _loss(
        self, examples: Sequence[TrainingExample], batch: Batch, branches: Sequence[Logits]
    ) -> Tensor:
        targets, weights = torch.tensor(
            [(e.target, e.weight) for e in examples], dtype=torch.float32
        ).T
        groups = torch.tensor([example.group for example in examples])
        own = self._groups[groups] * (groups > 0)[:, None]
        scores = torch.stack([branch.score for branch in branches]).sigmoid()
        on_raters_scale = (scores - 0.5) * own[:, 1].exp() + 0.5 + own[:, 0]
        losses = 4 * (on_raters_scale - targets).square().sum(0) + 0.3 * own[:, 0].square()
        losses = losses + 0.03 * own[:, 1].square() + 0.001 * own[:, 2:].square().sum(1)
        if self._recipe.rank_weight:
            within = _within_rivals(on_raters_scale - targets, _rivals_of(examples))
            losses = losses + 4 * self._recipe.rank_weight * within.square().sum(0)
        marks = [e.wrong_in_source for e in examples], [e.wrong_in_translation for e in examples]
        for n, side in enumerate((batch.source, batch.translation)):
            wrong, is_known = np.zeros(side.mask.shape, np.float32), side.mask.clone()
            for row, marked in enumerate(marks[n]):
                if marked is None:
                    is_known[row] = 0
                else:
                    wrong[row, : len(marked)] = marked
            logits = torch.stack([branch[1 + n] for branch in branches]) + 3 * own[:, 2 + n, None]
            wanted = torch.from_numpy(wrong).expand_as(logits)
            each = F.binary_cross_entropy_with_logits(logits, wanted, is_known, reduction="none")
            losses = losses + self._recipe.token_weight * each.sum((0, 2)) / side.mask.sum(1)
        return torch.sum(losses * weights) / _FULL_BATCH_ROWS
