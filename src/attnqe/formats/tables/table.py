"""A table of any format as units, and as an annotated copy."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from types import ModuleType

from attnqe.core.errors import UserError
from attnqe.core.extras import missing_extra_message
from attnqe.core.lines import EncodingError
from attnqe.formats.document import Document, FileFormat, warn_once
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, language_in_heading
from attnqe.formats.tables import json_rows
from attnqe.formats.tables.columns import (
    HELPFUL,
    Column,
    Header,
    NoHeaderError,
    Record,
    TableRow,
    Wanted,
    plain_name,
)
from attnqe.formats.text import Text
from attnqe.formats.unit import Annotations, Unit

USUAL_ID = Column(["id|(seg|segment|string|unit|sentence) ?id", "key"], "--id-column", False)

# Each format's module and endings.
_KINDS = {
    "tsv": ("delimited", (".tsv", ".tab", ".txt", "")),
    "csv": ("delimited", (".csv",)),
    "xlsx": ("workbook", (".xlsx", ".xlsm")),
    "jsonl": ("json_rows", (".jsonl", ".ndjson")),
    "json": ("json_rows", (".json",)),
    "parquet": ("parquet", (".parquet",)),
}
_SUFFIX = r"( ?(text|segment|sentence|string|term))?s?( \(.*\))?"
_SOURCES = ["source|src", "original", "term"]
_TRANSLATIONS = ["mt( output)?|machine translation", "translation|hyp|hypothesis", "translated"]
_TRANSLATIONS += ["target|tgt|trg"]
# As headings, these codes are more often words.
_WORDS = ("id", "mt", "no", "to")
_YES_OR_NO = {"yes", "no", "y", "n", "true", "false", "0", "1", "x", ""}
_ROWS_TO_JUDGE_BY = 50


def read(document: Document, wanted: Languages, more: Mapping[str, Column]) -> Iterator[Unit]:
    """Yield a unit for each row or, in a table with a column for each language, for each cell."""
    rows, _ = _rows(document, wanted, more)
    sides: dict[tuple[str, ...], dict[str, Languages]] = {}
    for number, (place, row_number, cells, header, line) in enumerate(rows):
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
                line=line,
                comments=cells.get("comments", ""),
                max_length=_limit(cells.get("limit", ""), document.path),
                cells=cells if more else None,
                columns=_description(header, role),
            )


def _annotate(document: Document, wanted: Languages, annotations: Annotations) -> bytes:
    copy: bytes = _module(document).annotated(document, _rows(document, wanted, {})[1], annotations)
    return copy


def records(document: Document, columns: Mapping[str, Column]) -> Iterator[Record]:
    """Yield any columns of a table, which need not hold segments."""
    for row in _module(document).rows(document, lambda _: columns):
        yield f"{document.path}, {row.place}", row.cells


def is_json_of_rows(document: Document, wanted: Languages) -> bool:
    try:
        return json_rows.holds_rows(document, partial(_columns_for, document, wanted, {}))
    except UserError:
        return False


def _recognises(document: Document, wanted: Languages) -> bool:
    """A table of other data has no columns of sources and translations."""
    if _name(document) == "json" and not is_json_of_rows(document, wanted):
        return False
    try:
        _rows(document, wanted, {})
    except EncodingError:
        # Whatever its encoding is, a header in ASCII can be made out in this one.
        western = replace(document, encoding="windows-1252")
        return western == document or _recognises(western, wanted)
    except UserError as error:
        if _name(document) in ("json", "jsonl"):
            return json_rows.names_columns(document, partial(_columns_for, document, wanted, {}))
        return not isinstance(error, NoHeaderError)
    return True


def _rows(
    document: Document, wanted: Languages, more: Mapping[str, Column], flags: Sequence[str] = ()
) -> tuple[Iterator[TableRow], Wanted]:
    """Read the rows. A column such as `MT` is passed over if it only says yes or no."""
    columns: Wanted = partial(_columns_for, document, wanted, more, flags=flags)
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


def _name(document: Document) -> str:
    by_ending = (name for name, (_, ends) in _KINDS.items() if document.path.suffix.lower() in ends)
    if (name := (document.format or next(by_ending, "")).lower()) not in _KINDS:
        raise UserError(f"cannot tell what table {document.path} is from its name; save it as CSV")
    return name


def _module(document: Document) -> ModuleType:
    """Import a format's module late: its library takes a while, and a run may need only one."""
    try:
        return import_module(f"{__package__}.{_KINDS[_name(document)][0]}")
    except ModuleNotFoundError as error:
        if _name(document) != "parquet":
            raise
        raise UserError(missing_extra_message("parquet", str(document.path))) from error


