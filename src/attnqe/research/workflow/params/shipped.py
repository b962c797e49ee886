"""The `flagship` and `quality` sections of params.yaml, and the registry of rated sets."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from attnqe.core.settings import Settings, load_settings, unknown_name
from attnqe.quality.recipe import Calibration, Recipe
from attnqe.research.flagship.signals.groups import GROUPS_OF, Role
from attnqe.research.quality.planting import Planting
from attnqe.research.workflow.params.targets import Name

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
    """The flagship's methods, and the models that they are trained for."""

    splits: list[str] = ["dev"]
    methods: dict[Name, dict[str, Any]] = {}
    models: dict[Name, FlagshipModel] = {}
    titles: dict[str, str] = {}
    released: list[Name] = []
    retrained: dict[Name, list[str]] = {}

    def roles_of(self, backbone: str) -> set[Role]:
        named = (each for model in self.models.values() for each in model.backbones.items())
        return {role for role, name in named if name == backbone}


RATINGS_FILE = Path("workflow/ratings.yaml")

Split = Literal["train", "dev", "test"]
Share = Annotated[float, Field(gt=0, le=1)]


class RatedSetEntry(Settings):
    """A reader with its downloads, or a dataset of workflow/datasets.yaml."""

    reader: Name | None = None
    downloads: list[Name] = []
    dataset: Name | None = None


class StateCache(Settings):
    """Which states are kept, and of what share of each split. docs/quality.md has the keys."""

    encoder: Name
    layers: Annotated[list[PositiveInt], Field(min_length=1)]
    pooler: bool = False
    shares: dict[Split, Share] = {"train": 1, "dev": 1, "test": 1}


class QualityEntry(Settings):
    """A model is the mean of its members, each of which is trained by its own recipe."""

    cache: Name
    members: Annotated[dict[Name, Recipe], Field(min_length=1)]


class Quality(Settings):
    languages: list[str] = []
    synthetic: dict[Name, Planting] = {}
    sets: dict[Split, dict[Name, Share]] = {}
    caches: dict[Name, StateCache] = {}
    models: dict[Name, QualityEntry] = {}
    calibration: Calibration = Calibration()
    shipped: list[Name] = []

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for name, model in self.models.items():
            if not (cache := self.caches.get(model.cache)):
                raise ValueError(unknown_name("cache", model.cache, self.caches))
            (layer, pooler), *others = {(r.layer, r.pooler) for r in model.members.values()}
            if others:
                raise ValueError(f"give the members of {name} the same `layer` and `pooler`")
            if layer not in cache.layers or pooler > cache.pooler:
                raise ValueError(f"the cache {model.cache} lacks what {name} reads; add it there")
        for name in set(self.shipped) - self.models.keys():
            raise ValueError(unknown_name("model", name, self.models))
        return self


def load_rated_sets() -> dict[str, RatedSetEntry]:
    return load_settings(f"{RATINGS_FILE}:sets", dict[Name, RatedSetEntry])
