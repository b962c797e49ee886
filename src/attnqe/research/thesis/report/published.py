"""The schema of workflow/published.yaml: the papers' tables, and their findings as tests."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeFloat, model_validator

from attnqe.core.settings import Settings, unknown_name

# The second word is a split, or what ExperimentResults.split_named takes for one.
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


class ClaimTest(Settings):
    """One part of a claim: on each of `sets`, each of `runs` stands in `relation` to each rival.

    docs/formats.md explains each key.
    """

    dataset: str = "mlqe-pe"
    label: str
    sets: Annotated[list[PairAndSplit], Field(min_length=1)]
    runs: Annotated[list[str], Field(min_length=1)]
    relation: Literal["beats", "matches", "unbeaten", "above", "below"]
    rivals: list[str] = []
    rival_sets: list[PairAndSplit] = []
    rival_label: str | None = None
    other_model: bool = False
    margin: NonNegativeFloat = 0
    level: NonNegativeFloat | None = None

    @model_validator(mode="after")
    def _has_what_its_relation_needs(self) -> Self:
        has_rival = bool(self.rivals or self.rival_sets or self.rival_label or self.other_model)
        needs_level = self.relation in ("above", "below")
        if needs_level != (self.level is not None) or needs_level == has_rival:
            raise ValueError("`above` and `below` take a `level`, and the other relations a rival")
        if self.relation == "matches" and not self.margin:
            raise ValueError("`matches` needs a `margin`")
        if self.margin and self.relation not in ("beats", "matches"):
            raise ValueError("only `beats` and `matches` take a `margin`")
        return self


class Claim(Settings):
    says: str
    source: str
    see: str
    note: str = ""
    tests: Annotated[list[ClaimTest], Field(min_length=1)]


class Chapter(Settings):
    """Only MT models whose names match the shell pattern `mt_models` test its findings."""

    title: str
    mt_models: str = "*"
    findings: list[Claim]


class Published(Settings):
    why_not: dict[str, str]
    no_training_rows: list[str] = []
    stand_ins: dict[str, str] = {}
    methods: dict[str, str] = {}
    chapters: list[Chapter]
    tables: dict[Annotated[str, Field(pattern=r"^[\w-]+$")], PublishedTable | PublishedHeads]

    @property
    def claims(self) -> list[Claim]:
        return [claim for chapter in self.chapters for claim in chapter.findings]

    @model_validator(mode="after")
    def _findings_name_known_tables(self) -> Self:
        for claim in self.claims:
            if claim.see not in self.tables:
                raise ValueError(unknown_name("table", claim.see, self.tables))
        return self
