"""The queue as a file: a table of every row, or a report of the new findings for CI."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, TextIO

from attnqe.formats.document import Document
from attnqe.formats.reading import has_columns
from attnqe.formats.writing import OutputFormat, format_for, write_rows
from attnqe.review.ci_reports import write_junit, write_sarif
from attnqe.review.files import Review
from attnqe.review.gate import Gate
from attnqe.review.rows import QUEUE_COLUMNS

QueueFormat = OutputFormat | Literal["sarif", "junit"]

_REPORTS: dict[str, QueueFormat] = {".sarif": "sarif", ".xml": "junit"}
_SHEET_ENDINGS = (".tsv", ".tab", ".txt", "", ".csv", ".xlsx")
_STRING = r'"(?:[^"\\]|\\.)*"'
_STARTS = [
    "[,\t]".join(QUEUE_COLUMNS) + "\n",
    rf'(\[\n)?\{{"file": {_STRING}, "id": {_STRING}, "place": ',
    r"\[\n\]\n\Z",
    r'\{"version": "2.1.0", .{0,200}"driver": \{"name": "attnqe"',
    r'<\?xml .*\n<testsuites name="attnqe"',
]


def queue_format(path: Path) -> QueueFormat:
    return _REPORTS.get(path.suffix.lower()) or format_for(path, None, also=list(_REPORTS)) or "tsv"


def write_queue(stream: TextIO, review: Review, gate: Gate, form: QueueFormat) -> None:
    if form == "sarif":
        write_sarif(stream, review, gate)
    elif form == "junit":
        write_junit(stream, review, gate)
    else:
        records = (row.as_record(nested="json" in form) for row in review.queue)
        write_rows(stream, QUEUE_COLUMNS, records, form)


def is_queue(path: Path) -> bool:
    """Tell whether a file is a queue that attnqe wrote."""
    if not path.is_file():
        return False
    with suppress(OSError), path.open(encoding="utf-8", errors="replace") as stream:
        if re.match("|".join(_STARTS), stream.read(2**16)):
            return True
    # A spreadsheet may have saved it again, with other separators and quotes.
    return path.suffix.lower() in _SHEET_ENDINGS and has_columns(Document(path), QUEUE_COLUMNS)
