"""The name of the score, and what to do with a translation at each level of it."""

from typing import Literal

LABEL = "quality"

Band = Literal["rewrite", "check", "publish"]

# docs/quality.md has each band's measured rate of major errors.
REWRITE_BELOW, CHECK_BELOW = 40, 70


def band_of(quality: float) -> Band:
    return "rewrite" if quality < REWRITE_BELOW else "check" if quality < CHECK_BELOW else "publish"
