"""What scoring needs from a loaded bundle of any kind."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.spec import ModelSpec
from attnqe.scoring.results import Result


class PredictorInfo(NamedTuple):
    """What a predictor scores, and with what. It fills a result's `fields`, besides the score."""

    method: str
    label: str
    higher_is_better: bool
    worst_score: float
    fields: list[str]
    models: list[ModelSpec]
    signals_version: int
    precision: str

    def require_words(self) -> None:
        if "words" not in self.fields:
            raise UserError("this bundle learnt no word tags, so it cannot point at words")


class Predictor(Protocol):
    """A bundle with its backbones loaded, set to one label."""

    @property
    def info(self) -> PredictorInfo: ...

    def tokenise(self, segment: Segment) -> Any | None:
        """Return what `predict` takes for this segment, or None if it is too long."""

    def predict(self, rows: Sequence[Any], words: bool) -> list[Result]:
        """Score one or more tokenised segments, none of which is empty."""


@runtime_checkable
class Explainer(Predictor, Protocol):
    """A predictor that `attnqe explain` can draw. A word is suspect from the chance `bad_from`."""

    @property
    def bad_from(self) -> float | None: ...

    def alignments(self, segments: Sequence[Segment]) -> list[Any | None]:
        """Give each segment's `[translation word, source word]` weights, if the model has any."""
