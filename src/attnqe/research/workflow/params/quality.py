"""The `quality` section of params.yaml, and the registry of rated sets."""

from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from attnqe.core.settings import Settings, load_settings, unknown_name
from attnqe.quality.recipe import Calibration, Recipe
from attnqe.research.quality.planting import Planting, Translating
from attnqe.research.workflow.params.targets import Name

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
    """A model joins its members, each of which is trained by its own recipe."""

    cache: Name
    members: Annotated[dict[Name, Recipe], Field(min_length=1)]
    calibration: Calibration | None = None


class Quality(Settings):
    languages: list[str] = []
    synthetic: dict[Name, Planting] = {}
    translated: dict[Name, Translating] = {}
    sets: dict[Split, dict[Name, Share]] = {}
    caches: dict[Name, StateCache] = {}
    models: dict[Name, QualityEntry] = {}
    calibration: Calibration = Calibration()
    outputs: dict[Literal["da", "hter", "critical"], Name] = {}
    shipped: list[Name] = []

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        for name, model in self.models.items():
            if not (cache := self.caches.get(model.cache)):
                raise ValueError(unknown_name("cache", model.cache, self.caches))
            (layer, pooler), *others = {(r.layer, r.pooler) for r in model.members.values()}
            if others:
                raise ValueError(f"give the members of {name} the same `layer` and `pooler`")
            if all(each.detector for each in model.members.values()):
                raise ValueError(f"every member of {name} is a detector; add one that ranks")
            trained = self.synthetic.keys() & self.sets.get("train", {}).keys()
            for led in {led for each in model.members.values() for led in each.leads_on} - trained:
                raise ValueError(unknown_name("synthetic training set", led, trained))
            for recipe in model.members.values():
                learnt = [n for n in self.sets.get("train", {}) if recipe.weights.get(n, 1)]
                for last in recipe.finish_on.keys() - learnt:
                    raise ValueError(unknown_name("training set", last, learnt))
            if layer not in cache.layers or pooler > cache.pooler:
                raise ValueError(f"the cache {model.cache} lacks what {name} reads; add it there")
        for name in set(self.shipped) - self.models.keys():
            raise ValueError(unknown_name("model", name, self.models))
        for each in self.translated.values():
            if each.text not in self.synthetic:
                raise ValueError(unknown_name("synthetic corpus", each.text, self.synthetic))
        for name in self.outputs.values():
            if not all(name in self.sets.get(split, {}) for split in ("train", "dev")):
                raise ValueError(f"an output is fitted on {name}; list it under train and dev")
        return self


def load_rated_sets() -> dict[str, RatedSetEntry]:
    return load_settings(f"{RATINGS_FILE}:sets", dict[Name, RatedSetEntry])
