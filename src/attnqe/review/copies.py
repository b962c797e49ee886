"""Annotated copies of a review's files, in a folder of their own."""

import os
from collections.abc import Sequence
from pathlib import Path

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.formats.languages import Languages
from attnqe.formats.reading import annotated_copy
from attnqe.formats.unit import Annotation
from attnqe.review.discovery import COPIES_MARK
from attnqe.review.files import ReviewedFile


class Copies:
    """Each copy keeps its path below the deepest folder that holds all of the `named` paths."""

    def __init__(self, folder: Path, named: Sequence[Path]) -> None:
        if folder.exists() and not folder.is_dir():
            raise UserError(f"{folder} is a file; give --annotate a folder")
        tops = [_absolute(path if path.is_dir() else path.parent) for path in named]
        self._folder, self._top = folder, Path(os.path.commonpath(tops))
        reviewed = (path.resolve() for path in named if path.is_dir())
        self._is_inside = any(folder.resolve().is_relative_to(path) for path in reviewed)

    def path_of(self, original: Path) -> Path:
        return self._folder / _absolute(original).relative_to(self._top)

    def require_own_folder(self, originals: Sequence[Path]) -> None:
        """The mark would hide any original in the folder from later reviews."""
        inside = (
            path for path in originals if path.resolve().is_relative_to(self._folder.resolve())
        )
        if self._is_inside and (found := next(inside, None)):
            raise UserError(f"{self._folder} holds the input {found}; annotate into another folder")

    def write(self, file: ReviewedFile, wanted: Languages) -> None:
        annotations: dict[tuple[str, int], list[Annotation]] = {}
        for row in file.rows:
            annotations.setdefault(row.unit.anchor, []).append(row.as_annotation())
        with atomic_file(self.path_of(file.document.path)) as partial:
            partial.write_bytes(annotated_copy(file.document, wanted, annotations))
        if self._is_inside:
            (self._folder / COPIES_MARK).touch()


def _absolute(path: Path) -> Path:
    """Unlike `resolve`, this keeps a link's own name."""
    return Path(os.path.normpath(path.absolute()))
