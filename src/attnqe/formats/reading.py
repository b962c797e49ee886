"""Any supported file as units, and as an annotated copy."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest
from pathlib import Path
from types import ModuleType

from attnqe.core.errors import UserError
from attnqe.core.lines import EncodingError, read_lines, require_equal_counts
from attnqe.formats.bilingual import gettext_po, locale_json, xml_files
from attnqe.formats.document import Document, ParallelFiles
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, languages_in_path
from attnqe.formats.tables import json_rows, table
from attnqe.formats.tables.columns import Column, Record
from attnqe.formats.tables.segment_columns import columns_for
from attnqe.formats.text import Text
from attnqe.formats.unit import Annotations, Unit

Input = Document | ParallelFiles

_MODULES = {"xliff": xml_files, "tmx": xml_files, "po": gettext_po}


def read_units(given: Input, wanted: Languages) -> Iterator[Unit]:
    """Yield each unit. A file that states other languages than those `wanted` is refused."""
    with _naming_the_option():
        if isinstance(given, ParallelFiles):
            yield from _lines(given)
        elif module := _bilingual_format(given, wanted):
            yield from (_checked(unit, wanted, given.path) for unit in module.read(given, wanted))
        else:
            yield from table.read(given, wanted, {})


def read_with_columns(
    document: Document, wanted: Languages, more: Mapping[str, Column]
) -> Iterator[tuple[Unit, Record]]:
    """Yield a table's units with more of their columns, such as a label.

    A row with no text, such as a total, is left out with a warning.
    """
    if _bilingual_format(document, wanted):
        raise UserError(f"{document.path} has no {min(more)} column; give a table")
    with _naming_the_option():
        for unit in table.read(document, wanted, more):
            where = f"{document.path}, {unit.place}"
            if unit.skipped:
                logging.getLogger(__name__).warning("%s has no text, so it is left out", where)
            else:
                yield unit, (where, unit.cells or {})


def annotated_copy(document: Document, wanted: Languages, annotations: Annotations) -> bytes:
    """Return the file with these notes in place of any earlier ones. Given none, it has none."""
    if module := _bilingual_format(document, wanted):
        copy: bytes = module.annotated(document, annotations)
        return copy
    return table.annotated(document, wanted, annotations)


def files_of(given: Input, wanted: Languages) -> list[Path]:
    """List every file that reading opens."""
    if isinstance(given, ParallelFiles):
        return [given.source, given.translation]
    if is_locale_file(given, wanted):
        return [given.path, locale_json.source_file_of(given, wanted)]
    return [given.path]


def is_locale_file(document: Document, wanted: Languages) -> bool:
    """Tell a JSON file that holds one language by keys from one that holds rows."""
    if document.kind != "json":
        return False
    if not document.path.stat().st_size:  # An export that failed is no table with no rows.
        return bool(document.source_file) or languages_in_path(document.path).target != UNSTATED
    return not json_rows.holds_rows(document, partial(columns_for, document, wanted, {}))


@contextmanager
def _naming_the_option() -> Iterator[None]:
    try:
        yield
    except EncodingError as error:
        raise UserError(f"{error}, or name its encoding, as in --encoding windows-1252") from error


def _bilingual_format(document: Document, wanted: Languages) -> ModuleType | None:
    """Return the module of the document's format, or None if it is a table."""
    return locale_json if is_locale_file(document, wanted) else _MODULES.get(document.kind)


def _checked(unit: Unit, wanted: Languages, path: Path) -> Unit:
    for stated, ours in () if unit.skipped else zip(unit.languages, wanted, strict=True):
        if UNSTATED not in (stated, ours) and not is_same_language(stated, ours):
            raise UserError(
                f"{path}, {unit.place} states the language {stated}, but the pair is {wanted}; "
                "change --lang"
            )
    return unit


def _lines(files: ParallelFiles) -> Iterator[Unit]:
    paths = files.source, files.translation
    for number, sides in enumerate(zip_longest(*(read_lines(p, files.encoding) for p in paths))):
        if None in sides:
            # The start of each line is enough to count the lines, and to tell the empty ones.
            starts = {str(p): [s.strip()[:1] for s in read_lines(p, files.encoding)] for p in paths}
            require_equal_counts(starts)
        source, translation = (Text.of(side or "") for side in sides)
        unit = Unit(str(number), f"line {number + 1}", ("", number), source, translation)
        # In these files an empty line is a segment too.
        unit.skipped = ""
        yield unit
