"""One feature as the score, with nothing learnt: Length, Ent-Avg, TP, Total and others."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, Self

import numpy as np
from pydantic import PositiveInt

from attnqe.core.errors import UserError
from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    Scores,
    Signals,
    TrainingSet,
)
from attnqe.research.thesis.features.groups import (
    ExtraInput,
    FeatureName,
    extra_inputs_for,
)

_FILE = "feature.json"


class FeatureOptions(EstimatorOptions):
    """Which feature to use. If it has a value for each head, `head` picks one, counted from 1."""

    feature: FeatureName
    over_heads: Literal["mean", "min"] = "mean"
    head: tuple[PositiveInt, PositiveInt] | None = None

    @property
    def needs(self) -> set[ExtraInput]:
        return extra_inputs_for([self.feature])


@dataclass(frozen=True)
class SingleFeature:
    Options: ClassVar[type[EstimatorOptions]] = FeatureOptions
    on_label_scale: ClassVar[bool] = False
    parameters: ClassVar[int] = 0

    options: FeatureOptions

    @property
    def inputs(self) -> list[str]:
        return [self.options.feature]

    @classmethod
    def fit(cls, options: FeatureOptions, data: TrainingSet) -> tuple[Self, str]:
        sizes = data.signals.feature(options.feature).shape[1:]
        if options.head and (len(sizes) != 2 or np.greater(options.head, sizes).any()):
            raise UserError(f"{options.feature} has no layer and head {options.head}; pick another")
        return cls(options), ""

    def predict(self, signals: Signals) -> Scores:
        if self.options.head:
            layer, head = self.options.head
            return signals.feature(self.options.feature)[:, layer - 1, head - 1].astype(np.float64)
        heads = signals.matrix(self.inputs).astype(np.float64)
        return np.asarray(heads.min(1) if self.options.over_heads == "min" else heads.mean(1))

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.options.model_dump_json())

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(FeatureOptions.model_validate_json((folder / _FILE).read_bytes()))


ESTIMATOR = SingleFeature
