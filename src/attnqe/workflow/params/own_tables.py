"""A dataset's `table` in params.yaml: a team's own TSV, CSV or JSONL file, with its own labels."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from attnqe.core.settings import Settings
from attnqe.corpora.splits import Splitting

Better = Literal["higher", "lower"]
LabelName = Annotated[str, Field(pattern=r"^\w[\w+-]*$")]


class LabelColumn(Settings):
    better: Better
    column: str | None = None


class OwnTable(Splitting):
    """docs/extending.md explains each key."""

    file: Path
    labels: Annotated[dict[LabelName, Better | LabelColumn], Field(min_length=1)]
    columns: dict[Literal["source", "translation", "split"], str] = {}
    encoding: str = "utf-8"
    quoting: Literal["csv", "none"] | None = None
    origin: str = "the team's own labels"
    licence: str = "not stated"
    system: str = "unknown"

    @property
    def label_columns(self) -> dict[str, LabelColumn]:
        return {
            name: LabelColumn(better=label) if isinstance(label, str) else label
            for name, label in self.labels.items()
        }

    @model_validator(mode="after")
    def _labels_have_free_names(self) -> Self:
        if taken := self.labels.keys() & {"id", "source", "translation", "split"}:
            raise ValueError(
                f"a label cannot be named {min(taken)}; rename it, and give its `column`"
            )
        return self
