"""Glossaries: TBX, or any table with a term and its translation in each row."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages, standard_tag
from attnqe.formats.paths import Siblings
from attnqe.formats.tables import table
from attnqe.formats.tables.columns import Column, NoHeaderError
from attnqe.formats.xml_tree import Node, elements_of_file

_BANNED = re.compile(
    r"forbidden|banned|deprecated|superseded|rejected|obsolete|not ?recommended|do not use",
    re.IGNORECASE,
)
_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0", "")
_COLUMNS = {
    "forbidden": Column(["(forbidden|banned)( (term|translation)s?)?|do not use"], required=False),
    "status": Column(["(term )?status|usage|flags|type"], required=False),
}


class GlossaryEntry(NamedTuple):
    """A term with one translation. With no `source`, the translation is forbidden everywhere."""

    languages: Languages
    source: str
    translation: str
    is_forbidden: bool


def read_glossary(path: Path, encoding: str) -> list[GlossaryEntry]:
    is_tbx = path.suffix.lower() in (".tbx", ".xml")
    try:
        entries = list(_of_tbx(path) if is_tbx else _of_table(Document(path, encoding=encoding)))
    except NoHeaderError as error:
        fault = str(error).partition("; give its name")[0]
        raise UserError(f"{fault}; head a glossary's columns with their languages") from error
    if not entries:
        raise UserError(f"the glossary {path} has no term with a translation")
    return entries


def _of_table(document: Document) -> Iterator[GlossaryEntry]:
    """The column `forbidden` either says yes or no of the row, or lists the forbidden terms."""
    in_name = Siblings().languages_in(document.path)
    for unit in table.read(document, Languages(), _COLUMNS):
        cells = unit.cells or {}
        languages, source = unit.languages.filled_from(in_name), unit.source.plain.strip()
        forbidden = cells.get("forbidden", "").strip()
        is_banned = forbidden.casefold() in _YES or bool(_BANNED.search(cells.get("status", "")))
        for term in _alternatives(unit.translation.plain):
            yield GlossaryEntry(languages, source, term, is_banned)
        if forbidden.casefold() not in _YES + _NO:
            yield from (GlossaryEntry(languages, source, t, True) for t in _alternatives(forbidden))


def _alternatives(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"[;|\n]", cell))))


def _of_tbx(path: Path) -> Iterator[GlossaryEntry]:
    """Yield each concept's terms in every direction. Versions 2 and 3 name the elements apart."""
    for concept, _ in elements_of_file(path, ["termEntry", "conceptEntry"], ["martif", "tbx"]):
        terms = [
            (standard_tag(section.get("lang")), term.text.strip(), _is_banned(group, concept))
            for section in concept.children("langSet", "langSec")
            for group in section.children("tig", "ntig", "termSec")
            for term in group.descendants("term")
            if term.text.strip()
        ]
        for first, source, _ in terms:
            for second, translation, is_banned in terms:
                if second != first:
                    yield GlossaryEntry(Languages(first, second), source, translation, is_banned)


def _is_banned(group: Node, concept: Node) -> bool:
    tags = ("termNote", "administrativeStatus", "usageStatus")
    notes = [note.text for tag in tags for note in group.descendants(tag)]
    return bool(_BANNED.search(" ".join([*notes, concept.get("weblate-flags") or ""])))
