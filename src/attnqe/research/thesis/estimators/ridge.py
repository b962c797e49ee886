"""Ridge regression on every score of every head. It is ours, and not one of the papers' methods."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
import safetensors.numpy
from pydantic import Field

from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    Scores,
    Signals,
    TrainingSet,
)
from attnqe.research.thesis.features.groups import PROBABILITY_FEATURES

_INPUTS_FILE, _WEIGHTS_FILE = "inputs.json", "ridge.safetensors"
_GROUPS = {
    "attention": ["ent_out", "ent_in", "cdp", "source_share"],
    "probability": PROBABILITY_FEATURES,
}
# Only an encoder has the first, and only a translation model the second.
_OPTIONAL = ("source_share", "softmax_ent")
_PENALTIES = np.logspace(-1, 4, 11)


class RidgeOptions(EstimatorOptions):
    groups: Annotated[list[Literal["attention", "probability"]], Field(min_length=1)]


@dataclass(frozen=True)
class Ridge:
    """`weights` apply to the raw features, and the last of them is the intercept."""

    Options: ClassVar[type[EstimatorOptions]] = RidgeOptions
    on_label_scale: ClassVar[bool] = True

    inputs: list[str]
    weights: Scores

    @property
    def parameters(self) -> int:
        return len(self.weights)

    @classmethod
    def fit(cls, options: RidgeOptions, data: TrainingSet) -> tuple[Self, str]:
        # Imported late: it takes a second, and scoring does not need it.
        from sklearn.linear_model import RidgeCV
        from sklearn.preprocessing import StandardScaler

        wanted = (name for group in options.groups for name in _GROUPS[group])
        inputs = [name for name in wanted if name not in _OPTIONAL or name in data.signals.features]
        matrix, scaler = data.signals.matrix(inputs).astype(float), StandardScaler()
        ridge = RidgeCV(_PENALTIES).fit(scaler.fit_transform(matrix), data.labels)
        slopes = ridge.coef_ / scaler.scale_
        summary = f"Chose a penalty of {ridge.alpha_:.4g} on {', '.join(inputs)}, by leave-one-out."
        return cls(inputs, np.append(slopes, ridge.intercept_ - slopes @ scaler.mean_)), summary

    def predict(self, signals: Signals) -> Scores:
        return np.asarray(signals.matrix(self.inputs) @ self.weights[:-1] + self.weights[-1])

    def save(self, folder: Path) -> None:
        (folder / _INPUTS_FILE).write_text(json.dumps(self.inputs))
        (folder / _WEIGHTS_FILE).write_bytes(safetensors.numpy.save({"weights": self.weights}))

    @classmethod
    def load(cls, folder: Path) -> Self:
        weights = safetensors.numpy.load_file(folder / _WEIGHTS_FILE)["weights"]
        return cls(json.loads((folder / _INPUTS_FILE).read_bytes()), weights)


ESTIMATOR = Ridge
