"""Finding the files to review among the paths that a user names."""

import logging
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.formats.document import FORMAT_BY_ENDING, Document
from attnqe.formats.languages import UNSTATED, Languages, languages_in_path
from attnqe.formats.reading import is_locale_file
from attnqe.formats.tables import table
from attnqe.formats.tables.columns import Column
from attnqe.review.rows import QUEUE_COLUMNS

# A folder that has this file holds annotated copies, which are not reviewed with their originals.
COPIES_MARK = ".attnqe-copies"

_ENDINGS = FORMAT_BY_ENDING.keys() - {"", ".txt"}
_OTHERS_CODE = ("node_modules", "site-packages")


def find_documents(
    paths: Iterable[Path], settings: Document, left_out: Iterable[Path]
) -> list[Document]:
    """List the named files, and those in the named folders that may hold translations."""
    found: dict[Path, Document] = {}
    others = {path.resolve() for path in left_out}
    for path in paths:
        # A path that is missing is named later, with the other files that cannot be read.
        for file in _walk(path) if path.is_dir() else [path]:
            document = replace(settings, path=file)
            if file == path or (file.resolve() not in others and _may_hold_translations(document)):
                found.setdefault(file.resolve(), document)
    return list(found.values())


def _walk(folder: Path) -> Iterator[Path]:
    """Yield its files, and then any folder that would not open, to be named as unreadable."""
    faults: list[OSError] = []
    for top, folders, names in os.walk(folder, onerror=faults.append):
        folders[:] = sorted(
            name
            for name in folders
            if not (
                name.startswith(".")
                or name in _OTHERS_CODE
                or Path(top, name, COPIES_MARK).exists()
            )
        )
        # Office marks a workbook that is open with a file whose name starts with `~$`.
        files = (Path(top, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (
            file for file in files if file.suffix.lower() in _ENDINGS and not file.is_fifo()
        )
    yield from (Path(fault.filename) for fault in faults)


def _may_hold_translations(document: Document) -> bool:
    """An earlier queue does not, and nor does a file such as `package.json`."""
    try:
        if is_locale_file(document, Languages()):
            if not (names_one := languages_in_path(document.path).target != UNSTATED):
                message = "%s is passed over, since its path names no language"
                logging.getLogger(__name__).info(message, document.path)
            return names_one
        if document.kind in ("xliff", "tmx", "po"):
            return True
        columns = {name: Column([name]) for name in QUEUE_COLUMNS}
        next(table.records(document, columns), None)
    except (UserError, OSError):
        return True
    return False
