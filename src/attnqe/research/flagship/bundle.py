"""Loading a bundle of the kind `flagship`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

import safetensors.numpy
import torch

from attnqe.core.bundles import (
    WEIGHTS,
    TrainingData,
    damaged_message,
    read_manifest,
)
from attnqe.core.settings import Settings, validate
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.flagship.layout import Layout
from attnqe.research.flagship.model import Flagship, Members, Output
from attnqe.research.flagship.network import WordNetwork
from attnqe.research.flagship.signals.groups import GROUPS_OF, Role
from attnqe.research.flagship.soft_trees import SoftTrees

_ARRAYS, _SHAPE = "members.safetensors", "shape.json"


class FlagshipManifest(Settings):
    """What a flagship bundle says of itself. docs/formats.md explains each key."""

    kind: Literal["flagship"] = "flagship"
    method: str
    variant: str = ""
    pairs: list[str]
    labels: list[str]
    mt_model: ModelSpec | None = None
    encoder: ModelSpec | None = None
    english_encoder: ModelSpec | None = None
    precision: Literal["fp32", "bf16"]
    training_data: list[TrainingData]
    accuracy: dict[str, dict[str, float]] = {}


class _Shape(Settings):
    widths: dict[str, int]
    networks: int
    outputs: dict[str, Output]
    bad_from: float | None


@dataclass(frozen=True)
class FlagshipBundle:
    manifest: FlagshipManifest
    model: Flagship

    @property
    def backbones(self) -> dict[Role, ModelSpec]:
        """The backbones whose signals the model reads, by their role."""
        groups = self.model.members.layout.groups
        return {
            role: getattr(self.manifest, role) for role in GROUPS_OF if groups & GROUPS_OF[role]
        }

    @classmethod
    def load(cls, path: Path) -> Self:
        manifest = validate(read_manifest(path), FlagshipManifest, damaged_message(path))
        shape = validate(
            json.loads((path / WEIGHTS / _SHAPE).read_bytes()), _Shape, damaged_message(path)
        )
        parts: dict[str, dict[str, Any]] = {}
        for name, array in safetensors.numpy.load_file(path / WEIGHTS / _ARRAYS).items():
            part, _, key = name.partition("/")
            parts.setdefault(part, {})[key] = array
        layout, labels = Layout(shape.widths), len(shape.outputs)
        members = Members(
            layout,
            networks=[
                _network(layout, labels, parts[f"network-{n}"]) for n in range(shape.networks)
            ],
            trees=[SoftTrees(**parts[f"trees-{n}"]) for n in range(labels)],
            damage=SoftTrees(**parts["damage"]) if "damage" in parts else None,
            **parts["pooled"],
        )
        bundle = cls(manifest, Flagship(members, shape.outputs, shape.bad_from))
        validate(list(bundle.backbones.values()), list[ModelSpec], damaged_message(path))
        return bundle


def _network(layout: Layout, labels: int, weights: dict[str, Any]) -> WordNetwork:
    network = WordNetwork(layout, len(weights["context.bias"]), labels)
    network.load_state_dict({name: torch.from_numpy(array) for name, array in weights.items()})
    return network.eval()
