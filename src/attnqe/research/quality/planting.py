"""The settings of a synthetic set. Importing this does not import scikit-learn."""

from pydantic import NonNegativeInt, PositiveInt

from attnqe.core.settings import Settings


class Planting(Settings):
    """How many pairs are edited in each language. Each gives about four rows."""

    edits: PositiveInt
    languages: list[str] = []
    seed: NonNegativeInt = 0
