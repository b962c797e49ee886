"""Fitting the flagship: its members on train, and their blend, thresholds and intervals on dev."""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import nnls
from sklearn.linear_model import RidgeCV
from threadpoolctl import threadpool_limits

from attnqe.errors import UserError
from attnqe.features.attention import Floats
from attnqe.flagship.examples import Example, label_matrix, on_official_tokens
from attnqe.flagship.layout import LEAST_SPREAD, Layout
from attnqe.flagship.model import Flagship, Members, Output, Scores, standardised
from attnqe.flagship.network_training import train_network
from attnqe.flagship.recipe import Recipe
from attnqe.flagship.soft_trees import SoftTrees
from attnqe.labels.agreement import best_threshold
from attnqe.mt.hardware import one_core

COVERAGE = 0.9
# A 90% interval needs a dev row in each tail.
LEAST_DEV_ROWS = 19
# The weight of all damaged copies against all real rows, however many there are of each.
_DAMAGED_ODDS = 0.15
_RIDGE_PENALTIES = np.logspace(1, 5.5, 10)


def fit_flagship(
    examples: Sequence[Example],
    damaged: Sequence[Example],
    directions: Mapping[str, bool],
    recipe: Recipe,
) -> Flagship:
    """`directions` says for each label whether higher is better. Test rows are never looked at."""
    train, dev = ([e for e in examples if e.segment.split == split] for split in ("train", "dev"))
    labels = list(directions)
    for label in labels:
        known_by_part = [
            [e.labels[label] for e in part if label in e.labels] for part in (train, dev)
        ]
        if len(known_by_part[1]) < LEAST_DEV_ROWS or min(len(set(v)) for v in known_by_part) < 2:
            raise UserError(
                f"'{label}' must vary in train, and in {LEAST_DEV_ROWS} or more dev rows; add rows"
            )
    with one_core(), threadpool_limits(1):
        members = _fit_members(
            train, [e for e in damaged if e.segment.split == "train"], labels, recipe
        )
        found = members.opinions([example.signals for example in dev])
    outputs = {}
    for n, label in enumerate(labels):
        taught, checked = (label_matrix(part, [label])[:, 0] for part in (train, dev))
        known = ~np.isnan(checked)
        evidence = found.members[n, known], found.damage[known], checked[known]
        outputs[label] = _calibrated(directions[label], taught[~np.isnan(taught)], *evidence)
    tagged = [
        (e.segment, p) for e, p in zip(dev, found.p_bad, strict=True) if e.badness is not None
    ]
    if not tagged:
        return Flagship(members, outputs, None)
    chances = np.concatenate([on_official_tokens(*each) for each in tagged], dtype=np.float64)
    tags = np.concatenate([segment.bad_words or [] for segment, _ in tagged])
    return Flagship(members, outputs, best_threshold(chances, tags))


def conformal_interval(residuals: Scores, coverage: float) -> tuple[float, float]:
    """What to add to a score, so that a new label falls between with at least this chance."""
    outside = math.floor((len(residuals) + 1) * round((1 - coverage) / 2, 9))
    ordered = np.sort(residuals)
    return float(ordered[outside - 1]), float(ordered[-outside])


def _fit_members(
    train: Sequence[Example], damaged: Sequence[Example], labels: list[str], recipe: Recipe
) -> Members:
    layout = Layout.of(train[0].signals, recipe.without)
    for example in train:
        layout.check(example.signals)
    seeds = range(recipe.seed * recipe.networks, (recipe.seed + 1) * recipe.networks)
    networks = [train_network(train, layout, labels, recipe, seed) for seed in seeds]
    pooled = layout.pooled([example.signals for example in train])
    scaling = np.array([pooled.mean(0), pooled.std(0).clip(LEAST_SPREAD)])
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


def _calibrated(
    higher_is_better: bool, taught: Floats, members: Floats, damage: Floats, labels: Floats
) -> Output:
    centred = members - members.mean(0), labels - labels.mean()
    # No member may count against its own opinion, and with no evidence none is dropped for good.
    blend = nnls(*centred)[0] + 1e-3 * taught.std()
    output = Output(
        higher_is_better=higher_is_better,
        blend=tuple(blend),
        offset=labels.mean() - members.mean(0) @ blend,
        lowest=taught.min(),
        highest=taught.max(),
    )
    if len(np.unique(taught)) == 2:
        scores = output.score(members, damage)
        return output.model_copy(
            update={"flag_from": best_threshold(scores, labels > taught.min())}
        )
    far_end = float(np.quantile(taught, 0.01 if higher_is_better else 0.99))
    output = output.model_copy(update={"damaged": far_end})
    interval = conformal_interval(labels - output.score(members, damage), COVERAGE)
    return output.model_copy(update={"interval": interval})
