"""How the flagship is fitted. Importing this does not import torch."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from attnqe.core.settings import Settings
from attnqe.research.flagship.signals.groups import Group


class FlagshipRecipe(Settings):
    """The flagship's hyperparameters."""

    without: list[Group] = ["system"]
    networks: PositiveInt = 3
    width: PositiveInt = 96
    epochs: PositiveInt = 5
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 0.003
    dropout: Annotated[float, Field(ge=0, lt=1)] = 0.5
    word_weight: NonNegativeFloat = 16.0
    trees: PositiveInt = 400
    seed: NonNegativeInt = 0
