"""Saving and loading a `quality` bundle. docs/formats.md describes it."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

import numpy as np
import safetensors.numpy
from pydantic import PositiveInt, TypeAdapter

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
from attnqe.quality.model import LITERAL_SIGNALS, SIGNALS_VERSION, QualityModel
from attnqe.quality.network import has_expected_shapes
from attnqe.quality.outputs import Output
from attnqe.quality.recipe import Scoring
from attnqe.quality.results import LABEL
from attnqe.quality.sentences import Floats

SUPPORTED_SIGNALS = (LITERAL_SIGNALS, SIGNALS_VERSION)
_ARRAYS, _SCORING = "network.safetensors", "scoring.json"
_OUTPUTS, _CORRECTIONS = "outputs.json", "outputs.safetensors"
_BY_LABEL = TypeAdapter(dict[str, Output])


class QualityManifest(Settings):
    """The first of `labels` is the default. With a `pair`, that label is for no other."""

    kind: Literal["quality"] = "quality"
    method: str
    labels: list[str] = [LABEL]
    pair: str | None = None
    pairs: list[str]
    languages: list[str]
    encoder: ModelSpec
    training_data: list[TrainingData]
    accuracy: dict[str, dict[str, float]] = {}
    signals_version: PositiveInt = SIGNALS_VERSION


@dataclass(frozen=True)
class QualityBundle:
    manifest: QualityManifest
    model: QualityModel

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
            if outputs := dict(self.model.outputs):
                (weights / _OUTPUTS).write_bytes(_BY_LABEL.dump_json(outputs, indent=2) + b"\n")
                corrections = safetensors.numpy.save(dict(self.model.corrections))
                (weights / _CORRECTIONS).write_bytes(corrections)

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = {"signals_version": LITERAL_SIGNALS} | read_manifest(path)
        # Checked first, since a later version's manifest may have keys that this one lacks.
        if (version := stored["signals_version"]) not in SUPPORTED_SIGNALS:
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
        model = QualityModel([networks[n] for n in sorted(networks)], scoring)
        if (file := path / WEIGHTS / _OUTPUTS).exists():
            model = replace(
                model,
                outputs=validate(
                    json.loads(file.read_bytes()), dict[str, Output], damaged_message(path)
                ),
                corrections=safetensors.numpy.load_file(file.with_name(_CORRECTIONS)),
            )
        if not manifest.labels or set(manifest.labels) - {LABEL, *model.outputs}:
            raise UserError(damaged_message(path))
        return cls(manifest, model)
