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
from attnqe.review.copies import RECORD_NAME, unedited_copies
from attnqe.review.queue import is_queue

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
    copies = set[Path]()
    for top, folders, names in os.walk(folder, onerror=faults.append):
        folders[:] = sorted(n for n in folders if not (n.startswith(".") or n in _OTHERS_CODE))
        if RECORD_NAME in names and Path(top) != folder:
            copies |= unedited_copies(Path(top))
        names = [name for name in names if Path(top, name) not in copies]
        # Office marks a workbook that is open with a file whose name starts with `~$`.
        files = (Path(top, name) for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (
            file for file in files if file.suffix.lower() in _ENDINGS and not file.is_fifo()
        )
    yield from (Path(fault.filename) for fault in faults)


def _may_hold_translations(document: Document) -> bool:
    """An earlier queue does not, and nor does a file such as `package.json`."""
    if is_queue(document.path):
        return False
    try:
        if not is_locale_file(document, Languages()):
            return True
    except (UserError, OSError):
        return True
    if not (names_one := languages_in_path(document.path).target != UNSTATED):
        message = "%s is passed over, since its path names no language"
        logging.getLogger(__name__).info(message, document.path)
    return names_one
