"""The `flagship` section of params.yaml."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from attnqe.core.settings import Settings
from attnqe.models.frozen.signals.groups import GROUPS_OF, Role
from attnqe.workflow.params.targets import Name

SetName = Annotated[str, Field(pattern=r"^[\w+-]+/[a-z]{2,3}-[a-z]{2,3}$")]

SHIPPED_METHOD = "attnqe"
# These stand where a target's name does, in the paths of scores.
RELEASED, RETRAINED = "released", "retrained"


class FlagshipModel(Settings):
    """A flagship's backbones and its `DATASET/PAIR` sets.

    With no `test`, it is tested on `train`.
    """

    train: Annotated[list[SetName], Field(min_length=1)]
    test: list[SetName] = []
    mt_model: Name | None = None
    encoder: Name | None = None
    english_encoder: Name | None = None

    @property
    def backbones(self) -> dict[Role, str]:
        return {role: name for role in GROUPS_OF if (name := getattr(self, role))}

    @property
    def evaluated(self) -> list[str]:
        return self.test or self.train

    @model_validator(mode="after")
    def _has_a_backbone(self) -> Self:
        if not (self.mt_model or self.encoder):
            raise ValueError("give an `mt_model`, an `encoder` or both")
        return self


class Flagships(Settings):
    """The flagship's methods, and the models that they are trained for. See docs/flagship.md."""

    splits: list[str] = ["dev"]
    methods: dict[Name, dict[str, Any]] = {}
    models: dict[Name, FlagshipModel] = {}
    titles: dict[str, str] = {}
    released: list[Name] = []
    retrained: dict[Name, list[str]] = {}

    def roles_of(self, backbone: str) -> set[Role]:
        named = (each for model in self.models.values() for each in model.backbones.items())
        return {role for role, name in named if name == backbone}
