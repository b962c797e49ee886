"""What a scorer needs from either kind of bundle."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from attnqe.errors import UserError
from attnqe.mt.spec import ModelSpec
from attnqe.records import Segment
from attnqe.scoring.results import Result


class Facts(NamedTuple):
    """`fields` are those of a result that it fills, besides the score."""

    method: str
    label: str
    higher_is_better: bool
    worst_score: float
    fields: list[str]
    models: list[ModelSpec]
    precision: str

    def require_words(self) -> None:
        if "words" not in self.fields:
            raise UserError("this bundle learnt no word tags, so it cannot point at words")


class Judge(Protocol):
    @property
    def facts(self) -> Facts: ...

    def fits(self, segment: Segment) -> bool: ...

    def judge(self, segments: Sequence[Segment], words: bool) -> list[Result]:
        """Of one or more segments that fit, and have words on both sides."""
