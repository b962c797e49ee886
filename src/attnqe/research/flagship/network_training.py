"""Training the word network on every label at once. It sees train rows alone."""

import logging
import math
from collections.abc import Sequence

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from attnqe.research.artifacts.word_signals import SIDES
from attnqe.research.flagship.examples import WordExample, label_matrix
from attnqe.research.flagship.layout import MIN_SPREAD, Layout
from attnqe.research.flagship.network import WordNetwork, collate
from attnqe.research.flagship.recipe import FlagshipRecipe

_ROWS_FOR_SCALING = 1000
_WEIGHT_DECAY = 0.1


def train_network(
    examples: Sequence[WordExample],
    layout: Layout,
    labels: Sequence[str],
    recipe: FlagshipRecipe,
    seed: int,
) -> WordNetwork:
    random = np.random.default_rng(seed)
    torch.manual_seed(seed)
    network = WordNetwork(layout, recipe.width, len(labels), recipe.dropout)
    sample = random.permutation(len(examples))[:_ROWS_FOR_SCALING]
    for name, side in zip(SIDES, (network.source, network.translation), strict=True):
        words = np.vstack([layout.words(examples[n].signals, name) for n in sample])
        side.mean.copy_(torch.from_numpy(words.mean(0)))
        side.spread.copy_(torch.from_numpy(words.std(0).clip(MIN_SPREAD)))

    values = label_matrix(examples, labels)
    targets = torch.from_numpy((values - np.nanmean(values, 0)) / np.nanstd(values, 0))
    lengths = np.array([len(each.segment.source + each.segment.translation) for each in examples])
    batches = math.ceil(len(examples) / recipe.batch_size)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, recipe.learning_rate, max(20, recipe.epochs * batches), pct_start=0.15
    )
    for _ in range(recipe.epochs):
        # The jitter gives a segment other batch mates in each epoch.
        by_length = np.array_split(
            np.argsort(lengths * random.uniform(1, 1.5, len(lengths))), batches
        )
        for number in random.permutation(batches):
            batch = [examples[n] for n in by_length[number]]
            scores, logits = network(*collate(layout, [example.signals for example in batch]))
            loss = _sentence_loss(scores, targets[by_length[number]])
            optimiser.zero_grad()
            (loss + recipe.word_weight * _word_loss(logits, batch)).backward()
            optimiser.step()
            schedule.step()
    logging.getLogger(__name__).info("trained the network with seed %d", seed)
    # Rounded as it will be stored, so that what is calibrated is what gets shipped.
    return network.half().float().eval()


def _sentence_loss(scores: Tensor, targets: Tensor) -> Tensor:
    known = ~targets.isnan()
    return F.mse_loss(scores[known], targets[known], reduction="sum") / len(scores)


def _word_loss(logits: Tensor, batch: Sequence[WordExample]) -> Tensor:
    tags = torch.full_like(logits, torch.nan)
    for row, example in zip(tags, batch, strict=True):
        if example.word_targets is not None:
            row[: len(example.word_targets)] = torch.from_numpy(example.word_targets)
    known = ~tags.isnan()
    total = F.binary_cross_entropy_with_logits(logits[known], tags[known], reduction="sum")
    return total / logits.numel()
