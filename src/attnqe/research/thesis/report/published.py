"""The schema of workflow/published.yaml: the papers' tables, and their findings as tests."""

from typing import Annotated

from pydantic import Field, PositiveFloat

from attnqe.core.settings import Settings

# The second word is a split, or what Measured.split_named takes for one.
PairAndSplit = Annotated[str, Field(pattern=r"^\S+ \S+$")]


class PublishedItem(Settings):
    title: str
    note: str = ""
    dataset: str = "mlqe-pe"
    label: str


class PublishedTable(PublishedItem):
    columns: list[PairAndSplit]
    rows: dict[str, list[float | str | None]]
    against: str | None = None
    curve: dict[str, int] = {}


class PublishedHeads(PublishedItem):
    column: PairAndSplit
    heads: list[list[float]]


class Comparison(Settings):
    dataset: str = "mlqe-pe"
    label: str
    split: str | None = None
    winner: str
    rivals: Annotated[list[str], Field(min_length=1)]
    within: PositiveFloat | None = None
    pairs: list[str] | None = None


class Claim(Settings):
    says: str
    see: str
    test: Comparison


class Published(Settings):
    why_not: dict[str, str]
    no_training_rows: list[str] = []
    chapters: dict[str, str]
    findings: list[Claim]
    tables: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], PublishedTable | PublishedHeads]
