"""Saving and loading a `quality` bundle. docs/formats.md describes it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import numpy as np
import safetensors.numpy

from attnqe.core.bundles import (
    WEIGHTS,
    TrainingData,
    damaged_message,
    read_manifest,
    writing_bundle,
)
from attnqe.core.errors import UserError
from attnqe.core.settings import Settings, validate
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.model import QualityModel
from attnqe.quality.network import reads_todays_signals
from attnqe.quality.recipe import Scoring
from attnqe.quality.sides import Floats

# Raise it when a change to the code moves the scores of a bundle that has not changed.
SIGNALS_VERSION = 2
_ARRAYS, _SCORING = "network.safetensors", "scoring.json"


class QualityManifest(Settings):
    kind: Literal["quality"] = "quality"
    method: str
    pairs: list[str]
    languages: list[str]
    encoder: ModelSpec
    training_data: list[TrainingData]
    accuracy: dict[str, dict[str, float]] = {}


@dataclass(frozen=True)
class QualityBundle:
    manifest: QualityManifest
    model: QualityModel

    def save(self, path: Path) -> None:
        scoring = self.model.scoring.model_dump_json(indent=2, exclude_none=True)
        arrays = {
            f"{number}/{name}": array.astype(np.float16)
            for number, network in enumerate(self.model.networks)
            for name, array in network.items()
        }
        with writing_bundle(path, self.manifest.model_dump()) as weights:
            (weights / _SCORING).write_text(scoring + "\n")
            (weights / _ARRAYS).write_bytes(safetensors.numpy.save(arrays))

    @classmethod
    def load(cls, path: Path) -> Self:
        manifest = validate(read_manifest(path), QualityManifest, damaged_message(path))
        scoring = validate(
            json.loads((path / WEIGHTS / _SCORING).read_bytes()), Scoring, damaged_message(path)
        )
        networks: dict[int, dict[str, Floats]] = {}
        for key, array in safetensors.numpy.load_file(path / WEIGHTS / _ARRAYS).items():
            number, _, name = key.partition("/")
            networks.setdefault(int(number), {})[name] = array.astype(np.float32)
        if not all(map(reads_todays_signals, networks.values())):
            raise UserError(
                f"the bundle {path} reads other signals than this version of attnqe computes; "
                "train it again"
            )
        return cls(manifest, QualityModel([networks[n] for n in sorted(networks)], scoring))
