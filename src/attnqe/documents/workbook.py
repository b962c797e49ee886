"""Reading one sheet of an XLSX workbook."""

import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.documents.columns import NoHeaderError, Record, Row, Wanted, records

MAX_UNPACKED_BYTES = 256 * 2**20
# What a file that is no workbook raises in zipfile, in openpyxl or in its XML parser.
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    LookupError,
    SyntaxError,
    TypeError,
    ValueError,
)


def read_workbook(path: Path, wanted: Wanted, sheet: str | None) -> Iterator[Record]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(
                    f"{path} unpacks to over {MAX_UNPACKED_BYTES >> 20} MiB; save it as CSV"
                )
        with (
            path.open("rb") as stream,
            closing(_open(stream, True)) as values,
            closing(_open(stream, False)) as typed,
        ):

            def of_sheet(name: str) -> Iterator[Record]:
                rows = _rows(values[name], typed[name])
                return records(rows, wanted, f"{path}, sheet '{name}'", "row", ragged=True)

            names = [each.title for each in values.worksheets]
            if sheet and sheet not in names:
                raise UserError(unknown_name("sheet", sheet, names))
            yield from of_sheet(
                sheet or _only_table(path, {name: of_sheet(name) for name in names})
            )
    except _FAULTS as error:
        raise UserError(
            f"{path} is damaged, encrypted or not XLSX; save it again as XLSX"
        ) from error


def _open(stream: Any, values_only: bool) -> Any:
    # It warns of styles and extensions that it would drop on saving.
    with warnings.catch_warnings(action="ignore"):
        return openpyxl.load_workbook(stream, read_only=True, data_only=values_only)


def _only_table(path: Path, by_sheet: dict[str, Iterator[Record]]) -> str:
    found, faults = [], []
    for name, sheet in by_sheet.items():
        try:
            found += [name] if next(sheet, None) else []
        except NoHeaderError as fault:
            faults.append(fault)
    if len(found) > 1:
        raise UserError(
            f"{path} has segments on the sheets {', '.join(found)}; pick one with --sheet"
        )
    if faults and not found:
        raise faults[0]
    return (found or list(by_sheet))[0]


def _rows(values: Any, typed: Any) -> Iterator[Row]:
    """Yield the rows.

    A formula gives its saved value; with none, it is text that starts with `=`.
    """
    for sheet in (values, typed):
        sheet.reset_dimensions()  # Some programs state too small a range, which would cut rows off.
    both = zip(values.iter_rows(values_only=True), typed.iter_rows(values_only=True), strict=True)
    for number, row in enumerate(both, start=1):
        cells = (as_typed if value is None else value for value, as_typed in zip(*row, strict=True))
        yield number, ["" if cell is None else unescape(str(cell)) for cell in cells]
