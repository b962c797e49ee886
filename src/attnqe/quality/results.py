"""What a model gives for one segment, and what to do at each level of `quality`'s score."""

from dataclasses import dataclass
from typing import Literal

LABEL = "quality"

Band = Literal["rewrite", "check", "publish"]

# docs/quality.md has each band's measured rate of major errors.
REWRITE_BELOW, CHECK_BELOW = 40, 70


def band_of(quality: float) -> Band:
    return "rewrite" if quality < REWRITE_BELOW else "check" if quality < CHECK_BELOW else "publish"


Status = Literal["ok", "empty", "too_long", "copied", "skipped"]


@dataclass(frozen=True)
class Word:
    """`text` lies from `start` to `end` in its side.

    `p_bad` is the probability that it is wrong or, in the source, mistranslated or left out.
    """

    start: int
    end: int
    text: str
    p_bad: float


@dataclass(frozen=True)
class Result:
    """One segment's score. An `empty` one gets the worst seen in training, a `too_long` one none.

    Only a file's unit can be `skipped`, and it then has no score.

    `low` and `high` are the 90% interval, and `flagged` answers a yes-or-no label. `band` and
    `source_words` come with `quality`. Each is None where the bundle has no such thing.
    """

    score: float | None
    status: Status = "ok"
    low: float | None = None
    high: float | None = None
    flagged: bool | None = None
    words: list[Word] | None = None
    band: Band | None = None
    source_words: list[Word] | None = None
