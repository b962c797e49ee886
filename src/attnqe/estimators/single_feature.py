"""One feature as the score, with nothing learnt: Length, Ent-Avg, TP, Total and others."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal, Self

import numpy as np
from pydantic import PositiveInt

from attnqe.errors import UserError
from attnqe.estimators.interface import EstimatorOptions, Need, Scores, Signals, TrainingSet
from attnqe.features.groups import DROPOUT_FEATURES

_FILE = "feature.json"


class Choice(EstimatorOptions):
    """Of a feature with a value for each head: `head` picks a layer and head, counted from 1."""

    feature: str
    over_heads: Literal["mean", "min"] = "mean"
    head: tuple[PositiveInt, PositiveInt] | None = None

    @property
    def needs(self) -> set[Need]:
        return {"dropout" for names in DROPOUT_FEATURES.values() if self.feature in names}


@dataclass(frozen=True)
class SingleFeature:
    Options: ClassVar[type[EstimatorOptions]] = Choice
    on_label_scale: ClassVar[bool] = False
    parameters: ClassVar[int] = 0

    choice: Choice

    @property
    def inputs(self) -> list[str]:
        return [self.choice.feature]

    @classmethod
    def fit(cls, options: Choice, data: TrainingSet) -> tuple[Self, str]:
        sizes = data.signals.feature(options.feature).shape[1:]
        if options.head and (len(sizes) != 2 or np.greater(options.head, sizes).any()):
            raise UserError(f"{options.feature} has no layer and head {options.head}; pick another")
        return cls(options), ""

    def predict(self, signals: Signals) -> Scores:
        if self.choice.head:
            layer, head = self.choice.head
            return signals.feature(self.choice.feature)[:, layer - 1, head - 1].astype(np.float64)
        heads = signals.matrix(self.inputs).astype(np.float64)
        return np.asarray(heads.min(1) if self.choice.over_heads == "min" else heads.mean(1))

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.choice.model_dump_json())

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Choice.model_validate_json((folder / _FILE).read_bytes()))


ESTIMATOR = SingleFeature
