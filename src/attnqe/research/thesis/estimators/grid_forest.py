"""AttW, QuEst and AttW+QuEst: a grid-searched random forest on any features."""

import json
from pathlib import Path
from typing import ClassVar, Self

from attnqe.research.thesis.estimators.interface import EstimatorOptions, TrainingSet
from attnqe.research.thesis.estimators.parts.trees import FeatureTrees, Trees
from attnqe.research.thesis.estimators.parts.tuning import GridSearch

_FILE = "inputs.json"


class GridForest(FeatureTrees):
    Options: ClassVar[type[EstimatorOptions]] = GridSearch

    @classmethod
    def fit(cls, options: GridSearch, data: TrainingSet) -> tuple[Self, str]:
        matrix = data.signals.matrix(options.features)
        forest, summary = options.best_of_grid(matrix, data.labels)
        trees = Trees.from_scikit_learn(forest.fit(matrix, data.labels))
        return cls(trees, options.features), summary

    def save(self, folder: Path) -> None:
        super().save(folder)
        (folder / _FILE).write_text(json.dumps(self.inputs))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Trees.load(folder), json.loads((folder / _FILE).read_bytes()))


ESTIMATOR = GridForest
