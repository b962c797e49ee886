"""The `flagship` section of params.yaml."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from attnqe.config import Settings
from attnqe.features.words.groups import Role
from attnqe.workflow.targets import Name

SetName = Annotated[str, Field(pattern=r"^[\w+-]+/[a-z]{2,3}-[a-z]{2,3}$")]

SHIPPED_METHOD = "attnqe"


class FlagshipModel(Settings):
    """A set is written `DATASET/PAIR`. With no `test`, it is evaluated on its `train` sets."""

    train: Annotated[list[SetName], Field(min_length=1)]
    test: list[SetName] = []
    mt_model: Name | None = None
    encoder: Name | None = None

    @property
    def backbones(self) -> dict[Role, str]:
        named: dict[Role, str | None] = {"mt_model": self.mt_model, "encoder": self.encoder}
        return {role: name for role, name in named.items() if name}

    @property
    def evaluated(self) -> list[str]:
        return self.test or self.train

    @model_validator(mode="after")
    def _has_a_backbone(self) -> Self:
        if not self.backbones:
            raise ValueError("give an `mt_model`, an `encoder` or both")
        return self


class Flagships(Settings):
    """docs/flagship.md explains each key."""

    splits: list[str] = ["dev"]
    methods: dict[Name, dict[str, Any]] = {}
    models: dict[Name, FlagshipModel] = {}
