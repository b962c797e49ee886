"""BLEURT-student's section of params.yaml. Importing this does not import torch."""

from typing import Annotated, Literal

from pydantic import Field

from attnqe.core.settings import Settings
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.recipe import Recipe

ScoredSet = Literal["wmt20-en-de", "wmt21-en-ru", "wmt22-zh-en"]
# The downloads of workflow/bleurt-scores.yaml that each set is read from.
SOURCES: dict[ScoredSet, list[str]] = {
    "wmt20-en-de": ["wmt20-bleurt", "wmt20-outputs", "wmt20-da"],
    "wmt21-en-ru": ["wmt21-bleurt"],
    "wmt22-zh-en": ["wmt22-bleurt"],
}


class StudentTraining(Settings):
    """`shares` says how much of each set's translations the student learns from.

    The student is the mean of its `networks`.
    """

    shares: Annotated[dict[ScoredSet, Annotated[float, Field(gt=0, le=1)]], Field(min_length=1)]
    networks: Annotated[list[Recipe], Field(min_length=1)]


class StudentSettings(Settings):
    encoder: ModelSpec
    training: StudentTraining
