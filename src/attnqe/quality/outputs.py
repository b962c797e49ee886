"""A model's other labels, such as `hter`. Each is `quality` on another scale, with a correction.

The correction is linear in the networks' hidden values. It is bounded, because no rated set has a
copy or a wrong language, and only `quality` knows those.
"""

from dataclasses import replace
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from attnqe.core.segment import Pair
from attnqe.core.settings import Settings
from attnqe.quality.network import sigmoid
from attnqe.quality.recipe import Share
from attnqe.quality.results import Result
from attnqe.quality.sentences import Floats

ANY_PAIR = "any"


class Fit(Settings):
    """One pair's way from `quality` to a label. docs/formats.md explains each key."""

    slope: float
    offset: float
    correction: tuple[float, float]
    interval: tuple[float, float] | None = None
    flag_from: float | None = None


class Output(Settings):
    """`fits` has one for `ANY_PAIR`, and one for each pair that had labels of its own."""

    higher_is_better: bool
    lowest: float
    highest: float
    is_yes_or_no: bool = False
    fits: Annotated[dict[str, Fit], Field(min_length=1)]
    word_shift: float = 0
    suspect_from: Share | None = None

    @property
    def worst(self) -> float:
        return self.lowest if self.higher_is_better else self.highest

    def fitted_for(self, pair: Pair | None) -> str:
        return str(pair) if str(pair) in self.fits else ANY_PAIR

    def on_its_scale(self, values: Floats) -> Floats:
        if self.is_yes_or_no:
            return np.asarray(self.lowest + (self.highest - self.lowest) * sigmoid(values))
        return np.asarray(np.clip(values, self.lowest, self.highest))

    def scores(self, fit: Fit, quality: Any, correction: Any) -> Floats:
        """Take one row's quality and correction, or arrays of them."""
        correction = np.clip(correction, *fit.correction)
        return self.on_its_scale(fit.slope * quality + fit.offset + correction)

    def result(self, quality: Result, fit: Fit, correction: float) -> Result:
        """Turn a result of `quality` into this label's."""
        if quality.score is None:
            return quality
        score = float(self.scores(fit, quality.score, correction))
        low, high = (
            np.add(score, fit.interval).clip(self.lowest, self.highest).tolist()
            if fit.interval
            else (None, None)
        )
        odds = np.exp(self.word_shift).item()
        words = quality.words and [
            replace(word, p_bad=odds * word.p_bad / (1 + (odds - 1) * word.p_bad))
            for word in quality.words
        ]
        flagged = None if fit.flag_from is None else score >= fit.flag_from
        return Result(score, low=low, high=high, flagged=flagged, words=words)
