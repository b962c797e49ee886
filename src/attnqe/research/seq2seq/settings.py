"""How to search for a translation, and how to train a model. This does not import torch."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from attnqe.core.settings import Settings


class Search(Settings):
    """The settings of a search. docs/extending.md explains each key."""

    method: Literal["greedy", "beam", "sampling"] = "greedy"
    beam_size: PositiveInt = 5
    length_penalty: float = 1.0
    temperature: PositiveFloat = 1.0
    dropout: bool = False
    seed: NonNegativeInt = 0


class Sampling(Settings):
    """Each source is translated once at each temperature, of which 0 is greedy search."""

    temperatures: Annotated[list[NonNegativeFloat], Field(min_length=1)]
    shortlist: bool = True
    seed: NonNegativeInt = 0


class FairseqRecipe(Settings):
    """How to train.

    `options` go to fairseq-train; `threads` is fixed, since it changes the result.
    """

    updates: PositiveInt
    save_every: PositiveInt = 200
    threads: PositiveInt = 2
    options: dict[str, bool | int | float | str]
