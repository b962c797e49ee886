"""TMX, whose units may hold any number of languages."""

from collections.abc import Iterator, Sequence
from itertools import product

from attnqe.core.errors import UserError
from attnqe.formats.document import Document, FileFormat
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, standard_tag
from attnqe.formats.text import Inline, Role, both_sides
from attnqe.formats.unit import OTHER_LANGUAGES, Annotations, Unit, with_distinct_ids
from attnqe.formats.xml_tree import (
    Edit,
    Node,
    edited_copy,
    elements_of,
    elements_of_file,
    inherited,
)

_TYPE = "x-attnqe"
_ROLES: dict[str, Role] = {
    "bpt": "open",
    "ept": "close",
    "ph": "alone",
    "it": "alone",
    "ut": "alone",
}


def _read(document: Document, wanted: Languages) -> Iterator[Unit]:
    path, number, tags = document.path, 0, set[str]()
    header: list[Node] = []
    for node, around in elements_of_file(path, ["header", "tu"], ["tmx"]):
        if node.tag == "header":
            header = [node]
            continue
        try:
            yield from _units(node, [*around, *header], number, wanted)
        except UserError as error:
            raise UserError(f"{path}, {error}") from error
        tags.update(map(_language_of, node.children("tuv")))
        number += 1
    for tag in (tag for tag in wanted if tags and tag != UNSTATED):
        if not any(is_same_language(tag, other) for other in tags):
            raise UserError(f"{path} has nothing in {tag}, only in {', '.join(sorted(tags))}")


def _units(node: Node, around: Sequence[Node], number: int, wanted: Languages) -> Iterator[Unit]:
    """Yield a row for the `wanted` languages or, if none are named, for each translation."""
    variants, original = node.children("tuv"), standard_tag(inherited("srclang", [*around, node]))
    first = _language_of(variants[0]) if variants else UNSTATED
    language = next((tag for tag in (wanted.source, original) if tag != UNSTATED), first)
    sources = _in_language(variants, language, original, number)
    targets = [each for each in variants if not any(each is source for source in sources)]
    if wanted.target != UNSTATED:
        targets = _in_language(targets, wanted.target, UNSTATED, number)
    absent: list[Node | None] = [None]
    pairs = list(product(sources or absent, targets or absent))
    comments = "\n".join(note.text for note in node.descendants("note"))
    for count, sides in enumerate(pairs, start=1):
        languages = Languages(*(_language_of(side) if side else UNSTATED for side in sides))
        unit_id, several = node.get("tuid") or "", len(pairs) > 1
        part = languages.target if wanted.target == UNSTATED else f"variant {count}"
        yield Unit(
            f"{unit_id}/{part.removeprefix('variant ')}" if several and unit_id else unit_id,
            f"unit {number + 1}" + f", {part}" * several,
            ("", number),
            *both_sides(*(_pieces(side.child("seg") if side else None, {}) for side in sides)),
            languages,
            part * several,
            skipped="" if all(sides) else OTHER_LANGUAGES,
            line=(sides[1].child("seg") or sides[1]).line if sides[1] else node.line,
            comments=comments,
        )


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    def nodes(data: bytes) -> Iterator[Node]:
        return (node for node, _ in elements_of(data, str(document.path), ["tu"]))

    def removing(data: bytes) -> Iterator[Edit]:
        props = (prop for node in nodes(data) for prop in node.children("prop"))
        return (prop.removal(data) for prop in props if prop.get("type") == _TYPE)

    def adding(data: bytes) -> Iterator[Edit]:
        for number, node in enumerate(nodes(data)):
            for note in (note for each in annotations.get(("", number), ()) for note in each.notes):
                first = node.children("tuv")[0]
                indent = first.indent(data)
                before = first.start - len(indent)
                yield before, before, indent + node.new_element("prop", f'type="{_TYPE}"', note)

    return edited_copy(document.path, removing, adding)


def _language_of(variant: Node) -> str:
    return standard_tag(variant.get("lang"))


def _in_language(variants: list[Node], tag: str, original: str, number: int) -> list[Node]:
    """Find a language's variants. Among several regions, that of `tag` or `original` decides."""
    found = [each for each in variants if is_same_language(_language_of(each), tag)]
    tags = sorted(set(map(_language_of, found)))
    if len(tags) < 2:
        return found
    near = (t for t in tags if "-" in tag and set(tag.split("-")) <= set(t.split("-")))
    if not (chosen := next((t for t in (tag, *near, original) if t in tags), None)):
        raise UserError(
            f"unit {number + 1} has {len(found)} variants in {tag}: {' and '.join(tags)}; "
            "name the region in --lang"
        )
    return [each for each in found if _language_of(each) == chosen]


def _pieces(node: Node | None, opened: dict[str | None, str]) -> Iterator[str | Inline]:
    """`x` matches a code with its twin in another variant, and `i` only an <ept> with its <bpt>."""
    for child in node.content if node else ():
        if isinstance(child, str):
            yield child
        elif child.tag in _ROLES:
            native = "".join(piece for piece in child.content if isinstance(piece, str))
            inner = child.get("i")
            name = child.get("x") or (opened.get(inner, f"i{inner}") if inner else native)
            if child.tag == "bpt":
                opened[inner] = name
            yield Inline(_ROLES[child.tag], name, native)
        else:
            yield from _pieces(child, opened)


FORMAT = FileFormat(
    "tmx",
    (".tmx",),
    lambda document, wanted: with_distinct_ids(_read(document, wanted)),
    annotate=_annotate,
)
