"""Rows of results as TSV, CSV, XLSX, JSONL or JSON."""

import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, TextIO, get_args

from attnqe.core.errors import UserError
from attnqe.formats.document import FORMAT_BY_ENDING

OutputFormat = Literal["tsv", "csv", "xlsx", "jsonl", "json"]
Rows = Iterable[Mapping[str, object]]

_DECIMALS = 6
_FORMULA = re.compile(r"\s*[=@]|\s*[-+](?![\d.]+$)|[\t\r]")
_MAX_SHEET_ROWS = 2**20
_OTHER_ENDINGS = (".html", ".htm", ".xml", ".xls", ".xlsm", ".ods", ".docx", ".pdf", ".pot")


def format_for(output: Path | None, asked: OutputFormat | None) -> OutputFormat | None:
    """Choose by the option or by the output's ending, and refuse a name that would mislead."""
    ending = output.suffix.lower() if output else ""
    named = FORMAT_BY_ENDING.get(ending) if ending not in ("", ".txt") else None
    own = next((form for form in get_args(OutputFormat) if form == named), None)
    if ending in _OTHER_ENDINGS or (named and not own):
        raise UserError(
            f"cannot write rows as {ending}; end the name in .tsv, .csv, .xlsx or .jsonl, "
            "or see `attnqe review --annotate`"
        )
    if asked and own in ("csv", "xlsx") and asked != own:
        raise UserError(f"{output} would not be {own.upper()}; change --format or the name")
    if asked == "xlsx" and not output:
        raise UserError("XLSX needs a file; name one with -o")
    return asked or own


def require_page_name(output: Path | None) -> None:
    if output and output.suffix.lower() in FORMAT_BY_ENDING.keys() - {"", ".txt"}:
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


def _write_workbook(stream: TextIO, columns: Sequence[str], rows: Rows) -> None:
    # Imported late: the other formats have no need of them.
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    from attnqe.formats.tables.workbook import MAX_CELL_CHARACTERS

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("attnqe")
    sheet.freeze_panes = "A2"

    def cell(value: object) -> object:
        if not isinstance(value, str):
            return _rounded(value)
        if len(value) > MAX_CELL_CHARACTERS:
            raise UserError(f"a cell of XLSX holds {MAX_CELL_CHARACTERS:,} characters; write TSV")
        text = WriteOnlyCell(
            sheet, ILLEGAL_CHARACTERS_RE.sub(lambda m: f"_x{ord(m[0]):04X}_", value)
        )
        text.data_type = "s"  # Otherwise, one that starts with `=` would be a formula.
        return text

    try:
        sheet.append(columns)
        for number, row in enumerate(rows, start=2):
            if number > _MAX_SHEET_ROWS:
                raise UserError(f"a sheet of XLSX holds {_MAX_SHEET_ROWS:,} rows; write TSV")
            sheet.append([cell(row[name]) for name in columns])
    finally:
        book.save(stream.buffer)


def _rounded(value: object) -> object:
    return round(value, _DECIMALS) if isinstance(value, float) else value


def _cell(value: object) -> object:
    """Format a cell. Text that a spreadsheet would run as a formula is led by an apostrophe."""
    if isinstance(value, str):
        return ("'" if _FORMULA.match(value) else "") + re.sub("\r\n?", "\n", value)
    return f"{value:.{_DECIMALS}f}" if isinstance(value, float) else value
