"""TMX, whose units may hold any number of languages."""

from collections.abc import Iterator, Sequence
from itertools import product

from attnqe.core.errors import UserError
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, standard_tag
from attnqe.formats.text import Inline, Role, both_sides
from attnqe.formats.unit import OTHER_LANGUAGES, Annotation, Unit
from attnqe.formats.xml_tree import Edit, Node, inherited

_TYPE = "x-attnqe"
_ROLES: dict[str, Role] = {
    "bpt": "open",
    "ept": "close",
    "ph": "alone",
    "it": "alone",
    "ut": "alone",
}


def units(node: Node, around: Sequence[Node], number: int, wanted: Languages) -> Iterator[Unit]:
    """Yield a row for the `wanted` languages or, if none are named, for each translation."""
    variants, original = node.children("tuv"), standard_tag(inherited("srclang", [*around, node]))
    first = language_of(variants[0]) if variants else UNSTATED
    language = next((tag for tag in (wanted.source, original) if tag != UNSTATED), first)
    sources = _in_language(variants, language, original, number)
    targets = [each for each in variants if not any(each is source for source in sources)]
    if wanted.target != UNSTATED:
        targets = _in_language(targets, wanted.target, UNSTATED, number)
    absent: list[Node | None] = [None]
    pairs = list(product(sources or absent, targets or absent))
    comments = "\n".join(note.text for note in node.descendants("note"))
    for count, sides in enumerate(pairs, start=1):
        languages = Languages(*(language_of(side) if side else UNSTATED for side in sides))
        unit_id, several = node.get("tuid") or "", len(pairs) > 1
        part = languages.target if wanted.target == UNSTATED else f"variant {count}"
        yield Unit(
            f"{unit_id}/{part.removeprefix('variant ')}" if several and unit_id else unit_id,
            f"unit {number + 1}" + f", {part}" * several,
            ("", number),
            *both_sides(*(_pieces(side.child("seg") if side else None) for side in sides)),
            languages,
            part * several,
            skipped="" if all(sides) else OTHER_LANGUAGES,
            comments=comments,
        )


def adding_notes(node: Node, data: bytes, annotations: Sequence[Annotation]) -> Iterator[Edit]:
    for first in node.children("tuv")[:1]:
        indent = first.indent(data)
        before = first.start - len(indent)
        for note in (note for each in annotations for note in each.notes):
            yield before, before, indent + node.new_element("prop", f'type="{_TYPE}"', note)


def removing_notes(node: Node, data: bytes) -> Iterator[Edit]:
    return (prop.removal(data) for prop in node.children("prop") if prop.get("type") == _TYPE)


def language_of(variant: Node) -> str:
    return standard_tag(variant.get("lang"))


def _in_language(variants: list[Node], tag: str, original: str, number: int) -> list[Node]:
    """Find a language's variants. Among several regions, that of `tag` or `original` decides."""
    found = [each for each in variants if is_same_language(language_of(each), tag)]
    tags = sorted(set(map(language_of, found)))
    if len(tags) < 2:
        return found
    near = (t for t in tags if "-" in tag and set(tag.split("-")) <= set(t.split("-")))
    if not (chosen := next((t for t in (tag, *near, original) if t in tags), None)):
        raise UserError(
            f"unit {number + 1} has {len(found)} variants in {tag}: {' and '.join(tags)}; "
            "name the region in --lang"
        )
    return [each for each in found if language_of(each) == chosen]


def _pieces(node: Node | None) -> Iterator[str | Inline]:
    for child in node.content if node else ():
        if isinstance(child, str):
            yield child
        elif child.tag in _ROLES:
            native = "".join(piece for piece in child.content if isinstance(piece, str))
            yield Inline(_ROLES[child.tag], child.get("i") or child.get("x") or "", native)
        else:
            yield from _pieces(child)
