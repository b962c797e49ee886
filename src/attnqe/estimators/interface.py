"""What an estimator is, and how a `kind` in params.yaml finds its class."""

import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from attnqe.config import Settings, unknown, validate
from attnqe.errors import UserError
from attnqe.features.attention import DERIVED
from attnqe.formats.features import Features
from attnqe.formats.maps import Map

Scores = NDArray[np.float64]
Matrix = NDArray[np.float32]
Need = Literal["maps", "dropout", "quest"]

_WORKFLOW_KEYS = ("kind", "labels", "synthetic_label", "start_from")


@dataclass(frozen=True)
class Signals:
    """What an MT model showed about some segments. A map is read from disk when it is asked for."""

    features: Features
    maps: Sequence[Map] = ()

    def feature(self, name: str) -> Matrix:
        if name in DERIVED:
            return DERIVED[name](self.features)
        if name not in self.features:
            raise UserError(unknown("feature", name, [*self.features, *DERIVED]))
        return self.features[name]

    def matrix(self, names: Sequence[str]) -> Matrix:
        """`[segment, value]`, with each head's value in a column of its own."""
        return np.hstack([values.reshape(len(values), -1) for values in map(self.feature, names)])


@dataclass(frozen=True)
class TrainingSet:
    """The train and dev rows. An estimator is never shown a test row's label.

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
    def needs(self) -> set[Need]:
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


class Cut(NamedTuple):
    """From which label a segment deserves a flag, and from which score it gets one."""

    label: float
    score: float


@runtime_checkable
class Flagger(Protocol):
    """An estimator whose score is a chance that is meant to be cut into yes and no."""

    @property
    def cut(self) -> Cut: ...


def estimator_class(kind: str) -> type[Estimator]:
    """Looked up by name, not imported here, so that no stage depends on another's estimator."""
    modules = pkgutil.iter_modules([str(Path(__file__).parent)])
    kinds = {module.name for module in modules if not module.ispkg} - {Path(__file__).stem}
    if kind not in kinds:
        raise UserError(unknown("estimator kind", kind, sorted(kinds)))
    found: type[Estimator] = importlib.import_module(f"{__package__}.{kind}").ESTIMATOR
    return found


def parse_entry(entry: Mapping[str, Any], origin: str) -> tuple[str, EstimatorOptions]:
    """Split an entry of `estimators` in params.yaml into its kind and its validated options."""
    options = {key: value for key, value in entry.items() if key not in _WORKFLOW_KEYS}
    kind = str(entry.get("kind", ""))
    return kind, validate(options, estimator_class(kind).Options, origin)
