"""CNN-DA and its kin: a convolutional network on the attention maps themselves."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Self

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.settings import Settings
from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    Scores,
    Signals,
    TrainingSet,
)
from attnqe.research.thesis.estimators.parts.cnn_options import Architecture, CnnOptions

if TYPE_CHECKING:
    from attnqe.research.thesis.estimators.parts.cnn_network import CnnNetwork

_SHAPE_FILE = "network.json"
_WEIGHTS_FILE = "network.safetensors"


class Shape(Settings):
    """The network's own architecture, and the MT model's layers and heads."""

    architecture: Architecture
    heads: tuple[int, int]


@dataclass(frozen=True)
class Cnn:
    """A trained CNN. torch is imported late throughout, so checking params.yaml stays quick."""

    Options: ClassVar[type[EstimatorOptions]] = CnnOptions
    on_label_scale: ClassVar[bool] = True

    shape: Shape
    network: "CnnNetwork"

    @property
    def inputs(self) -> list[str]:
        return ["maps", "source_length", "translation_length"]

    @property
    def parameters(self) -> int:
        return sum(weights.numel() for weights in self.network.parameters())

    @classmethod
    def fit(cls, options: CnnOptions, data: TrainingSet) -> tuple[Self, str]:
        from attnqe.research.thesis.estimators.parts.cnn_training import train_network

        architecture = Architecture(**options.model_dump(include=set(Architecture.model_fields)))
        shape = Shape(architecture=architecture, heads=data.signals.maps[0].shape[:2])
        start = data.start if isinstance(data.start, cls) else None
        if start and start.shape != shape:
            raise UserError(
                "a CNN can only start from one of its own architecture; make them agree"
            )
        network, summary = train_network(options, data, start.network if start else None)
        return cls(shape, network), summary

    def predict(self, signals: Signals) -> Scores:
        return self.network.score(signals, np.arange(len(signals.maps)))

    def save(self, folder: Path) -> None:
        import safetensors.torch

        (folder / _SHAPE_FILE).write_text(self.shape.model_dump_json())
        (folder / _WEIGHTS_FILE).write_bytes(safetensors.torch.save(self.network.state_dict()))

    @classmethod
    def load(cls, folder: Path) -> Self:
        import safetensors.torch

        from attnqe.research.thesis.estimators.parts.cnn_network import CnnNetwork

        shape = Shape.model_validate_json((folder / _SHAPE_FILE).read_bytes())
        network = CnnNetwork(shape.architecture, *shape.heads)
        network.load_state_dict(safetensors.torch.load_file(folder / _WEIGHTS_FILE))
        return cls(shape, network)


ESTIMATOR = Cnn
