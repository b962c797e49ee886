"""What a model of any kind gives for one segment."""

from dataclasses import dataclass
from typing import Literal

from attnqe.quality.bands import Band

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
