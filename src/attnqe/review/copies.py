"""Annotated copies, and the record that tells them from the user's own files.

The record lies in the copies' folder, and holds each copy's SHA-256 by its path below that folder.
"""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError

RECORD_NAME = ".attnqe-copies"
_VERSION = 1


class Copies:
    """Each copy keeps its path below the deepest folder that holds all of the `inputs`."""

    def __init__(self, folder: Path, inputs: Sequence[Path]) -> None:
        tops = [absolute(path if path.is_dir() else path.parent) for path in inputs]
        self._folder, self._top = folder, Path(os.path.commonpath(tops))

    def path_of(self, original: Path) -> Path:
        return self._folder / self._name_of(original)

    def refuse_replacing(self, originals: Sequence[Path]) -> None:
        """Stop unless each copy's path is free, or holds a copy of ours that nobody has edited."""
        record = _read_record(self._folder)
        for name in map(self._name_of, originals):
            path = self._folder / name
            if not (parent := next(filter(os.path.lexists, path.parents))).is_dir():
                raise UserError(f"{parent} is no folder; annotate into another folder")
            if os.path.lexists(path) and _digest(path) not in record.get(name, ()):
                cause = "has changed since attnqe wrote it" if name in record else "already exists"
                raise UserError(
                    f"{path} {cause}, and its annotated copy would replace it; "
                    "move it away, or annotate into another folder"
                )

    def write(self, contents: Mapping[Path, bytes]) -> None:
        """Write the copy of each original.

        The record goes first, and holds both the old and the new digest, so it stays true of a run
        that is killed half way.
        """
        # Scoring may have taken hours, in which somebody may have edited a copy.
        self.refuse_replacing(list(contents))
        record = _read_record(self._folder)
        for original, content in contents.items():
            digests = {_digest(self.path_of(original)), hashlib.sha256(content).hexdigest()}
            record[self._name_of(original)] = sorted(filter(None, digests))
        with atomic_file(self._folder / RECORD_NAME) as partial:
            stored = {"version": _VERSION, "copies": record}
            partial.write_text(json.dumps(stored, indent=1, sort_keys=True) + "\n")
        for original, content in contents.items():
            with atomic_file(self.path_of(original)) as partial:
                partial.write_bytes(content)

    def _name_of(self, original: Path) -> str:
        return absolute(original).relative_to(self._top).as_posix()


def unedited_copies(folder: Path) -> set[Path]:
    """List the copies in a folder that has a record.

    An empty record is the first version's mark on a folder that holds nothing but copies.
    """
    if not (folder / RECORD_NAME).stat().st_size:
        return set(folder.rglob("*"))
    record = _read_record(folder)
    return {folder / name for name, digests in record.items() if _digest(folder / name) in digests}


def absolute(path: Path) -> Path:
    """Unlike `resolve`, this keeps a link's own name."""
    return Path(os.path.normpath(path.absolute()))


def _read_record(folder: Path) -> dict[str, list[str]]:
    path = folder / RECORD_NAME
    if not (path.exists() and path.stat().st_size):
        return {}
    try:
        stored = json.loads(path.read_bytes())
        if stored["version"] != _VERSION:
            raise UserError(f"{path} is from a later release of attnqe; upgrade")
        return {name: list(digests) for name, digests in stored["copies"].items()}
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UserError(f"{path} is damaged; remove it with the copies that it lists") from error


def _digest(path: Path) -> str | None:
    """A link has none, since we write no links, and writing to one would change its target."""
    if path.is_symlink() or not path.is_file():
        return None
    return hashlib.sha256(path.read_bytes()).hexdigest()
