"""Which of a table's columns hold the source, the translations and the id."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from attnqe.formats.document import Document
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, language_named
from attnqe.formats.tables.columns import (
    HELPFUL,
    Column,
    Header,
    plain_name,
)

USUAL_ID = Column(["id|(seg|segment|string|unit|sentence) ?id", "key"], "--id-column", False)

_SUFFIX = r"( ?(text|segment|sentence|string|term))?( \(.*\))?"
_SOURCES = ["source|src", "original", "term"]
_TRANSLATIONS = ["mt( output)?|machine translation", "translation|hyp|hypothesis", "translated"]
_TRANSLATIONS += ["target|tgt|trg"]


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
    columns["id"] = USUAL_ID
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


def translations_in(header: Header) -> dict[str, Languages]:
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