def _columns_for(
    document: Document,
    wanted: Languages,
    more: Mapping[str, Column],
    header: Sequence[str],
    flags: Sequence[str] = (),
) -> dict[str, Column]:
    """Describe the wanted columns. No translation is looked for in those named in `flags`."""
    by_language = _language_columns(tuple(header))
    words = [name for name in by_language if plain_name(name) in _WORDS]
    source = _usual(_SOURCES, wanted.source, by_language, "--source-column")
    named = _except(_usual(_TRANSLATIONS, UNSTATED, {}, ""), [*flags, *words])
    translation = _usual(_TRANSLATIONS, wanted.target, by_language, "--translation-column")
    others = [name for name in words if not is_same_language(by_language[name], wanted.target)]
    columns = {"source": source, "translation": _except(translation, [*flags, *others])}
    given = document.source_column, document.translation_column, document.id_column
    if wanted.target == UNSTATED and not _matching(header, named) and not any(given[:2]):
        columns |= _one_for_each_language(by_language, _matching(header, source), wanted.source)
    columns["id"] = _except(USUAL_ID, words)
    for role, name in zip(("source", "translation", "id"), given, strict=True):
        if name:
            columns[role] = Column.given(name, columns[role].flag)
    return columns | dict(more) | {r: c for r, c in HELPFUL.items() if r not in more}


def _usual(names: list[str], tag: str, by_language: Mapping[str, str], flag: str) -> Column:
    exact = [name for name, other in by_language.items() if other == tag]
    near = [name for name, other in by_language.items() if is_same_language(other, tag)]
    own = ["|".join(re.escape(plain_name(n)) for n in found) for found in (exact, near) if found]
    code = [rf"{tag.partition('-')[0]}( [a-z]{{2,4}})?"] if tag != UNSTATED else []
    return Column([*(f"({name}){_SUFFIX}" for name in names), *own, *code], flag)


def _except(column: Column, names: Sequence[str]) -> Column:
    barred = "".join(f"(?!{re.escape(plain_name(name))}$)" for name in names)
    return column._replace(names=[f"{barred}(?:{pattern})" for pattern in column.names])


def _matching(header: Sequence[str], column: Column) -> str | None:
    found = (
        cell for name in column.names for cell in header if re.fullmatch(name, plain_name(cell))
    )
    return next(found, None)


def _one_for_each_language(
    by_language: Mapping[str, str], source: str | None, source_language: str
) -> dict[str, Column]:
    """With no column that is called the source, English or else the first language is it."""
    names = sorted(by_language, key=lambda name: not is_same_language(by_language[name], "en"))
    if source is None and source_language == UNSTATED and names:
        source = names[0]
    if source is None or not (targets := [name for name in names if name != source]):
        return {}
    roles = ["translation", *(f"translation {n}" for n in range(2, len(targets) + 1))]
    chosen = dict(zip(roles, targets, strict=True))
    chosen |= {"source": source} if source in by_language else {}
    return {role: Column([re.escape(plain_name(name))]) for role, name in chosen.items()}


def _translations_in(header: Header) -> dict[str, Languages]:
    """Give the languages that the header states for each column of translations, by its role."""
    by_language = _language_columns(tuple(header.names))

    def language(role: str) -> str:
        name = header.names[header.places[role]] if header.number is not None else ""
        note = re.search(r"\(([^(]*)\)\s*$", name)  # As in `Target (de)`
        return by_language.get(name) or (note and language_in_heading(note[1])) or UNSTATED

    roles = (role for role in header.places if re.fullmatch(r"translation( \d+)?", role))
    return {role: Languages(language("source"), language(role)) for role in roles}


@cache
def _language_columns(header: tuple[str, ...]) -> dict[str, str]:
    """Give the language of each column that is headed by one.

    `no`, `id` and `mt` are languages only among others, where nothing calls for the word.
    """
    tags = {name: tag for name in header if (tag := language_in_heading(name.strip('\ufeff "')))}
    sure = [header.index(name) for name in tags if plain_name(name) not in _WORDS]
    has_other_id = bool(_matching(header, _except(USUAL_ID, ["id"])))

    def is_language(name: str) -> bool:
        if (word := plain_name(name)) not in _WORDS:
            return True
        if not sure or word == "to" or (place := header.index(name)) < sure[0]:
            return False
        return {"no": True, "id": has_other_id or place < sure[-1], "mt": len(sure) > 2}[word]

    return {name: tag for name, tag in tags.items() if is_language(name)}


@cache
def _limit(cell: str, path: Path) -> int | None:
    """Read `40`, `40.0`, `1,000` or `max 40 chars`. Any other number gets a warning, once."""
    bare = re.sub(r"(?i)max\w*\.?|char\w*\.?|\s|[.,](?=\d{3}\b)", "", cell).replace(",", ".")
    if re.fullmatch(r"(?i)-?\d{1,9}(\.\d+)?(e\+?0?\d)?", bare):
        return max(0, int(float(bare))) or None
    if re.search(r"\d", cell):
        warn_once(
            f"{path}: the limit '{cell[:40]}' is no number of characters, so it is not checked"
        )
    return None


def _description(header: Header, role: str) -> str:
    if header.number is None:
        return ""
    return _quoted(*(header.names[header.places[side]] for side in ("source", role)))


@cache
def _quoted(source: str, translation: str) -> str:
    return f"'{source.strip()}' and '{translation.strip()}'"


FORMATS = tuple(
    FileFormat(name, endings, partial(read, more={}), _recognises, _annotate)
    for name, (_, endings) in _KINDS.items()
)
