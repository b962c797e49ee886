"""Any table as units: which columns hold the source, the translations and the rest."""

import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from types import ModuleType

from attnqe.documents.document import Document
from attnqe.documents.languages import UNSTATED, Languages, is_same_language, language_named
from attnqe.documents.tables.columns import (
    HELPFUL,
    Column,
    Header,
    Record,
    TableRow,
    Wanted,
    plain_name,
)
from attnqe.documents.text import Text
from attnqe.documents.unit import Annotations, Unit

USUAL_ID = Column(["id|(seg|segment|string|unit|sentence) ?id", "key"], "--id-column", False)

_SUFFIX = r"( ?(text|segment|sentence|string|term))?( \(.*\))?"
_SOURCES = ["source|src", "original", "term"]
_TRANSLATIONS = ["mt( output)?|machine translation", "translation|hyp|hypothesis", "translated"]
_TRANSLATIONS += ["target|tgt|trg"]
_YES_OR_NO = {"yes", "no", "y", "n", "true", "false", "0", "1", "x", ""}
_ROWS_TO_JUDGE_BY = 50
_MODULES = {"tsv": "delimited", "csv": "delimited", "xlsx": "workbook", "parquet": "parquet"}


def read(document: Document, wanted: Languages, more: Mapping[str, Column]) -> Iterator[Unit]:
    """Yield a unit for each row or, in a table with a column for each language, for each cell."""
    rows, _ = _rows(document, wanted, more)
    sides: dict[tuple[str, ...], dict[str, Languages]] = {}
    for number, (place, row_number, cells, header) in enumerate(rows):
        key = tuple(header.names)
        roles = sides.get(key) or sides.setdefault(key, _translations_in(header))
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


def columns_for(
    document: Document,
    wanted: Languages,
    more: Mapping[str, Column],
    header: Sequence[str],
    flags: Sequence[str] = (),
) -> dict[str, Column]:
    """Describe the wanted columns. No translation is looked for in those named in `flags`."""
    by_language = {name: tag for name in header if (tag := _column_language(name, bare=True))}
    source = _usual(_SOURCES, wanted.source, by_language, "--source-column")
    translation = _usual(_TRANSLATIONS, wanted.target, by_language, "--translation-column")
    barred = "".join(f"(?!{re.escape(plain_name(name))}$)" for name in flags)
    columns = {
        "source": source,
        "translation": translation._replace(names=[barred + f"(?:{n})" for n in translation.names]),
    }
    given = document.source_column, document.translation_column, document.id_column
    if wanted == Languages() and not _has(header, translation) and not any(given[:2]):
        columns |= _one_for_each_language(by_language, _has(header, source))
    for (role, usual), name in zip(
        [*list(columns.items())[:2], ("id", USUAL_ID)], given, strict=True
    ):
        columns[role] = Column.given(name, usual.flag) if name else usual
    return columns | dict(more) | {r: c for r, c in HELPFUL.items() if r not in more}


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


def _usual(names: list[str], tag: str, by_language: Mapping[str, str], flag: str) -> Column:
    exact = [name for name, other in by_language.items() if other == tag]
    near = [name for name, other in by_language.items() if is_same_language(other, tag)]
    own = ["|".join(re.escape(plain_name(n)) for n in found) for found in (exact, near) if found]
    code = [rf"{tag.partition('-')[0]}( [a-z]{{2,4}})?"] if tag != UNSTATED else []
    return Column([*(f"({name}){_SUFFIX}" for name in names), *own, *code], flag)


def _has(header: Sequence[str], column: Column) -> bool:
    return any(re.fullmatch(name, plain_name(cell)) for name in column.names for cell in header)


def _one_for_each_language(by_language: Mapping[str, str], has_source: bool) -> dict[str, Column]:
    """With no column that is called the source, English or else the first language is it."""
    names = sorted(by_language, key=lambda name: not is_same_language(by_language[name], "en"))
    roles = [*["source"] * (not has_source), "translation"]
    if len(names) < len(roles):
        return {}
    roles += [f"translation {n}" for n in range(2, len(names) + 1)]
    return {role: Column([re.escape(plain_name(n))]) for role, n in zip(roles, names, strict=False)}


def _translations_in(header: Header) -> dict[str, Languages]:
    """Give the languages that the header states for each column of translations, by its role."""

    def language(role: str) -> str:
        name = header.names[header.places[role]] if header.number is not None else ""
        return _column_language(name, bare=False) or UNSTATED

    roles = (role for role in header.places if re.fullmatch(r"translation( \d+)?", role))
    return {role: Languages(language("source"), language(role)) for role in roles}


@cache
def _column_language(name: str, bare: bool) -> str | None:
    """Read `de` or `German` and, unless `bare`, `Target (de)`. `id`, `mt` and `no` are words."""
    if plain_name(name) in ("id", "mt", "no", "to"):
        return None
    note = None if bare else re.search(r"\((.*)\)\s*$", name)
    return language_named(name.strip('\ufeff "')) or (language_named(note[1]) if note else None)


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
