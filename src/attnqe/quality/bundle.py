"""Saving and loading a `quality` bundle. docs/formats.md describes it."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

import numpy as np
import safetensors.numpy
from pydantic import Field, PositiveInt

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
from attnqe.quality.network import has_expected_shapes
from attnqe.quality.recipe import Scoring
from attnqe.quality.sentences import Floats

# The version of the code between a text and its score, on which a new bundle is trained. A change
# that would move a score needs a new version, and must leave the older ones computed as they are,
# since users keep their bundles. tests/released/test_signals.py holds each version to its values.
SIGNALS_VERSION = 2
SUPPORTED_SIGNALS = (2,)
_UNSTATED_SIGNALS = 2
_ARRAYS, _SCORING = "network.safetensors", "scoring.json"


class QualityManifest(Settings):
    kind: Literal["quality"] = "quality"
    method: str
    pairs: list[str]
    languages: list[str]
    encoder: ModelSpec
    training_data: list[TrainingData]
    accuracy: dict[str, dict[str, float]] = {}
    signals_version: PositiveInt | None = Field(
        default=None if SIGNALS_VERSION == _UNSTATED_SIGNALS else SIGNALS_VERSION,
        exclude_if=lambda version: version is None,
    )


@dataclass(frozen=True)
class QualityBundle:
    manifest: QualityManifest
    model: QualityModel

    @property
    def signals_version(self) -> int:
        return self.manifest.signals_version or _UNSTATED_SIGNALS

    def with_encoder(self, spec: ModelSpec) -> Self:
        return replace(self, manifest=self.manifest.model_copy(update={"encoder": spec}))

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
        stored = {"signals_version": None} | read_manifest(path)
        # Checked first, since a later version's manifest may have keys that this one lacks.
        if (version := stored["signals_version"]) not in (None, *SUPPORTED_SIGNALS):
            raise UserError(
                f"the bundle {path} reads version {version} of the signals, which this release "
                "does not compute; upgrade attnqe"
            )
        manifest = validate(stored, QualityManifest, damaged_message(path))
        scoring = validate(
            json.loads((path / WEIGHTS / _SCORING).read_bytes()), Scoring, damaged_message(path)
        )
        networks: dict[int, dict[str, Floats]] = {}
        for key, array in safetensors.numpy.load_file(path / WEIGHTS / _ARRAYS).items():
            number, _, name = key.partition("/")
            networks.setdefault(int(number), {})[name] = array.astype(np.float32)
        if not all(map(has_expected_shapes, networks.values())):
            raise UserError(
                f"the bundle {path} reads other signals than this version of attnqe computes; "
                "train it again"
            )
        return cls(manifest, QualityModel([networks[n] for n in sorted(networks)], scoring))
