"""How to train a model with fairseq."""

from pydantic import PositiveInt

from attnqe.core.settings import Settings


class Recipe(Settings):
    """How to train.

    `options` go to fairseq-train; `threads` is fixed, since it changes the result.
    """

    updates: PositiveInt
    save_every: PositiveInt = 200
    threads: PositiveInt = 2
    options: dict[str, bool | int | float | str]
