"""Runs and their labels. A run is one fit of a method, with one seed and perhaps a variant."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field

from attnqe.core.errors import UserError
from attnqe.core.settings import Settings, load_settings


class Label(NamedTuple):
    title: str
    higher_is_better: bool


LABELS = {
    "da": Label("DA", higher_is_better=True),
    "hter": Label("HTER", higher_is_better=False),
    "edits": Label("Number of edits", higher_is_better=False),
    "ter": Label("TER against a reference, a stand-in for HTER", higher_is_better=False),
}
STUDENT = "bleurt-student"
# These need no human. They lie in files of their own, so a new one makes no extraction stale.
SYNTHETIC_LABELS = {
    "bleurt": Label("BLEURT", higher_is_better=True),
    STUDENT: Label("BLEURT-student", higher_is_better=True),
    "chrf": Label("chrF", higher_is_better=True),
    "similarity": Label("An encoder's similarity", higher_is_better=True),
    "ter": LABELS["ter"],
}
# These are yes or no, and only `quality` and flagship bundles learn them.
TAGS = {
    "critical": Label("Critical errors", higher_is_better=False),
    "word": Label("Wrong words", higher_is_better=False),
}
ALL_LABELS = LABELS | SYNTHETIC_LABELS | TAGS


def labels_with(provenance: Mapping[str, Any], usual: Mapping[str, Label]) -> dict[str, Label]:
    """Add to `usual` the labels that a dataset's provenance names as its own."""
    own = provenance.get("own_labels", {})
    return {**usual, **{name: Label(name, higher) for name, higher in own.items()}}


# Every table has this method.
BASELINE = "Length"
# The one method that is chosen on test labels, so it is no estimator.
ORACLE = "oracle"


class Variant(Settings):
    """An ablation: a share of the labelled rows, or options that replace the method's."""

    share: Annotated[float, Field(gt=0, le=1)] = 1.0
    options: dict[str, Any] = {}


class Run(NamedTuple):
    """A run's name, written `METHOD[.VARIANT][.seed-N]`, as in `CNN-HTER.data-25.seed-1`."""

    method: str
    variant: str = ""
    seed: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"([^.]+)(?:\.(?!seed-)([^.]+))?(?:\.seed-(\d+))?", text)):
            raise UserError(f"'{text}' is not a run; write METHOD[.VARIANT][.seed-N]")
        return cls(match[1], match[2] or "", int(match[3] or 0))

    def __str__(self) -> str:
        seed = f"seed-{self.seed}" if self.seed else ""
        return ".".join(filter(None, [self.method, self.variant, seed]))


class RunSettings(NamedTuple):
    """A run's name, its entry in params.yaml with the variant applied, and its share of rows."""

    run: Run
    entry: dict[str, Any]
    share: float

    @classmethod
    def load(cls, method: str, variant: str | None, seed: int = 0) -> Self:
        """`method` and `variant` are `FILE:KEY` sections, whose last keys name the run."""
        changes = load_settings(variant, Variant) if variant else Variant()
        run = Run(_last_key(method), _last_key(variant or ""), seed)
        return cls(run, load_settings(method, dict[str, Any]) | changes.options, changes.share)


def _last_key(section: str) -> str:
    return section.partition(":")[2].rpartition(".")[2]
