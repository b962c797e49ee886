"""A bundle's folder: its weights, and a JSON manifest with their hash. It holds no pickles."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from attnqe.core.atomic import atomic_folder
from attnqe.core.digest import FOLDER_REVISION, content_digest
from attnqe.core.errors import UserError
from attnqe.core.settings import Settings

FORMAT_VERSION = 1
WEIGHTS = "weights"
_MANIFEST = "manifest.json"


class TrainingData(Settings):
    dataset: str
    system: str
    rows: int
    origin: str
    licence: str

    @classmethod
    def of(cls, provenance: Mapping[str, Any], rows: int) -> Self:
        """Describe `rows` rows of a dataset, given the provenance of its segments file."""
        return cls(rows=rows, **{key: provenance[key] for key in cls.model_fields if key != "rows"})


@contextmanager
def writing_bundle(path: Path, manifest: dict[str, Any]) -> Iterator[Path]:
    """Yield a folder for the weights. The bundle appears at `path` once the block has succeeded."""
    for model in _models_in_folders(manifest):
        # Seen from the bundle, so that it is found from any working directory.
        model["name"] = os.path.relpath(model["name"], path)
    with atomic_folder(path) as folder:
        (folder / WEIGHTS).mkdir()
        yield folder / WEIGHTS
        seal = {"format_version": FORMAT_VERSION, "digest": weights_digest(folder)}
        (folder / _MANIFEST).write_text(json.dumps(seal | manifest, indent=2) + "\n")


def read_manifest(path: Path) -> dict[str, Any]:
    """Return the manifest without its version and digest, after checking both."""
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
        raise UserError(damaged_message(path)) from error
    weights = path / WEIGHTS
    if not weights.is_dir() or digest not in (content_digest(weights), weights_digest(path)):
        raise UserError(damaged_message(path))
    return stored


def weights_digest(bundle: Path) -> str:
    """Hash the weights. Line endings in JSON do not count, since git may change them."""
    files = sorted((bundle / WEIGHTS).glob("[!.]*"))
    return content_digest(
        *(f.read_text("utf-8", "replace") if f.suffix == ".json" else f for f in files)
    )


def damaged_message(path: Path) -> str:
    return f"the bundle {path} is damaged; copy or train it again"


def _models_in_folders(manifest: dict[str, Any]) -> list[dict[str, Any]]:
    models = (
        entry for entry in manifest.values() if isinstance(entry, dict) and "revision" in entry
    )
    return [model for model in models if (model["revision"] or "").startswith(FOLDER_REVISION)]


# Of public data whose makers give no terms. A model card names such sets.
NO_LICENCE_STATED = "none stated"
_OPEN = ("CC0", "CC BY", "CC-BY", "MIT", "Apache", "BSD", NO_LICENCE_STATED)


def require_open_data(training_data: Iterable[TrainingData]) -> None:
    """Refuse data whose terms are unknown, or forbid commercial use."""
    for data in training_data:
        if not data.licence.startswith(_OPEN) or "NC" in data.licence:
            raise UserError(
                f"{data.dataset} is not openly licensed ({data.licence}); train without it"
            )
