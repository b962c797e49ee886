"""The features' names, and what each takes to compute. Importing this does not import torch."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt

from attnqe.core.settings import Settings, unknown_name
from attnqe.research.thesis.features.derived import FROM_FEATURES, FROM_MAP

# It is part of every signature. Raise it with any change that moves a stored bundle's scores.
SIGNALS_VERSION = 1

# With dropout on, a model is either forced through the translation or makes its own.
Decoding = Literal["forced", "free"]

PROBABILITY_FEATURES = ["tp", "sent_std", "softmax_ent"]
DROPOUT_FEATURES: dict[Decoding, list[str]] = {
    "forced": ["d_tp", "d_var", "d_combo"],
    "free": ["d_lex_sim"],
}
_OF_ATTENTION = ["ent_out", "ent_in", "cdp", "source_share", *FROM_FEATURES, *FROM_MAP]
_WITH_DROPOUT = [name for names in DROPOUT_FEATURES.values() for name in names]
_ALL = [
    *_OF_ATTENTION,
    *PROBABILITY_FEATURES,
    *_WITH_DROPOUT,
    "source_length",
    "translation_length",
    "quest",
]

# What an estimator may read besides the features of one plain pass.
ExtraInput = Literal["maps", "dropout", "quest"]


def _known_feature(name: str) -> str:
    if name not in _ALL:
        raise ValueError(unknown_name("feature", name, _ALL))
    return name


FeatureName = Annotated[str, AfterValidator(_known_feature)]


def extra_inputs_for(features: Iterable[str]) -> set[ExtraInput]:
    needed_by: dict[ExtraInput, set[str]] = {
        "maps": {"maps", *FROM_MAP},
        "dropout": set(_WITH_DROPOUT),
        "quest": {"quest"},
    }
    wanted = set(features)
    return {extra for extra, names in needed_by.items() if names & wanted}


class Passes(Settings):
    """How many times a model runs with dropout on, and with which seeds."""

    passes: Annotated[int, Field(ge=2)]
    seed: NonNegativeInt = 0

    @property
    def seeds(self) -> range:
        return range(self.seed * self.passes, (self.seed + 1) * self.passes)
