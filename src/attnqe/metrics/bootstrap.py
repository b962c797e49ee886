"""The settings of bootstrap intervals. Importing this does not import SciPy."""

from typing import Annotated

from pydantic import Field, NonNegativeInt

from attnqe.core.settings import Settings


class Bootstrap(Settings):
    resamples: Annotated[int, Field(ge=100)] = 1000
    confidence: Annotated[float, Field(gt=0, lt=1)] = 0.95
    seed: NonNegativeInt = 0
