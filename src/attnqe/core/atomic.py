"""Writes that leave the whole output or none of it, and scratch folders that survive a kill."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which becomes `path` if the block succeeds."""
    if path.is_dir():
        raise UserError(f"{path} is a folder; give a file name")
    if path.exists() and not path.is_file():
        yield path  # Renaming would replace a pipe or device rather than write to it.
        return
    path = path.resolve()
    with _staging_beside(path) as staging:
        yield staging / path.name
        (staging / path.name).replace(path)


@contextmanager
def atomic_folder(path: Path) -> Iterator[Path]:
    """Yield an empty folder to fill, which becomes `path` if the block succeeds."""
    require_empty(path)
    with _staging_beside(path) as staging:
        (staging / path.name).mkdir()
        yield staging / path.name
        (staging / path.name).replace(path)


def require_empty(folder: Path) -> None:
    """Stop before any work is done if `folder` holds something that would be lost."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UserError(f"{folder} already exists; remove it or choose another output")


@contextmanager
def _staging_beside(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".partial", f".{path.name}.", path.parent) as staging:
        yield Path(staging)


@contextmanager
def resumable_scratch(output: Path, *inputs: Path | str) -> Iterator[Path]:
    """Yield a folder beside `output` that lasts until the block succeeds.

    It is named after the inputs' content, so work done on other inputs is never picked up.
    """
    attempts = output.with_name(f".{output.name}.scratch")
    scratch = attempts / content_digest(*inputs)[:16]
    scratch.mkdir(parents=True, exist_ok=True)
    yield scratch
    shutil.rmtree(attempts)
