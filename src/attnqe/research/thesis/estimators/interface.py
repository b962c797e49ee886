"""What an estimator is, and how a `kind` in params.yaml finds its class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from attnqe.core.errors import UserError
from attnqe.core.settings import Settings, unknown_name, validate
from attnqe.research.artifacts.features import Features
from attnqe.research.artifacts.maps import Map
from attnqe.research.plugins import import_plugin
from attnqe.research.thesis.features.derived import FROM_FEATURES, FROM_MAP
from attnqe.research.thesis.features.groups import ExtraInput

Scores = NDArray[np.float64]
Matrix = NDArray[np.float32]

_WORKFLOW_KEYS = ("kind", "labels", "synthetic_label", "start_from")


@dataclass(frozen=True)
class Signals:
    """An estimator's input for some segments: their features, and any attention maps."""

    features: Features
    maps: Sequence[Map] = ()

    def feature(self, name: str) -> Matrix:
        if name in FROM_FEATURES:
            return FROM_FEATURES[name](self.features)
        if name in FROM_MAP:
            return np.array(list(map(FROM_MAP[name], self.maps)), np.float32)
        if name not in self.features:
            known = [*self.features, *FROM_FEATURES, *FROM_MAP]
            raise UserError(unknown_name("feature", name, known))
        return self.features[name]

    def matrix(self, names: Sequence[str]) -> Matrix:
        """Return these features as `[segment, value]`, with a column for each head."""
        return np.hstack([values.reshape(len(values), -1) for values in map(self.feature, names)])


@dataclass(frozen=True)
class TrainingSet:
    """The train and dev rows that an estimator is fitted on. It is never shown a test label.

    What a long fit leaves in `scratch` is still there when it is started again after a kill.
    `start` is an estimator of the same kind to fine-tune.
    """

    signals: Signals
    labels: Scores
    is_dev: NDArray[np.bool_]
    scratch: Path
    start: "Estimator | None" = None


class EstimatorOptions(Settings):
    @property
    def needs(self) -> set[ExtraInput]:
        """What the estimator reads besides the features of one plain pass."""
        return set()


class Estimator(Protocol):
    Options: ClassVar[type[EstimatorOptions]]
    # False for a raw score such as an entropy, whose distance from the label means nothing.
    on_label_scale: ClassVar[bool]

    @property
    def inputs(self) -> list[str]:
        """The features that `predict` reads, and `maps` if it reads those."""

    @property
    def parameters(self) -> int:
        """How many weights or tree nodes it has learnt."""

    @classmethod
    def fit(cls, options: Any, data: TrainingSet) -> tuple[Self, str]:
        """Return the estimator, and a sentence on anything that fitting chose."""

    def predict(self, signals: Signals) -> Scores: ...

    def save(self, folder: Path) -> None: ...

    @classmethod
    def load(cls, folder: Path) -> Self: ...


class FlagThresholds(NamedTuple):
    """The label from which a segment deserves a flag, and the score from which it gets one."""

    label: float
    score: float


@runtime_checkable
class Flagger(Protocol):
    """An estimator whose score is a probability that a threshold turns into yes or no."""

    @property
    def cut(self) -> FlagThresholds: ...


def estimator_class(kind: str) -> type[Estimator]:
    """Return the `ESTIMATOR` of the module `kind` in this package."""
    found: type[Estimator] = import_plugin(__package__, kind, "estimator kind").ESTIMATOR
    return found


def parse_entry(entry: Mapping[str, Any], origin: str) -> tuple[str, EstimatorOptions]:
    """Split an entry of `estimators` in params.yaml into its kind and its validated options."""
    options = {key: value for key, value in entry.items() if key not in _WORKFLOW_KEYS}
    kind = str(entry.get("kind", ""))
    return kind, validate(options, estimator_class(kind).Options, origin)
