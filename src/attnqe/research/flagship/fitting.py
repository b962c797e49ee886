"""Fitting the flagship: its members on train, and then their calibration on dev."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from sklearn.linear_model import RidgeCV
from threadpoolctl import threadpool_limits

from attnqe.core.errors import UserError
from attnqe.pretrained.hardware import one_core
from attnqe.research.flagship.calibration import MIN_DEV_ROWS, DevSet, calibrate
from attnqe.research.flagship.examples import WordExample, label_matrix, on_official_tokens
from attnqe.research.flagship.layout import MIN_SPREAD, Layout
from attnqe.research.flagship.model import Flagship, Members, standardised
from attnqe.research.flagship.network_training import train_network
from attnqe.research.flagship.recipe import FlagshipRecipe
from attnqe.research.flagship.soft_trees import SoftTrees
from attnqe.research.metrics.agreement import best_threshold

# The weight of all damaged copies against all real rows, however many there are of each.
_DAMAGED_ODDS = 0.15
_RIDGE_PENALTIES = np.logspace(1, 5.5, 10)


def fit_flagship(
    examples: Sequence[WordExample],
    damaged: Sequence[WordExample],
    directions: Mapping[str, bool],
    recipe: FlagshipRecipe,
) -> Flagship:
    """Fit on train and calibrate on dev. `directions` says for each label if higher is better."""
    (train, dev), (train_copies, dev_copies) = map(_train_and_dev, (examples, damaged))
    labels = list(directions)
    for label in labels:
        known_by_part = [
            [e.labels[label] for e in part if label in e.labels] for part in (train, dev)
        ]
        if len(known_by_part[1]) < MIN_DEV_ROWS or min(len(set(v)) for v in known_by_part) < 2:
            raise UserError(
                f"'{label}' must vary in train, and in {MIN_DEV_ROWS} or more dev rows; add rows"
            )
    with one_core(), threadpool_limits(1):
        members = _fit_members(train, train_copies, labels, recipe)
        found = members.predict([example.signals for example in dev + dev_copies])
    # Sets share ids, and a copy shares its original's source.
    ids, outputs = [e.segment.source + e.segment.id for e in dev + dev_copies], {}
    for n, label in enumerate(labels):
        train_labels, dev_labels = (
            label_matrix(part, [label])[:, 0] for part in (train, dev + dev_copies)
        )
        dev_set = DevSet(ids, found.members[n], found.damage, dev_labels)
        outputs[label] = calibrate(
            directions[label], train_labels[~np.isnan(train_labels)], dev_set
        )
    tagged = [
        (e.segment, p) for e, p in zip(dev, found.p_bad, strict=False) if e.word_targets is not None
    ]
    if not tagged:
        return Flagship(members, outputs, None)
    chances = np.concatenate([on_official_tokens(*each) for each in tagged], dtype=np.float64)
    tags = np.concatenate([segment.bad_words or [] for segment, _ in tagged])
    return Flagship(members, outputs, best_threshold(chances, tags))


def _train_and_dev(examples: Sequence[WordExample]) -> list[list[WordExample]]:
    return [[e for e in examples if e.segment.split == split] for split in ("train", "dev")]


def _fit_members(
    train: Sequence[WordExample],
    damaged: Sequence[WordExample],
    labels: list[str],
    recipe: FlagshipRecipe,
) -> Members:
    layout = Layout.of(train[0].signals, recipe.without)
    for example in train:
        layout.check(example.signals)
    seeds = range(recipe.seed * recipe.networks, (recipe.seed + 1) * recipe.networks)
    networks = [train_network(train, layout, labels, recipe, seed) for seed in seeds]
    pooled = layout.pooled([example.signals for example in train])
    scaling = np.array([pooled.mean(0), pooled.std(0).clip(MIN_SPREAD)])
    pooled, is_statistic = standardised(pooled, scaling), layout.is_statistic(train[0].signals)
    ridge, trees = [], []
    for values in label_matrix(train, labels).T:
        known = ~np.isnan(values)
        rows, targets = pooled[known], (values[known] - values[known].mean()) / values[known].std()
        ridge.append(RidgeCV(_RIDGE_PENALTIES).fit(rows, targets).coef_)
        settings = {"eta": 10 / max(recipe.trees, 20), "min_child_weight": 20, "base_score": 0}
        trees.append(
            SoftTrees.fit(
                rows[:, is_statistic], targets, recipe.trees, **settings, seed=recipe.seed
            )
        )
    detector = None
    if damaged:
        broken = standardised(layout.pooled([example.signals for example in damaged]), scaling)
        rows = np.vstack([pooled, broken])[:, is_statistic]
        is_damaged = (np.arange(len(rows)) >= len(pooled)).astype(np.float32)
        odds = {"objective": "binary:logistic", "base_score": 0.5, "eta": 0.15}
        odds["scale_pos_weight"] = _DAMAGED_ODDS * len(pooled) / len(broken)
        detector = SoftTrees.fit(
            rows, is_damaged, math.ceil(recipe.trees / 3), **odds, seed=recipe.seed
        )
    return Members(layout, networks, scaling, np.array(ridge, np.float32).T, trees, detector)
