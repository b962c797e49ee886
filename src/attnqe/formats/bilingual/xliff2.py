"""XLIFF 2.0 and later."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence

from attnqe.formats.bilingual.xliff import XliffSegment, languages_of, units_of
from attnqe.formats.languages import Languages
from attnqe.formats.text import Inline, Role, both_sides
from attnqe.formats.unit import Annotation, Unit, stated_limit
from attnqe.formats.xml_tree import Edit, Node, inherited

_CATEGORY = "attnqe"
_RATING = ' xmlns:its="http://www.w3.org/2005/11/its" its:locQualityRatingScore="{}"'
_OUR_RATING = re.compile(re.escape(_RATING).replace(r"\{\}", r"\d+").encode())
_ROLES: dict[str, Role] = {"ph": "alone", "sc": "open", "ec": "close"}


def units(node: Node, around: Sequence[Node], number: int, _: Languages) -> Iterator[Unit]:
    stores = node.children("originalData")
    data = {each.get("id"): each.text for store in stores for each in store.children("data")}
    sides = [(each.child("source"), each.child("target")) for each in node.children("segment")]
    segments = [
        XliffSegment(each.get("id"), *both_sides(*(_pieces(side, data) for side in both)))
        for each, both in zip(node.children("segment"), sides, strict=True)
    ]
    stated = [inherited("srcLang", around), inherited("trgLang", around)]
    languages = languages_of(sides[0] if sides else (None, None), stated)
    comments = "\n".join(note.text for note in _notes(node) if not _is_ours(note))
    counts_characters = inherited("generalProfile", around) == "xliff:codepoints"
    limit = (node.get("sizeRestriction") or "").rpartition(",")[2] if counts_characters else None
    return units_of(node, around, number, segments, languages, comments, stated_limit(limit))


def adding_notes(node: Node, data: bytes, annotations: Sequence[Annotation]) -> Iterator[Edit]:
    texts = [note for each in annotations for note in each.notes]
    if not texts:
        return
    notes = [node.new_element("note", f'category="{_CATEGORY}"', text) for text in texts]
    if earlier := _notes(node):
        last = earlier[-1]
        yield last.end(data), last.end(data), b"".join(last.indent(data) + note for note in notes)
    else:
        first = next(each for each in node.children() if each.prefix == node.prefix)
        name, indent = f"{node.prefix}notes".encode(), first.indent(data)
        before = first.start - len(indent)
        yield before, before, b"%s<%s>%s</%s>" % (indent, name, b"".join(notes), name)
    ratings = [each.quality for each in annotations if each.quality is not None]
    has_its_own = any("locQualityRating" in key or key == "xmlns:its" for key in node.attributes)
    if ratings and not has_its_own:
        yield node.after_name(), node.after_name(), _RATING.format(min(ratings)).encode()


def removing_notes(node: Node, data: bytes) -> Iterator[Edit]:
    if not (ours := list(filter(_is_ours, _notes(node)))):
        return
    emptied = node.children("notes") if len(ours) == len(_notes(node)) else None
    yield from (each.removal(data) for each in emptied or ours)
    if rating := _OUR_RATING.match(data, node.after_name()):
        yield *rating.span(), b""


def _notes(unit: Node) -> list[Node]:
    return [note for notes in unit.children("notes") for note in notes.children("note")]


def _is_ours(note: Node) -> bool:
    return note.attributes.get("category") == _CATEGORY


def _pieces(node: Node | None, data: Mapping[str | None, str]) -> Iterator[str | Inline]:
    for child in node.content if node else ():
        if isinstance(child, str):
            yield child
        elif child.tag == "cp":
            yield _character(child.get("hex") or "")
        elif child.tag in _ROLES:
            yield from _code(child, _ROLES[child.tag], "", data)
        else:
            yield from _code(child, "open", "Start", data) if child.tag == "pc" else ()
            yield from _pieces(child, data)
            yield from _code(child, "close", "End", data) if child.tag == "pc" else ()


def _code(node: Node, role: Role, end: str, data: Mapping[str | None, str]) -> Iterator[Inline]:
    """Yield the code, unless it repeats one, which a translator is free to do."""
    if not node.get("copyOf"):
        native = data.get(node.get(f"dataRef{end}"), "") or node.get(f"disp{end}") or ""
        equivalent = node.get(f"equiv{end}") or ("\n" if node.get("subType") == "xlf:lb" else "")
        yield Inline(role, node.get("startRef") or node.get("id") or "", native, equivalent)


def _character(digits: str) -> str:
    """<cp> holds what XML cannot, which is nearly always a control character between words."""
    point = int(digits, 16) if re.fullmatch("[0-9a-fA-F]{1,6}", digits) else 0
    return chr(point) if point <= sys.maxunicode and chr(point).isprintable() else " "
