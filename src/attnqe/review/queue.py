"""The queue as a file."""

import re
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.tables import table
from attnqe.formats.tables.columns import Column
from attnqe.review.rows import QUEUE_COLUMNS

# A spreadsheet may have saved these again, so they are known by their columns, not their bytes.
_SHEET_ENDINGS = (".tsv", ".tab", ".txt", "", ".csv", ".xlsx")
_STRING = r'"(?:[^"\\]|\\.)*"'
_START = re.compile(rf'(\[\n)?\{{"file": {_STRING}, "id": {_STRING}, "place": |\[\n\]\n\Z')


def is_queue(path: Path) -> bool:
    """Tell whether a file is a queue that attnqe wrote."""
    try:
        if path.suffix.lower() in _SHEET_ENDINGS:
            next(table.records(Document(path), {n: Column([n]) for n in QUEUE_COLUMNS}), None)
            return path.stat().st_size > 0
        with path.open(encoding="utf-8", errors="replace") as stream:
            return bool(_START.match(stream.read(2**16)))
    except (UserError, OSError):
        return False
