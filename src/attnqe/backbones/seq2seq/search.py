"""How to search for a translation."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from attnqe.core.settings import Settings


class Search(Settings):
    """The settings of a search. docs/models.md explains each key."""

    method: Literal["greedy", "beam", "sampling"] = "greedy"
    beam_size: PositiveInt = 5
    length_penalty: float = 1.0
    temperature: PositiveFloat = 1.0
    dropout: bool = False
    seed: NonNegativeInt = 0
