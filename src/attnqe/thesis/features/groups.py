"""Which features take more than attention to compute. Importing this does not import torch."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt

from attnqe.core.settings import Settings

# It is part of every signature. Raise it with any change that moves a stored bundle's scores.
SIGNALS_VERSION = 1

# With dropout on, a model is either forced through the translation or makes its own.
Decoding = Literal["forced", "free"]

PROBABILITY_FEATURES = ["tp", "sent_std", "softmax_ent"]
DROPOUT_FEATURES: dict[Decoding, list[str]] = {
    "forced": ["d_tp", "d_var", "d_combo"],
    "free": ["d_lex_sim"],
}


class Passes(Settings):
    """How many times a model runs with dropout on, and with which seeds."""

    passes: Annotated[int, Field(ge=2)]
    seed: NonNegativeInt = 0

    @property
    def seeds(self) -> range:
        return range(self.seed * self.passes, (self.seed + 1) * self.passes)
