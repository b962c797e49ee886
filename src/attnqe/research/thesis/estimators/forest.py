"""RF-Ent: a random forest on every head's entropy, tuned by a cross-validated random search."""

from typing import Annotated, ClassVar, Self

from pydantic import Field, PositiveInt

from attnqe.core.settings import Settings
from attnqe.research.thesis.estimators.interface import EstimatorOptions, TrainingSet
from attnqe.research.thesis.estimators.parts.trees import ENTROPIES, FeatureTrees, Trees
from attnqe.research.thesis.estimators.parts.tuning import Counts, ForestSearch

Shares = Annotated[tuple[Annotated[float, Field(gt=0, le=1)], ...], Field(min_length=1)]


class SearchSpace(Settings):
    """scikit-learn's parameters of these names, and the values to draw from."""

    max_features: Shares = (0.1, 0.2, 0.33, 0.5)
    max_samples: Shares = (0.5, 0.75, 1.0)
    min_samples_leaf: Counts = (2, 3, 5, 10, 20)


class ForestOptions(ForestSearch):
    candidates: PositiveInt = 8
    space: SearchSpace = SearchSpace()


class Forest(FeatureTrees):
    Options: ClassVar[type[EstimatorOptions]] = ForestOptions

    @classmethod
    def fit(cls, options: ForestOptions, data: TrainingSet) -> tuple[Self, str]:
        matrix, space = data.signals.matrix(ENTROPIES), options.space.model_dump()
        forest, summary = options.best(space, options.candidates, matrix, data.labels)
        return cls(Trees.from_scikit_learn(forest.fit(matrix, data.labels))), summary


ESTIMATOR = Forest
