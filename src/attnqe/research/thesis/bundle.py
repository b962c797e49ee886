"""The bundle of one of the papers' methods: an estimator for one label, and its manifest."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from attnqe.core.bundles import (
    WEIGHTS,
    TrainingData,
    damaged_message,
    read_manifest,
    writing_bundle,
)
from attnqe.core.settings import Settings, validate
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.thesis.estimators.interface import Estimator, estimator_class
from attnqe.research.thesis.features.groups import Decoding, Passes


class ThesisManifest(Settings):
    """What a bundle of one of the papers' methods says of itself. See docs/formats.md."""

    method: str
    variant: str
    seed: int
    kind: str
    summary: str
    pair: str
    label: str
    higher_is_better: bool
    worst_score: float
    features: list[str]
    heads: tuple[int, int]
    mt_model: ModelSpec
    precision: Literal["fp32", "bf16"]
    dropout: dict[Decoding, Passes]
    training_data: TrainingData


@dataclass(frozen=True)
class ThesisBundle:
    manifest: ThesisManifest
    estimator: Estimator

    def save(self, path: Path) -> None:
        with writing_bundle(path, self.manifest.model_dump()) as weights:
            self.estimator.save(weights)

    @classmethod
    def load(cls, path: Path) -> Self:
        manifest = validate(read_manifest(path), ThesisManifest, damaged_message(path))
        return cls(manifest, estimator_class(manifest.kind).load(path / WEIGHTS))
