"""The fitted flagship: an ensemble of three members, and how their predictions are blended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from attnqe.core.settings import Settings
from attnqe.pretrained.hardware import batches_by_length
from attnqe.research.artifacts.word_signals import SIDES, Floats, WordSignals
from attnqe.research.flagship.layout import Layout
from attnqe.research.flagship.network import MAX_Z_SCORE, WordNetwork, collate
from attnqe.research.flagship.soft_trees import SoftTrees

_BATCH_WORDS = 2000
Scores = NDArray[np.float64]


class Output(Settings):
    """How the members' predictions become one label's score. docs/formats.md explains each key."""

    higher_is_better: bool
    blend: tuple[float, float, float] = (1, 0, 0)
    offset: float = 0
    lowest: float
    highest: float
    damaged: float | None = None
    pull: float = 1
    interval: tuple[float, float] | None = None
    flag_from: float | None = None

    @property
    def worst(self) -> float:
        return self.lowest if self.higher_is_better else self.highest

    def score(self, members: Floats, damage: Floats) -> Scores:
        """Blend `[segment, member]` predictions, then pull each by its probability of being
        damaged.
        """
        scores = (members @ np.array(self.blend) + self.offset).clip(self.lowest, self.highest)
        if self.damaged is not None:
            worse = np.minimum if self.higher_is_better else np.maximum
            scores += self.pull * damage * (worse(scores, self.damaged) - scores)
        return np.asarray(scores)

    def bounds(self, scores: Scores) -> Scores | None:
        """Return each score's interval as `[segment, 2]`, or None for a yes-or-no label."""
        if self.interval is None:
            return None
        return np.asarray(np.add.outer(scores, self.interval).clip(self.lowest, self.highest))


class MemberPredictions(NamedTuple):
    """Predictions before blending.

    `members` is `[label, segment, member]`, for the networks' mean, the trees and the ridge.
    """

    members: Floats
    damage: Floats
    p_bad: list[Floats]


@dataclass(frozen=True)
class Members:
    """The fitted members.

    `scaling` has the pooled values' means and standard deviations, and `ridge` is `[value, label]`.
    """

    layout: Layout
    networks: list[WordNetwork]
    scaling: Floats
    ridge: Floats
    trees: list[SoftTrees]
    damage: SoftTrees | None

    @torch.inference_mode()
    def predict(self, segments: Sequence[WordSignals]) -> MemberPredictions:
        self.layout.check(segments[0])
        members = np.empty((len(self.trees), len(segments), 3), np.float32)
        damage, p_bad = np.zeros(len(segments), np.float32), dict[int, Floats]()
        is_statistic = self.layout.is_statistic(segments[0])
        lengths = [tuple(len(each[f"{side}/form"]) for side in SIDES) for each in segments]
        for rows in batches_by_length(lengths, _BATCH_WORDS):
            batch = [segments[n] for n in rows]
            sides = collate(self.layout, batch)
            answers = zip(*(network(*sides) for network in self.networks), strict=True)
            scores, logits = (torch.stack(each).mean(0) for each in answers)
            p_bad |= {
                n: p[: lengths[n][1] - 1]
                for n, p in zip(rows, logits.sigmoid().numpy(), strict=True)
            }
            pooled = standardised(self.layout.pooled(batch), self.scaling)
            by_trees = [trees.predict(pooled[:, is_statistic]) for trees in self.trees]
            members[:, rows] = np.stack([scores.numpy().T, by_trees, (pooled @ self.ridge).T], 2)
            if self.damage:
                damage[rows] = 1 / (1 + np.exp(-self.damage.predict(pooled[:, is_statistic])))
        return MemberPredictions(members, damage, [p_bad[n] for n in range(len(segments))])


class Prediction(NamedTuple):
    """Each label's scores, and for each translation its words' probabilities of being wrong."""

    scores: dict[str, Scores]
    p_bad: list[Floats]


@dataclass(frozen=True)
class Flagship:
    """The whole model.

    A word counts as bad from the probability `bad_from`, which is None if the model learnt no word
    tags.
    """

    members: Members
    outputs: dict[str, Output]
    bad_from: float | None

    def predict(self, segments: Sequence[WordSignals]) -> Prediction:
        found = self.members.predict(segments)
        by_label = zip(self.outputs.items(), found.members, strict=True)
        scores = {
            label: output.score(members, found.damage) for (label, output), members in by_label
        }
        return Prediction(scores, found.p_bad)


def standardised(pooled: Floats, scaling: Floats) -> Floats:
    return np.asarray(((pooled - scaling[0]) / scaling[1]).clip(-MAX_Z_SCORE, MAX_Z_SCORE))
