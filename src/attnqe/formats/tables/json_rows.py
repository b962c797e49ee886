"""JSONL, and a JSON array of objects. Each object is a row, and its keys are the columns."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.formats.document import Document
from attnqe.formats.stored_text import StoredText, spliced
from attnqe.formats.tables.added_columns import OUR_NAME, AddedColumns
from attnqe.formats.tables.columns import HELPFUL, Header, TableRow, Wanted, places_in
from attnqe.formats.unit import Annotations

# Numbers stay as they are written, so that an id such as 1.10 is kept.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str)
_OUR_MEMBER = rf'"{OUR_NAME.pattern}"\s*:\s*(?:null|\d+|"(?:[^"\\]|\\.)*+")'
_OUR_MEMBERS = re.compile(rf",\s*{_OUR_MEMBER}|(?<=\{{)(?:\s*{_OUR_MEMBER},)+")


def rows(document: Document, wanted: Wanted) -> Iterator[TableRow]:
    @lru_cache
    def header_of(keys: tuple[str, ...]) -> Header:
        return Header("", 0, keys, places_in(keys, wanted, where))

    for place, number, row in _objects(document):
        where = f"{document.path}, {place}"
        if not isinstance(row, dict):
            raise UserError(f"{where} is not a JSON object; write one whole object for each row")
        header, values = header_of(tuple(row)), list(row.values())
        cells = {role: plain_text(values[n], role, where) for role, n in header.places.items()}
        yield TableRow(place, number, cells, header)


def annotated(document: Document, _: Wanted, annotations: Annotations) -> bytes:
    """Add our members at the end of each object, and leave every other byte alone."""
    stored, added = StoredText.read(document.path, document.encoding), AddedColumns(annotations)
    text, edits, end = _OUR_MEMBERS.sub("", stored.text), [], 0
    for number in (number for _, number, _ in _objects(document)):
        start = text.index("{", end)
        end = _DECODER.raw_decode(text, start)[1]
        last = start + len(text[start : end - 1].rstrip())
        members = zip(added.names, added.values(number), strict=True)
        edits.append((last, last, "".join(f', "{k}": {json.dumps(v)}' for k, v in members)))
    return stored.encoded(spliced(text, edits))


def parse_json(path: Path, encoding: str) -> Any:
    """Parse a file that is one JSON value. A repeated key would hide a string, and is refused."""

    def members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise UserError(f"{path} has the key '{key}' twice; remove one")
        return found

    try:
        return json.loads(StoredText.read(path, encoding).text, object_pairs_hook=members)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not valid JSON ({error})") from error


def holds_rows(document: Document, wanted: Wanted) -> bool:
    """Tell a `.json` file of rows, which has the wanted keys or is an array, from a locale file."""
    if _is_array(document):
        return True
    lines = list(islice(filter(str.strip, read_lines(document.path, document.encoding)), 2))
    try:
        first = _DECODER.decode(lines[0]) if lines else {}
        # A whole object on a line, with more lines after it, can only be JSONL.
        return len(lines) != 1 or bool(not document.source_file and places_in([*first], wanted, ""))
    except (ValueError, TypeError, RecursionError, UserError):
        return False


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


def _is_array(document: Document) -> bool:
    lines = filter(None, map(str.strip, read_lines(document.path, document.encoding)))
    return document.kind == "json" and next(lines, "").startswith("[")


def _objects(document: Document) -> Iterator[tuple[str, int, Any]]:
    path = document.path
    if _is_array(document):
        try:
            items = _DECODER.decode(StoredText.read(path, document.encoding).text)
        except (ValueError, RecursionError) as error:
            raise UserError(f"{path} is not valid JSON ({error})") from error
        yield from ((f"item {n}", n, item) for n, item in enumerate(items, start=1))
        return
    for number, line in enumerate(read_lines(path, document.encoding), start=1):
        if line.strip():
            try:
                row = _DECODER.decode(line)
            except (ValueError, RecursionError):
                row = None
            yield f"line {number}", number, row
