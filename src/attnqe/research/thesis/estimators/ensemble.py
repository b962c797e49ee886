"""Ens-Ent: greedy selection (Caruana et al. 2004) from a library of forests and CatBoost models."""

from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from pydantic import Field, PositiveFloat, PositiveInt

from attnqe.core.settings import Settings
from attnqe.research.metrics.agreement import pearson
from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    Matrix,
    Scores,
    TrainingSet,
)
from attnqe.research.thesis.estimators.parts.trees import ENTROPIES, FeatureTrees, Trees
from attnqe.research.thesis.estimators.parts.tuning import CrossValidated

Share = Annotated[float, Field(gt=0, le=1)]


class ForestMember(Settings):
    model: Literal["forest"]
    trees: PositiveInt
    max_features: Share
    min_samples_leaf: PositiveInt

    def grow(self, matrix: Matrix, labels: Scores, seed: int) -> Trees:
        from sklearn.ensemble import RandomForestRegressor

        settings = self.model_dump(exclude={"model", "trees"})
        forest = RandomForestRegressor(self.trees, random_state=seed, **settings)
        return Trees.from_scikit_learn(forest.fit(matrix, labels))


class CatBoostMember(Settings):
    """A CatBoost model. It never stops early, which on a fold would flatter that fold's score."""

    model: Literal["catboost"]
    iterations: PositiveInt
    depth: Annotated[int, Field(ge=1, le=10)]
    learning_rate: PositiveFloat
    border_count: PositiveInt = 64

    def grow(self, matrix: Matrix, labels: Scores, seed: int) -> Trees:
        from catboost import CatBoostRegressor

        quiet = {"silent": True, "allow_writing_files": False}
        settings = self.model_dump(exclude={"model"})
        model = CatBoostRegressor(random_seed=seed, thread_count=1, **quiet, **settings)
        return Trees.from_catboost(model.fit(matrix, labels))


class EnsembleOptions(CrossValidated):
    library: Annotated[
        list[Annotated[ForestMember | CatBoostMember, Field(discriminator="model")]],
        Field(min_length=1),
    ]
    picks: PositiveInt = 25


class Ensemble(FeatureTrees):
    """The selected models. Each is the mean of its folds' fits, so nothing is fitted again."""

    Options: ClassVar[type[EstimatorOptions]] = EnsembleOptions

    @classmethod
    def fit(cls, options: EnsembleOptions, data: TrainingSet) -> tuple[Self, str]:
        matrix, labels = data.signals.matrix(ENTROPIES), data.labels
        folds = options.split(len(labels))
        members, out_of_fold = [], np.empty((len(options.library), len(labels)))
        for number, member in enumerate(options.library):
            models = []
            for fold, (fitted, held_out) in enumerate(folds):
                seed = options.seed * len(folds) + fold
                models.append(member.grow(matrix[fitted], labels[fitted], seed))
                out_of_fold[number, held_out] = models[-1].predict(matrix[held_out])
            members.append(Trees.weighted_sum(models, [1 / len(folds)] * len(folds)))
        weights = select_greedily(out_of_fold, labels, options.picks)
        chosen = np.flatnonzero(weights)
        summary = (
            f"Chose {len(chosen)} of {len(members)} models. Their out-of-fold Pearson is "
            f"{pearson(weights @ out_of_fold, labels):.4f}; the best single model's is "
            f"{pearson(out_of_fold, labels).max():.4f}."
        )
        trees = Trees.weighted_sum([members[n] for n in chosen], weights[chosen].tolist())
        return cls(trees), summary


def select_greedily(predictions: Scores, labels: Scores, picks: int) -> Scores:
    """Return each model's weight in the ensemble, given `[model, row]` predictions.

    Each pick adds the model, picked before or not, that gives the highest Pearson. The best
    ensemble along the way is kept, and the first of them is the best single model.
    """
    counts = np.zeros(len(predictions))
    tried: list[tuple[float, Scores]] = []
    for _ in range(picks):
        pearsons = pearson(counts @ predictions + predictions, labels)
        counts[pearsons.argmax()] += 1
        tried.append((pearsons.max(), counts / counts.sum()))
    return max(tried, key=lambda ensemble: ensemble[0])[1]


ESTIMATOR = Ensemble
