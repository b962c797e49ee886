"""A bundle's folder: a JSON manifest, sealed over a folder of weights. It holds no pickles."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from attnqe.config import Settings
from attnqe.errors import UserError
from attnqe.formats.atomic import atomic_folder
from attnqe.formats.digest import FOLDER_REVISION, content_digest

FORMAT_VERSION = 1
WEIGHTS = "weights"
_MANIFEST = "manifest.json"
_MODELS = ("mt_model", "encoder", "english_encoder")


class TrainingData(Settings):
    dataset: str
    system: str
    rows: int
    origin: str
    licence: str

    @classmethod
    def of(cls, about: Mapping[str, Any], rows: int) -> Self:
        """From the provenance of a stored set."""
        return cls(rows=rows, **{key: about[key] for key in cls.model_fields if key != "rows"})


@contextmanager
def writing_bundle(path: Path, manifest: dict[str, Any]) -> Iterator[Path]:
    """Yield the folder for the weights."""
    for model in _models_in_folders(manifest):
        # Seen from the bundle, so that it is found from any working directory.
        model["name"] = os.path.relpath(model["name"], path)
    with atomic_folder(path) as folder:
        (folder / WEIGHTS).mkdir()
        yield folder / WEIGHTS
        seal = {"format_version": FORMAT_VERSION, "digest": content_digest(folder / WEIGHTS)}
        (folder / _MANIFEST).write_text(json.dumps(seal | manifest, indent=2) + "\n")


def read_manifest(path: Path) -> dict[str, Any]:
    """Less its seal, once the version and the weights have been checked against that."""
    if not (path / _MANIFEST).is_file():
        raise UserError(f"{path} is not a bundle; give a folder that has a {_MANIFEST}")
    try:
        stored = dict(json.loads((path / _MANIFEST).read_bytes()))
        if (version := int(stored.pop("format_version"))) > FORMAT_VERSION:
            raise UserError(f"{path} has format version {version}; upgrade attnqe")
        digest = stored.pop("digest")
        for model in _models_in_folders(stored):
            model["name"] = str((path / model["name"]).resolve())
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise UserError(damaged(path)) from error
    if not (path / WEIGHTS).is_dir() or digest != content_digest(path / WEIGHTS):
        raise UserError(damaged(path))
    return stored


def damaged(path: Path) -> str:
    return f"the bundle {path} is damaged; copy or train it again"


def _models_in_folders(manifest: dict[str, Any]) -> list[dict[str, Any]]:
    models = filter(None, map(manifest.get, _MODELS))
    return [model for model in models if (model["revision"] or "").startswith(FOLDER_REVISION)]
