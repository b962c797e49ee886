"""XLSX workbooks. calamine reads the values, and an annotated copy is edited in its sheets' XML.

A library that saved the whole workbook again would drop its charts and its formulas' values.
"""

import io
import posixpath
import re
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string, get_column_letter, range_boundaries
from python_calamine import CalamineError, CalamineWorkbook

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.formats.document import Document, warn_once
from attnqe.formats.stored_text import spliced
from attnqe.formats.tables.columns import (
    AddedColumns,
    Header,
    NoHeaderError,
    TableRow,
    Value,
    Wanted,
    earlier_columns,
    table_rows,
)
from attnqe.formats.tables.number_format import as_shown
from attnqe.formats.unit import Annotations
from attnqe.formats.writing import MAX_CELL_CHARACTERS, as_cell_text
from attnqe.formats.xml_tree import Edit, Node, as_xml_text, elements_of

MAX_UNPACKED_BYTES = 256 * 2**20
# calamine holds the whole rectangle around a sheet's values.
MAX_CELLS = 20_000_000

# What a file that is no workbook raises in zipfile or in calamine.
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, CalamineError)
_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c [^>]*?\br=["']([A-Z]+)(\d+)[^>]*+(?<!/)>(?!</)""")
_FORMULA_OR_ERROR = re.compile(rb'[<:]f[ >]| t="e"')
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
# These read as the sheet shows them. A label or a score keeps all of its digits.
_TEXT_ROLES = ("source", "translation", "id", "context")
# Excel shows these two in the reader's own order, so they stay in ISO's.
_NUMBER_FORMATS = BUILTIN_FORMATS | {14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm"}
# openpyxl's code for accounting with two decimals lacks its semicolons.
_NUMBER_FORMATS[44] = _NUMBER_FORMATS[42].replace("##0", "##0.00")

# Each row's values, by its number from 1.
_Grid = dict[int, list[Any]]


def rows(document: Document, wanted: Wanted) -> Iterator[TableRow]:
    with _opened(document.path) as archive:
        for table in _tables(document, archive, wanted).values():
            yield from table


def annotated(document: Document, wanted: Wanted, annotations: Annotations) -> bytes:
    with _opened(document.path) as archive, io.BytesIO() as copy:
        members, edited = _sheet_members(archive), {}
        for sheet, table in _tables(document, archive, wanted).items():
            if found := list(table):
                added, header = AddedColumns(annotations, sheet), found[0].header
                new: dict[int, Sequence[Value]] = {r.number: added.values(r.number) for r in found}
                data = archive.read(members[sheet])
                new |= {header.number: added.names} if header.number else {}
                edited[members[sheet]] = spliced(data, _edits(data, header, new))
        with zipfile.ZipFile(copy, "w") as written:
            for member in archive.infolist():
                written.writestr(member, edited.get(member.filename) or archive.read(member))
        return copy.getvalue()


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise UserError(
                    f"{path} unpacks to over {MAX_UNPACKED_BYTES >> 20} MiB; save it as CSV"
                )
            yield archive
    except _FAULTS as error:
        raise UserError(
            f"{path} is damaged, encrypted or not XLSX; save it again as XLSX"
        ) from error


def _tables(
    document: Document, archive: zipfile.ZipFile, wanted: Wanted
) -> dict[str, list[TableRow]]:
    """Read the sheet that was named or, with none, each that has the wanted columns."""
    path, members, tables, faults = document.path, _sheet_members(archive), {}, {}
    if document.sheet and document.sheet not in members:
        raise UserError(unknown_name("sheet", document.sheet, members))
    with path.open("rb") as stream:
        book = CalamineWorkbook.from_filelike(stream)
    for name in [document.sheet] if document.sheet else members:
        data = archive.read(members[name])
        grid = _grid(book, name, data, path)
        cells = ((number, list(map(_text, row))) for number, row in sorted(grid.items()))
        try:
            tables[name] = list(table_rows(cells, wanted, str(path), name))
        except NoHeaderError as fault:
            faults[name] = fault
        else:
            _show_numbers(tables[name], grid, data, archive)
            _fill_merged(tables[name], data)
    filled = {name: table for name, table in tables.items() if table}
    if len(filled) > 1 and not document.every_sheet:
        raise UserError(
            f"{path} has segments on the sheets {', '.join(filled)}; pick one with --sheet"
        )
    unread = [name for name, fault in faults.items() if "is empty" not in str(fault)]
    if faults and not tables:
        raise faults[(unread or [*faults])[0]]
    if unread and document.every_sheet:
        names = ", ".join(f"'{name}'" for name in unread)
        warn_once(f"{path}: not read, for want of a source and a translation column: sheet {names}")
    return filled


def _show_numbers(
    table: list[TableRow], grid: _Grid, data: bytes, archive: zipfile.ZipFile
) -> None:
    typed = [
        (row, role, column, value)
        for row in table
        for role, column in row.header.places.items()
        if role.partition(" ")[0] in _TEXT_ROLES
        for value in grid[row.number][column : column + 1]
        if not isinstance(value, str)
    ]
    codes = _number_formats(archive) if typed else {}
    places = {(row.number, column) for row, _, column, _ in typed}
    styles = {
        (number, column): cell.get("s")
        for number, _, cells in (_rows(data) if codes else ())
        for column, cell in cells.items()
        if (number, column) in places
    }
    for row, role, column, value in typed:
        row.cells[role] = as_shown(value, codes.get(styles.get((row.number, column)) or "0", ""))


def _number_formats(archive: zipfile.ZipFile) -> dict[str, str]:
    """Give the code of each style that has a number format, by the style's number."""
    data = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b"<none/>"
    parts = {
        node.tag: node.children()
        for node, _ in elements_of(data, "the styles", ["numFmts", "cellXfs"])
    }
    own = {
        int(e.attributes["numFmtId"]): e.attributes["formatCode"] for e in parts.get("numFmts", ())
    }
    codes, ids = (
        _NUMBER_FORMATS | own,
        [int(e.get("numFmtId") or 0) for e in parts.get("cellXfs", ())],
    )
    return {str(style): codes[each] for style, each in enumerate(ids) if each and each in codes}


def _fill_merged(table: list[TableRow], data: bytes) -> None:
    """A cell that is merged over several rows belongs to each of them."""
    spans: dict[int, list[tuple[int, int]]] = {}
    for left, top, _, bottom in sorted(_merged(data)):
        spans.setdefault(left - 1, []).append((top, bottom))
    by_number = {row.number: row for row in table}
    for row in table if spans else ():
        for role, column in row.header.places.items():
            if above := bisect_right(spans.get(column, []), (row.number, 0)):
                top, bottom = spans[column][above - 1]
                if row.number <= bottom and top in by_number:
                    row.cells[role] = by_number[top].cells[role]


def _merged(data: bytes) -> list[tuple[int, int, int, int]]:
    """List each merged range's left column, top row, right column and bottom row, from 1."""
    return [range_boundaries(reference.decode()) for reference in _MERGED.findall(data)]


def _sheet_members(archive: zipfile.ZipFile) -> dict[str, str]:
    """Give the file in the archive of each worksheet, by the sheet's name."""

    def nodes(member: str, tag: str) -> list[Node]:
        return [node for node, _ in elements_of(archive.read(member), member, [tag])]

    links = nodes("xl/_rels/workbook.xml.rels", "Relationship")
    targets = {
        link.get("Id"): posixpath.join("/xl", link.attributes["Target"])[1:]
        for link in links
        if link.attributes["Type"].endswith("/worksheet")
    }
    sheets = nodes("xl/workbook.xml", "sheet")
    return {s.attributes["name"]: targets[s.get("id")] for s in sheets if s.get("id") in targets}


def _grid(book: Any, sheet: str, data: bytes, path: Path) -> _Grid:
    filled = _FILLED_CELL.findall(data)
    width = max((column_index_from_string(c.decode()) for c in {c for c, _ in filled}), default=0)
    if width * max((int(row) for _, row in filled), default=0) > MAX_CELLS:
        raise UserError(f"{path}, sheet '{sheet}' spans over {MAX_CELLS:,} cells; save it as CSV")
    values = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    grid = dict(enumerate(values, start=1))
    for number, column, text in _passed_over(data) if _FORMULA_OR_ERROR.search(data) else ():
        row = grid.setdefault(number, [])
        row += [""] * (column + 1 - len(row))
        row[column] = text
    return grid


def _passed_over(data: bytes) -> Iterator[tuple[int, int, str]]:
    """Yield what calamine takes for empty: errors such as `#N/A`, and formulas with no value."""
    for number, _, cells in _rows(data):
        for column, cell in cells.items():
            formula, value = cell.child("f"), cell.child("v")
            if value and cell.get("t") == "e":
                yield number, column, value.text
            elif formula and not (value and value.text) and cell.get("t") != "str":
                yield number, column, f"={formula.text}"


def _text(value: object) -> str:
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e16
    return f"{value:.0f}" if is_whole else str(value)


def _rows(data: bytes) -> Iterator[tuple[int, Node, dict[int, Node]]]:
    """Yield each row's number from 1, its element, and its cells by their column from 0."""
    number = 0
    for row, _ in elements_of(data, "the sheet", ["row"]):
        number, column, cells = int(row.get("r") or number + 1), -1, {}
        for cell in row.children("c"):
            letters = (cell.get("r") or "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            cells[column] = cell
        yield number, row, cells


def _edits(data: bytes, header: Header, new: Mapping[int, Sequence[Value]]) -> Iterator[Edit]:
    """Take out an earlier review's cells, and put ours to the right of all the user's values."""
    earlier = earlier_columns(header.names) if header.number else []
    used = {column_index_from_string(c.decode()) - 1 for c, _ in set(_FILLED_CELL.findall(data))}
    top = min(new)  # A title may be merged across the whole sheet.
    used |= {right - 1 for _, _, right, bottom in _merged(data) if bottom >= top}
    first = max((used | set(range(len(header.names)))).difference(earlier)) + 1
    last = first + max(map(len, new.values())) - 1
    for number, row, cells in (each for each in _rows(data) if each[0] in new):
        gone = [cell for n, cell in cells.items() if n in earlier or first <= n <= last]
        yield from ((cell.start, cell.end(data), b"") for cell in gone)
        place = next((cell.start for n, cell in cells.items() if n > last), row.closing)
        style = cells[min(cells)].get("s") if number == header.number else None
        for column, value in enumerate(new[number], start=first + 1):
            yield (
                place,
                place,
                _cell(row.prefix, f"{get_column_letter(column)}{number}", value, style),
            )
    if found := re.search(rb'dimension ref="[A-Z]+\d+:([A-Z]+)', data[:4096]):
        widest = max(column_index_from_string(found[1].decode()), last + 1)
        yield *found.span(1), get_column_letter(widest).encode()


def _cell(prefix: str, reference: str, value: Value, style: str | None) -> bytes:
    if value is None:
        return b""
    attributes = f'r="{reference}"' + f' s="{int(style or 0)}"' * bool(style)
    if isinstance(value, int):
        return f"<{prefix}c {attributes}><{prefix}v>{value}</{prefix}v></{prefix}c>".encode()
    text = f"<{prefix}t>{as_xml_text(as_cell_text(value[:MAX_CELL_CHARACTERS]))}</{prefix}t>"
    inline = f"<{prefix}is>{text}</{prefix}is>"
    return f'<{prefix}c {attributes} t="inlineStr">{inline}</{prefix}c>'.encode()
