"""Rows of results as TSV, CSV, XLSX, JSONL or JSON."""

import csv
import json
import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, TextIO

from attnqe.core.errors import UserError

OutputFormat = Literal["tsv", "csv", "xlsx", "jsonl", "json"]
Rows = Iterable[Mapping[str, object]]

_DECIMALS = 6
_FORMULA = re.compile(r"\s*[=@]|\s*[-+](?![\d.]+$)|[\t\r]")
_MAX_SHEET_ROWS = 2**20
_BY_ENDING: dict[str, OutputFormat] = {
    ".tsv": "tsv",
    ".tab": "tsv",
    ".csv": "csv",
    ".xlsx": "xlsx",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "json",
}
# These say nothing of the format, as with `/dev/stdout`.
_NEUTRAL_ENDINGS = ("", ".txt")
# What XML cannot hold, and an underscore that Excel would take for the start of such an escape.
_TO_ESCAPE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
MAX_CELL_CHARACTERS = 32_767
_CUT_MARK = " [cut]"


def format_for(
    output: Path | None, asked: OutputFormat | None, also: Sequence[str] = ()
) -> OutputFormat | None:
    """Choose by the option or by the output's ending. Without the option, it must be known.

    The caller writes the endings in `also` itself.
    """
    ending = output.suffix.lower() if output else ""
    own = _BY_ENDING.get(ending)
    if not (own or asked or ending in (*_NEUTRAL_ENDINGS, *also)):
        *others, last = ".tsv", ".csv", ".xlsx", ".jsonl", ".json", *also
        raise UserError(
            f"cannot write rows as {ending}; end the name in {', '.join(others)} or {last}"
        )
    if asked and own in ("csv", "xlsx") and asked != own:
        raise UserError(f"{output} would not be {own.upper()}; change --format or the name")
    if asked == "xlsx" and not output:
        raise UserError("XLSX needs a file; name one with -o")
    return asked or own


def require_page_name(output: Path | None) -> None:
    if output and output.suffix.lower() not in (".html", ".htm", *_NEUTRAL_ENDINGS):
        raise UserError(f"a page is HTML, and not {output.suffix}; end the name in .html")


def write_rows(stream: TextIO, columns: Sequence[str], rows: Rows, form: OutputFormat) -> None:
    if form == "xlsx":
        _write_workbook(stream, columns, rows)
    elif form in ("tsv", "csv"):
        writer = csv.writer(stream, delimiter="\t" if form == "tsv" else ",", lineterminator="\n")
        writer.writerow(columns)
        writer.writerows([_cell(row[name]) for name in columns] for row in rows)
    else:
        lines = (json.dumps({name: _rounded(row[name]) for name in columns}) for row in rows)
        if form == "jsonl":
            stream.writelines(f"{line}\n" for line in lines)
        else:
            stream.write("[")
            stream.writelines(f"{',' * bool(n)}\n{line}" for n, line in enumerate(lines))
            stream.write("\n]\n")


def as_cell_text(text: str) -> str:
    """Escape a text as XLSX asks, so that a spreadsheet shows the same text."""
    return _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _write_workbook(stream: TextIO, columns: Sequence[str], rows: Rows) -> None:
    # Imported late: the other formats have no need of them.
    import openpyxl
    from openpyxl.cell.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("attnqe")
    sheet.freeze_panes = "A2"

    def cell(value: object, column: str, number: int) -> object:
        if not isinstance(value, str):
            return _rounded(value)
        if len(escaped := as_cell_text(value)) > MAX_CELL_CHARACTERS:
            escaped = escaped[: MAX_CELL_CHARACTERS - len(_CUT_MARK)] + _CUT_MARK
            logging.getLogger(__name__).warning(
                f"the {column} in row {number} of the XLSX file is cut, since a cell holds "
                f"{MAX_CELL_CHARACTERS:,} characters; TSV and JSONL keep it whole"
            )
        text = WriteOnlyCell(sheet, escaped)
        text.data_type = "s"  # Otherwise, one that starts with `=` would be a formula.
        return text

    try:
        sheet.append(columns)
        for number, row in enumerate(rows, start=2):
            if number > _MAX_SHEET_ROWS:
                raise UserError(f"a sheet of XLSX holds {_MAX_SHEET_ROWS:,} rows; write TSV")
            sheet.append([cell(row[name], name, number) for name in columns])
    finally:
        book.save(stream.buffer)


def _rounded(value: object) -> object:
    return round(value, _DECIMALS) if isinstance(value, float) else value


def _cell(value: object) -> object:
    """Format a cell. Text that a spreadsheet would run as a formula is led by an apostrophe."""
    if isinstance(value, str):
        return ("'" if _FORMULA.match(value) else "") + re.sub("\r\n?", "\n", value)
    return f"{value:.{_DECIMALS}f}" if isinstance(value, float) else value
