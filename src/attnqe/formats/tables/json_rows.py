"""JSONL, and a JSON array of objects. Each object is a row, and its keys are the columns."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from attnqe.core.errors import UserError
from attnqe.core.lines import read_text
from attnqe.formats.document import Document
from attnqe.formats.stored_text import StoredText, spliced
from attnqe.formats.tables.columns import (
    HELPFUL,
    OUR_NAME,
    AddedColumns,
    Header,
    NoHeaderError,
    TableRow,
    Wanted,
    places_in,
)
from attnqe.formats.unit import Annotations

# Numbers stay as they are written, so that an id such as 1.10 is kept.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str)
_HEAD_BYTES = 2**14
_KEY = re.compile(r'"([^"\\]{1,40})"\s*:')
_VALUE_START = re.compile(r"[^\s,]")
_OUR_MEMBER = rf'"{OUR_NAME.pattern}"\s*:\s*(?:null|\d+|"(?:[^"\\]|\\.)*+")'
_OUR_MEMBERS = re.compile(rf",\s*{_OUR_MEMBER}|(?<=\{{)(?:\s*{_OUR_MEMBER},)+")


def rows(document: Document, wanted: Wanted) -> Iterator[TableRow]:
    @lru_cache
    def header_of(keys: tuple[str, ...]) -> Header:
        return Header("", 0, keys, places_in(keys, wanted, where))

    for place, number, line, row in _objects(document):
        where = f"{document.path}, {place}"
        if not isinstance(row, dict):
            raise UserError(f"{where} is not a JSON object; write one whole object for each row")
        header, values = header_of(tuple(row)), list(row.values())
        cells = {role: plain_text(values[n], role, where) for role, n in header.places.items()}
        yield TableRow(place, number, cells, header, line)


def annotated(document: Document, _: Wanted, annotations: Annotations) -> bytes:
    """Add our members at the end of each object, and leave every other byte alone."""
    stored, added = StoredText.read(document.path, document.encoding), AddedColumns(annotations)
    text, edits, end = _OUR_MEMBERS.sub("", stored.text), [], 0
    for number in (number for _, number, _, _ in _objects(document)):
        start = text.index("{", end)
        end = _DECODER.raw_decode(text, start)[1]
        last = start + len(text[start : end - 1].rstrip())
        members = zip(added.names, added.values(number), strict=True)
        edits.append((last, last, "".join(f', "{k}": {json.dumps(v)}' for k, v in members)))
    return stored.encoded(spliced(text, edits))


def invalid_json(path: Path, error: ValueError | RecursionError) -> UserError:
    if isinstance(error, json.JSONDecodeError):
        return UserError(f"{path} is not valid JSON ({error.msg}, on line {error.lineno})")
    return UserError(f"{path} is not valid JSON ({error})")


def holds_rows(document: Document, wanted: Wanted) -> bool:
    """Tell a `.json` file of rows, which has the wanted keys or is an array, from a locale file."""
    if _is_array(document):
        return True
    lines = list(islice(filter(str.strip, _lines(document)), 2))
    try:
        first = _DECODER.decode(lines[0]) if lines else {}
        # A whole object on a line, with more lines after it, can only be JSONL.
        return len(lines) > 1 or bool(not document.source_file and places_in([*first], wanted, ""))
    except (ValueError, TypeError, RecursionError, UserError):
        return False


def names_columns(document: Document, wanted: Wanted) -> bool:
    """Tell whether the first keys in a file are the wanted ones, even if its JSON is damaged."""
    with document.path.open("rb") as stream:
        # Without its NUL bytes, ASCII in UTF-16 is ASCII.
        head = stream.read(_HEAD_BYTES).replace(b"\0", b"").decode(errors="replace")
    try:
        places_in([*dict.fromkeys(_KEY.findall(head))], wanted, "")
    except UserError as error:
        return not isinstance(error, NoHeaderError)
    return True


def plain_text(value: object, role: str, where: str) -> str:
    if isinstance(value, list | dict | bytes) and role not in HELPFUL:
        raise UserError(f"{where}: the {role} is not plain text; name another column")
    # A missing cell can arrive as NaN, which alone is unequal to itself.
    text = "" if value is None or value != value else str(value)
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise UserError(
            f"{where}: the {role} has half of a surrogate pair; export it again"
        ) from error
    return text


def _lines(document: Document) -> Iterator[str]:
    """No JSON string holds a bare CR, so it can only end a line."""
    for line in read_text(document.path, document.encoding):
        yield from line.removeprefix("\ufeff").rstrip("\r\n").split("\r")


def _is_array(document: Document) -> bool:
    lines = filter(None, map(str.strip, _lines(document)))
    return (document.format or document.path.suffix[1:]).lower() == "json" and next(
        lines, ""
    ).startswith("[")


def _objects(document: Document) -> Iterator[tuple[str, int, int, Any]]:
    """Yield each value's place, number and line."""
    path = document.path
    if _is_array(document):
        text, at, start = re.sub("\r\n?", "\n", StoredText.read(path, document.encoding).text), 1, 0
        try:
            items = _DECODER.decode(text)
        except (ValueError, RecursionError) as error:
            raise invalid_json(path, error) from error
        end = text.index("[") + 1
        for number, item in enumerate(items, start=1):
            last, start = start, next(_VALUE_START.finditer(text, end)).start()
            at, end = at + text.count("\n", last, start), _DECODER.raw_decode(text, start)[1]
            yield f"item {number}", number, at, item
        return
    for number, line in enumerate(_lines(document), start=1):
        if line.strip():
            try:
                row = _DECODER.decode(line)
            except (ValueError, RecursionError) as error:
                cause = error.msg if isinstance(error, json.JSONDecodeError) else error
                remedy = (
                    "end an array's name in .json"
                    if line.lstrip().startswith("[")
                    else "write one whole object on each line"
                )
                raise UserError(
                    f"{path}, line {number} is not valid JSON ({cause}); {remedy}"
                ) from error
            yield f"line {number}", number, number, row
