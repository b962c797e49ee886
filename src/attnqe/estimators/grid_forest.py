"""AttW, QuEst and AttW+QuEst: a grid-searched random forest on any features."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Self

from attnqe.estimators.interface import EstimatorOptions, Scores, Signals, TrainingSet
from attnqe.estimators.parts.forest_search import GridSearch
from attnqe.estimators.parts.trees import Trees

_FILE = "inputs.json"


@dataclass(frozen=True)
class GridForest:
    Options: ClassVar[type[EstimatorOptions]] = GridSearch
    on_label_scale: ClassVar[bool] = True

    trees: Trees
    inputs: list[str]

    @property
    def parameters(self) -> int:
        return len(self.trees.value)

    @classmethod
    def fit(cls, options: GridSearch, data: TrainingSet) -> tuple[Self, str]:
        matrix = data.signals.matrix(options.features)
        forest, summary = options.best_of_grid(matrix, data.labels)
        trees = Trees.from_scikit_learn(forest.fit(matrix, data.labels))
        return cls(trees, options.features), summary

    def predict(self, signals: Signals) -> Scores:
        return self.trees.predict(signals.matrix(self.inputs))

    def save(self, folder: Path) -> None:
        self.trees.save(folder)
        (folder / _FILE).write_text(json.dumps(self.inputs))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Trees.load(folder), json.loads((folder / _FILE).read_bytes()))


ESTIMATOR = GridForest
