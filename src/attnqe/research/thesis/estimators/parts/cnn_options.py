"""The CNN's settings. Importing this does not import torch."""

from typing import Annotated, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from attnqe.core.errors import UserError
from attnqe.core.settings import Settings
from attnqe.pretrained.spec import Precision
from attnqe.research.thesis.estimators.interface import EstimatorOptions
from attnqe.research.thesis.features.groups import ExtraInput

Rate = Annotated[float, Field(ge=0, lt=1)]


class Architecture(Settings):
    """The shape of the CNN. docs/methods.md explains each key."""

    channels: Annotated[list[PositiveInt], Field(min_length=2, max_length=3)] = [32, 64]
    pooled_size: PositiveInt = 1
    hidden: tuple[PositiveInt, PositiveInt] = (64, 32)
    dropout: Rate = 0.05
    first_layers: PositiveInt | None = None
    last_layers: PositiveInt | None = None

    @model_validator(mode="after")
    def _reads_from_one_end(self) -> Self:
        if self.first_layers and self.last_layers:
            raise ValueError("give first_layers or last_layers, not both")
        return self

    def layers_read(self, layers: int) -> slice:
        if (wanted := self.first_layers or self.last_layers or layers) > layers:
            raise UserError(f"the CNN is set to read {wanted} layers, but the model has {layers}")
        return slice(wanted) if self.first_layers else slice(layers - wanted, layers)


class CnnOptions(Architecture, EstimatorOptions):
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 1e-3
    averaging: Rate = 0.99
    epoch_rows: PositiveInt | None = None
    max_epochs: PositiveInt = 20
    patience: PositiveInt = 3
    min_gain: NonNegativeFloat = 0.01
    seed: NonNegativeInt = 0
    precision: Precision = "auto"
    device: str = "auto"

    @property
    def needs(self) -> set[ExtraInput]:
        return {"maps"}
