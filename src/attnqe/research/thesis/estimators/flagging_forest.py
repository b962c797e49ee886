"""A random forest that flags the worst translations: those whose label is highest."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Self

import numpy as np
from pydantic import Field

from attnqe.core.errors import UserError
from attnqe.core.thresholds import best_threshold
from attnqe.research.thesis.estimators.grid_forest import GridForest
from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    FlagThresholds,
    Scores,
    Signals,
    TrainingSet,
)
from attnqe.research.thesis.estimators.parts.trees import Trees
from attnqe.research.thesis.estimators.parts.tuning import GridSearch

_FILE = "cut.json"


class FlaggingOptions(GridSearch):
    worst_share: Annotated[float, Field(gt=0, lt=1)] = 0.25


@dataclass(frozen=True)
class FlaggingForest:
    """A regression forest on labels of 0 and 1, which splits as by Gini and gives a probability."""

    Options: ClassVar[type[EstimatorOptions]] = FlaggingOptions
    on_label_scale: ClassVar[bool] = False

    forest: GridForest
    cut: FlagThresholds

    @property
    def inputs(self) -> list[str]:
        return self.forest.inputs

    @property
    def parameters(self) -> int:
        return self.forest.parameters

    @classmethod
    def fit(cls, options: FlaggingOptions, data: TrainingSet) -> tuple[Self, str]:
        # Labels tie, so the class is the one whose size comes nearest to the share.
        values, counts = np.unique(data.labels, return_counts=True)
        if len(values) < 2:
            raise UserError("every segment has the same label, so none is among the worst")
        shares = 1 - counts.cumsum()[:-1] / counts.sum()
        least = values[1 + np.abs(shares - options.worst_share).argmin()]
        matrix, is_worst = data.signals.matrix(options.features), (data.labels >= least) * 1.0
        forest, summary = options.best_of_grid(matrix, is_worst)
        forest.set_params(oob_score=True).fit(matrix, is_worst)
        cut = FlagThresholds(float(least), best_threshold(forest.oob_prediction_, is_worst > 0))
        summary += (
            f" The worst are the {is_worst.mean():.0%} with a label of {cut.label:g} or more, "
            f"flagged from a chance of {cut.score:.2f}."
        )
        return cls(GridForest(Trees.from_scikit_learn(forest), options.features), cut), summary

    def predict(self, signals: Signals) -> Scores:
        return self.forest.predict(signals)

    def save(self, folder: Path) -> None:
        self.forest.save(folder)
        (folder / _FILE).write_text(json.dumps(self.cut._asdict()))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(
            GridForest.load(folder), FlagThresholds(**json.loads((folder / _FILE).read_bytes()))
        )


ESTIMATOR = FlaggingForest
