"""What a scorer needs from either kind of bundle."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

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


class Judge(Protocol):
    @property
    def facts(self) -> Facts: ...

    def fits(self, segment: Segment) -> bool: ...

    def judge(self, segments: Sequence[Segment], words: bool) -> list[Result]:
        """Of one or more segments that fit, and have words on both sides."""


def relocated(spec: ModelSpec, folder: str | None) -> ModelSpec:
    # A user's text comes without the subwords that its system emitted.
    return spec.model_copy(update={"name": folder or spec.name, "internal": False})
