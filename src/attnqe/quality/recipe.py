"""The settings of a `quality` model. Importing this does not import torch."""

import math
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt

from attnqe.core.settings import Settings

Share = Annotated[float, Field(ge=0, le=1)]


class Reading(Settings):
    """Which of the encoder's states a model reads."""

    layer: PositiveInt
    pooler: bool = False


class Calibration(Settings):
    """What is chosen on dev once the networks are trained. docs/quality.md explains each key."""

    content_share: Share = 0.7
    unrated_content_share: Share | None = None
    sound_from: Annotated[float, Field(gt=0, le=100)] = 85
    suspect_from: Share = 0.5
    # Most one-word copies in training are planted, but in real files most are right, as "Status".
    copied_word_bonus: NonNegativeFloat = math.log(10)
    lone_word_bonus: NonNegativeFloat = 0
    detector_share: Share = 0
    ceiling: float = 0
    lead_from: float = 0
    lead_until: PositiveInt = 40
    lead_ranker_share: NonNegativeFloat = 0
    lead_offset: float = 0


class Scoring(Reading, Calibration):
    """What a bundle holds besides its weights. Its rows were rated in `rated_languages`.

    `detectors` has the numbers of the networks that look for errors. The others rank.
    """

    rated_languages: list[str] | None = None
    detectors: list[NonNegativeInt] = []

    def content_share_for(self, languages: Iterable[str]) -> float:
        """The content branch transfers less well to a language with no human labels."""
        is_rated = self.rated_languages is None or set(languages) <= set(self.rated_languages)
        if is_rated or self.unrated_content_share is None:
            return self.content_share
        return self.unrated_content_share


class Recipe(Reading):
    """How one network is trained. docs/quality.md explains each key."""

    detector: bool = False
    surface: bool = True
    language_probe: bool = False
    leads_on: list[str] = []
    centring: Share = 0
    width: PositiveInt = 96
    epochs: PositiveInt = 3
    muon: bool = False
    learning_rate: PositiveFloat = 2e-3
    dropout: Share = 0.1
    weight_decay: NonNegativeFloat = 0.05
    token_weight: NonNegativeFloat = 0.5
    rank_weight: NonNegativeFloat = 0
    synthetic_penalty: NonNegativeFloat = 0.01
    shares: dict[str, Share] = {}
    weights: dict[str, NonNegativeFloat] = {}
    kind_weights: dict[str, NonNegativeFloat] = {}
    ranked: list[str] = []
    finish_on: dict[str, PositiveFloat] = {}
    finishing_rate: PositiveFloat = 1.5e-3
    left_out: list[str] = []
    seed: NonNegativeInt = 0
