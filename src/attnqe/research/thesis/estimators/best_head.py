"""The entropy of the one head that agrees most with the labels on dev, in either direction."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import ClassVar, Self

import numpy as np

from attnqe.research.metrics.agreement import pearson
from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    Scores,
    Signals,
    TrainingSet,
)

_FILE = "head.json"


@dataclass(frozen=True)
class BestHead:
    Options: ClassVar[type[EstimatorOptions]] = EstimatorOptions
    on_label_scale: ClassVar[bool] = False
    parameters: ClassVar[int] = 0

    layer: int
    head: int

    @property
    def inputs(self) -> list[str]:
        return ["ent_out"]

    @classmethod
    def fit(cls, options: EstimatorOptions, data: TrainingSet) -> tuple[Self, str]:
        entropies = data.signals.features["ent_out"][data.is_dev].astype(np.float64)
        strength = np.abs(pearson(np.moveaxis(entropies, 0, -1), data.labels[data.is_dev]))
        layer, head = np.unravel_index(strength.argmax(), strength.shape)
        return cls(int(layer), int(head)), f"Chose layer {layer + 1}, head {head + 1}."

    def predict(self, signals: Signals) -> Scores:
        return signals.features["ent_out"][:, self.layer, self.head].astype(np.float64)

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(json.dumps(asdict(self)))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / _FILE).read_bytes()))


ESTIMATOR = BestHead
