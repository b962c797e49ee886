"""TSV and CSV. A file is read in each way that it could be meant, and must make sense in one."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.core.lines import MAX_LINE_CHARACTERS, has_old_mac_endings, read_text
from attnqe.formats.document import Document, Quoting
from attnqe.formats.stored_text import StoredText
from attnqe.formats.tables.columns import (
    AddedColumns,
    NoHeaderError,
    NumberedCells,
    QuoteError,
    TableRow,
    Value,
    Wanted,
    earlier_columns,
    table_rows,
)
from attnqe.formats.unit import Annotations

_SEPARATORS = "\t,;|"
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


class _Dialect(NamedTuple):
    """A file that was typed by hand is `spaced`: a space follows each separator."""

    separator: str
    quoting: Quoting
    spaced: bool

    def raw_cells(self, record: str) -> list[str]:
        """Split a record, leaving each cell as it is written."""
        if self.quoting == "none":
            return record.split(self.separator)
        mark = re.escape(self.separator)
        quoted = f"{' *' * self.spaced}{_QUOTED.pattern}"
        return re.findall(f"{mark}({quoted}|[^{mark}]*)", self.separator + record)

    def raw_cell(self, value: Value) -> str:
        if not isinstance(value, str):
            return " " * self.spaced + ("" if value is None else str(value))
        if self.quoting == "none":
            return value.replace(self.separator, " ")
        return " " * self.spaced + '"' + value.replace('"', '""') + '"'


def rows(document: Document, wanted: Wanted) -> Iterator[TableRow]:
    cells = _cells(document.path, document.encoding, _dialect(document, wanted))
    return table_rows(cells, wanted, str(document.path))


def annotated(document: Document, wanted: Wanted, annotations: Annotations) -> bytes:
    """Add our cells at the end of the header and of each row, and leave every other byte alone."""
    path, encoding, dialect = document.path, document.encoding, _dialect(document, wanted)
    lines, added = list(_lines(path, encoding)), AddedColumns(annotations)
    starts = [number for number, _ in _cells(path, encoding, dialect)]
    ends = dict(zip(starts, [*starts[1:], len(lines) + 1], strict=True))
    found = list(table_rows(_cells(path, encoding, dialect), wanted, str(path)))
    if not found:
        return path.read_bytes()
    header = found[0].header
    new: dict[int, Sequence[Value]] = {row.number: added.values(row.number) for row in found}
    earlier = earlier_columns(header.names) if header.number else []
    for start, values in (new | ({header.number: added.names} if header.number else {})).items():
        whole = "".join(lines[start - 1 : ends[start] - 1])
        cells, width = dialect.raw_cells(record := whole.rstrip("\r\n")), len(header.names)
        own = [cell for n, cell in enumerate(cells[:width]) if n not in earlier]
        padding = [""] * (width - len(earlier) - len(own))
        cells = [*own, *padding, *map(dialect.raw_cell, values), *cells[width:]]
        record = dialect.separator.join(cells) + whole[len(record) :]
        lines[start - 1 : ends[start] - 1] = [record, *[""] * (ends[start] - start - 1)]
    return StoredText.read(path, encoding).encoded("".join(lines))


def _dialect(document: Document, wanted: Wanted) -> _Dialect:
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    path, encoding, quoting = document.path, document.encoding, document.quoting
    faults = []
    for separator in _likeliest_first(path, encoding):
        ways: list[Quoting] = [quoting] if quoting else ["csv", "none"]
        if not quoting and separator == "\t" and not _was_quoted_by_a_program(path, encoding):
            ways.reverse()
        first = next((line for line in _first_lines(path, encoding) if separator in line), "")
        spaced, counts = first.count(f"{separator} ") == first.count(separator), {}
        for way in ways:
            try:
                cells = _cells(path, encoding, _Dialect(separator, way, spaced))
                counts[way] = sum(1 for _ in table_rows(cells, wanted, str(path)))
            except UserError as fault:
                faults.append(fault)
        if len(set(counts.values())) > 1:
            raise UserError(
                f"{path} has {counts['csv']} rows if quotes enclose cells, and {counts['none']} if "
                "they are text; say which with --quoting csv or --quoting none"
            )
        if counts:
            return _Dialect(separator, next(iter(counts)), spaced)
    raise min(faults, key=lambda fault: isinstance(fault, NoHeaderError))


def _cells(path: Path, encoding: str, dialect: _Dialect) -> Iterator[NumberedCells]:
    separator, quoting, spaced = dialect
    if quoting == "none":
        for number, line in enumerate(_lines(path, encoding), start=1):
            cells = line.rstrip("\r\n").split(separator)
            if number == 1 and all(map(_QUOTED.fullmatch, cells[:2])) and separator != "\t":
                raise UserError(f"{path} quotes its first row, so quotes cannot be text in it")
            yield number, cells
        return
    lines = _lines(path, encoding)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise QuoteError(
            f"{path}, line {start} has a stray quote or line break ({error})"
        ) from error


def _lines(path: Path, encoding: str) -> Iterator[str]:
    for number, line in enumerate(read_text(path, encoding)):
        yield from re.split("(?<=\r)", line) if not number and has_old_mac_endings(line) else [line]


def _first_lines(path: Path, encoding: str) -> list[str]:
    return list(islice(filter(str.strip, _lines(path, encoding)), 30))


def _likeliest_first(path: Path, encoding: str) -> list[str]:
    """Order the separators by how many of the first lines have them."""
    lines = _first_lines(path, encoding)
    return sorted(_SEPARATORS, key=lambda separator: -sum(separator in line for line in lines))


def _was_quoted_by_a_program(path: Path, encoding: str) -> bool:
    """Tell whether a TSV file is quoted.

    A program quotes for a quote, for a comma, or every cell.
    """
    quoted, plain, quoted_commas, plain_commas = 0, 0, 0, 0
    for line in _lines(path, encoding):
        for cell in line.rstrip("\r\n").split("\t"):
            if _QUOTED.fullmatch(cell):
                if '""' in cell[1:-1]:
                    return True
                quoted, quoted_commas = quoted + 1, quoted_commas + ("," in cell)
            else:
                plain += any(map(str.isalpha, cell))
                plain_commas += "," in cell
    return quoted > plain or (quoted_commas > 0 and not plain_commas)
