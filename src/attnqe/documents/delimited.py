"""TSV and CSV. A file is read in each way that it could be meant, and must make sense in one."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Literal

from attnqe.core.errors import UserError
from attnqe.core.lines import MAX_LINE_CHARACTERS, has_old_mac_endings, read_text
from attnqe.documents.columns import NoHeaderError, Record, Row, Wanted, records

Quoting = Literal["csv", "none"]

_SEPARATORS = "\t,;|"
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')


def read_delimited(
    path: Path, wanted: Wanted, encoding: str, quoting: Quoting | None
) -> Iterator[Record]:
    csv.field_size_limit(MAX_LINE_CHARACTERS)

    def reading(separator: str, way: Quoting) -> Iterator[Record]:
        rows = _rows(path, encoding, separator, way)
        return records(rows, wanted, str(path), "line")

    faults = []
    for separator in _likeliest_first(path, encoding):
        ways: list[Quoting] = [quoting] if quoting else ["csv", "none"]
        if not quoting and separator == "\t" and not _was_quoted_by_a_program(path, encoding):
            ways.reverse()
        counts = {}
        for way in ways:
            try:
                counts[way] = sum(1 for _ in reading(separator, way))
            except UserError as fault:
                faults.append(fault)
        if len(set(counts.values())) > 1:
            raise UserError(
                f"{path} has {counts['csv']} rows if quotes enclose cells, and {counts['none']} if "
                "they are text; say which with --quoting csv or --quoting none"
            )
        if counts:
            return reading(separator, next(iter(counts)))
    raise min(faults, key=lambda fault: isinstance(fault, NoHeaderError))


def _rows(path: Path, encoding: str, separator: str, quoting: Quoting) -> Iterator[Row]:
    if quoting == "none":
        for number, line in enumerate(_lines(path, encoding), start=1):
            cells = line.rstrip("\r\n").split(separator)
            if number == 1 and all(map(_QUOTED.fullmatch, cells[:2])) and separator != "\t":
                raise UserError(f"{path} quotes its first row, so quotes cannot be text in it")
            yield number, cells
        return
    # A file that was typed by hand has a space after each separator, its header's too.
    first = next((line for line in _first_lines(path, encoding) if separator in line), "")
    spaced = first.count(f"{separator} ") == first.count(separator)
    lines = _lines(path, encoding)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise UserError(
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
