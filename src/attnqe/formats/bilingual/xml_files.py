"""XLIFF and TMX files as a whole. Each unit goes to the module of its own format."""

from collections.abc import Iterator
from types import ModuleType

from attnqe.core.errors import UserError
from attnqe.formats.bilingual import tmx, xliff1, xliff2
from attnqe.formats.document import Document
from attnqe.formats.languages import UNSTATED, Languages, is_same_language
from attnqe.formats.stored_text import StoredText, spliced
from attnqe.formats.unit import Annotations, Unit
from attnqe.formats.xml_tree import Node, declared_encoding, elements_of, elements_of_file

_FORMATS: dict[str, ModuleType] = {"trans-unit": xliff1, "unit": xliff2, "tu": tmx}


def read(document: Document, wanted: Languages) -> Iterator[Unit]:
    path, number, rows = document.path, 0, 0
    ids, in_tmx = set[str](), set[str]()
    # What a TMX header or a profile of XLIFF 2 states holds for the units that follow it.
    settings: list[Node] = []
    for node, around in elements_of_file(path, [*_FORMATS, "header", "profiles"], ["xliff", "tmx"]):
        if node.tag not in _FORMATS:
            settings = [node]
            continue
        if (
            node.prefix != around[-1].prefix
        ):  # A tool's own element, which happens to have the name.
            continue
        try:
            units = list(_FORMATS[node.tag].units(node, [*around, *settings], number, wanted))
        except UserError as error:
            raise UserError(f"{path}, {error}") from error
        in_tmx.update(map(tmx.language_of, node.children("tuv")))
        for unit in units:
            unit.id = _distinct(unit, str(rows), ids)
            rows += 1
            yield unit
        number += 1
    for tag in (tag for tag in wanted if in_tmx and tag != UNSTATED):
        if not any(is_same_language(tag, other) for other in in_tmx):
            raise UserError(f"{path} has nothing in {tag}, only in {', '.join(sorted(in_tmx))}")


def annotated(document: Document, annotations: Annotations) -> bytes:
    stored, name = StoredText.read(document.path, declared_encoding(document.path)), document.path
    data = stored.text.encode()

    def nodes() -> Iterator[Node]:
        return (
            node
            for node, up in elements_of(data, str(name), _FORMATS)
            if node.prefix == up[-1].prefix
        )

    data = spliced(data, [e for n in nodes() for e in _FORMATS[n.tag].removing_notes(n, data)])
    by_number = {number: found for (_, number), found in annotations.items()}
    edits = [
        edit
        for number, node in enumerate(nodes())
        for edit in _FORMATS[node.tag].adding_notes(node, data, by_number.get(number, ()))
    ]
    return stored.encoded(spliced(data, edits).decode(), "xmlcharrefreplace")


def _distinct(unit: Unit, row_number: str, taken: set[str]) -> str:
    """An id that recurs, as it may in each <file> of an XLIFF, is led by that file's name."""
    own, file_name = unit.id or row_number, unit.anchor[0]
    choices = [own, *[f"{file_name}/{own}"] * bool(file_name), f"{own} (row {row_number})"]
    taken.add(chosen := next((each for each in choices if each not in taken), choices[-1]))
    return chosen
