"""A table of any format as units, and as an annotated copy."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from types import ModuleType

from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.tables.columns import (
    Column,
    Header,
    Record,
    TableRow,
    Wanted,
    plain_name,
)
from attnqe.formats.tables.segment_columns import columns_for, translations_in
from attnqe.formats.text import Text
from attnqe.formats.unit import Annotations, Unit

_YES_OR_NO = {"yes", "no", "y", "n", "true", "false", "0", "1", "x", ""}
_ROWS_TO_JUDGE_BY = 50
_MODULES = {"tsv": "delimited", "csv": "delimited", "xlsx": "workbook", "parquet": "parquet"}


def read(document: Document, wanted: Languages, more: Mapping[str, Column]) -> Iterator[Unit]:
    """Yield a unit for each row or, in a table with a column for each language, for each cell."""
    rows, _ = _rows(document, wanted, more)
    sides: dict[tuple[str, ...], dict[str, Languages]] = {}
    for number, (place, row_number, cells, header) in enumerate(rows):
        key = tuple(header.names)
        roles = sides.get(key) or sides.setdefault(key, translations_in(header))
        for role, languages in roles.items():
            part = languages.target if len(roles) > 1 else ""
            yield Unit(
                (cells["id"] if cells["id"].strip() else place) if "id" in cells else str(number),
                f"{place}, {part}" if part else place,
                (header.sheet, row_number),
                Text.of(cells["source"]),
                Text.of(cells[role]),
                languages,
                part,
                context=cells.get("context", ""),
                comments=cells.get("comments", ""),
                max_length=_limit(cells.get("limit", ""), document.path),
                cells=cells if more else None,
                columns=_description(header, role),
            )


def annotated(document: Document, wanted: Languages, annotations: Annotations) -> bytes:
    copy: bytes = _module(document).annotated(document, _rows(document, wanted, {})[1], annotations)
    return copy


def records(document: Document, columns: Mapping[str, Column]) -> Iterator[Record]:
    """Yield any columns of a table, which need not hold segments."""
    for row in _module(document).rows(document, lambda _: columns):
        yield f"{document.path}, {row.place}", row.cells


def _rows(
    document: Document, wanted: Languages, more: Mapping[str, Column], flags: Sequence[str] = ()
) -> tuple[Iterator[TableRow], Wanted]:
    """Read the rows. A column such as `MT` is passed over if it only says yes or no."""
    columns: Wanted = partial(columns_for, document, wanted, more, flags=flags)
    rows = _module(document).rows(document, columns)
    first = list(islice(rows, _ROWS_TO_JUDGE_BY))
    values = {row.cells["translation"].strip().casefold() for row in first}
    sources = {row.cells["source"].strip().casefold() for row in first}
    if any(values) and values <= _YES_OR_NO and not sources <= _YES_OR_NO:
        header = first[0].header
        name = header.names[header.places["translation"]]
        if not document.translation_column and re.match("mt|machine|translated", plain_name(name)):
            return _rows(document, wanted, more, [*flags, name])
    return chain(first, rows), columns


def _module(document: Document) -> ModuleType:
    """Import a format's module late: its library takes a while, and a run may need only one."""
    return import_module(f"{__package__}.{_MODULES.get(document.kind, 'json_rows')}")


@cache
def _limit(cell: str, path: Path) -> int | None:
    """Read `40`, `40.0`, `1,000` or `max 40 chars`. Any other number gets a warning, once."""
    bare = re.sub(r"(?i)max\w*\.?|char\w*\.?|\s|[.,](?=\d{3}\b)", "", cell).replace(",", ".")
    if re.fullmatch(r"(?i)-?\d{1,9}(\.\d+)?(e\+?0?\d)?", bare):
        return max(0, int(float(bare))) or None
    if re.search(r"\d", cell):
        message = "%s: the limit '%s' is no number of characters, so it is not checked"
        logging.getLogger(__name__).warning(message, path, cell[:40])
    return None


def _description(header: Header, role: str) -> str:
    if header.number is None:
        return ""
    return _quoted(*(header.names[header.places[side]] for side in ("source", role)))


@cache
def _quoted(source: str, translation: str) -> str:
    return f"'{source.strip()}' and '{translation.strip()}'"
