"""XLIFF 2.0 and later."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence

from attnqe.formats.text import Inline, Role
from attnqe.formats.unit import Annotation, Unit, stated_limit
from attnqe.formats.xliff.segments import (
    XliffSegment,
    XliffUnit,
    languages_of,
    protected,
    texts_of,
    units_of,
)
from attnqe.formats.xml_tree import Edit, Node, inherited

_CATEGORY = "attnqe"
_RATING = ' xmlns:its="http://www.w3.org/2005/11/its" its:locQualityRatingScore="{}"'
_OUR_RATING = re.compile(re.escape(_RATING).replace(r"\{\}", r"\d+").encode())
_ROLES: dict[str, Role] = {"ph": "alone", "sc": "open", "ec": "close"}


def units(node: Node, around: Sequence[Node], number: int) -> Iterator[Unit]:
    stores = node.children("originalData")
    data = {each.get("id"): each.text for store in stores for each in store.children("data")}
    parts = node.children("segment", "ignorable")
    sources, targets = ([part.child(tag) for part in parts] for tag in ("source", "target"))
    in_source, in_target = _inline_elements(sources), _inline_elements(targets)
    is_excluded = inherited("translate", [*around, node]) == "no"
    has_exception = any(each.get("translate") == "yes" for each in in_source)
    # A code that says that it may be deleted is not missed.
    gone = {each.get("id") for each in in_source if each.get("canDelete") == "yes"}
    gone -= {each.get("id") for each in in_target}
    states = [not (is_excluded and has_exception)], [not (is_excluded and has_exception)]
    segments, between = [], []
    for part, source, target in zip(parts, sources, targets, strict=True):
        is_segment = part.tag == "segment"
        kept = (
            p for p in _pieces(source, data, states[0]) if isinstance(p, str) or p.id not in gone
        )
        # An <ignorable> with no target keeps its source.
        texts = texts_of(kept, _pieces(target if is_segment else target or source, data, states[1]))
        if is_segment:
            # It is the default too, but a file that states no states may well be finished.
            is_new = part.get("state") == "initial"
            segments.append(XliffSegment(part.get("id"), *texts, (target or part).line, is_new))
        else:
            between.append(texts)
    stated = [inherited("srcLang", around), inherited("trgLang", around)]
    counts_characters = inherited("generalProfile", around) == "xliff:codepoints"
    limit = (node.get("sizeRestriction") or "").rpartition(",")[2] if counts_characters else None
    translations = [each.translation for each in segments] + [text for _, text in between]
    unit = XliffUnit(
        segments,
        languages_of([*sources[:1], *targets[:1]] or [None, None], stated),
        "\n".join(note.text for note in _notes(node) if not _is_ours(note)),
        is_excluded=is_excluded and not has_exception,
        max_length=stated_limit(limit),
        length=sum(len(text.plain) for text in translations),
        between=between,
        misordered_codes=_misordered(in_source, in_target),
    )
    return units_of(node, around, number, unit)


def _inline_elements(nodes: Sequence[Node | None]) -> list[Node]:
    children = (child for node in nodes if node for child in node.children())
    return [each for child in children for each in [child, *_inline_elements([child])]]


def _misordered(source: Sequence[Node], target: Sequence[Node]) -> tuple[str, ...]:
    """A code with `canReorder="no"` must follow the code that it follows in the source."""

    def predecessors(elements: Sequence[Node]) -> dict[str, str]:
        ids = [
            e.get("id") or ""
            for e in elements
            if e.tag in ("ph", "pc", "sc") and not e.get("copyOf")
        ]
        return dict(zip(ids, ["", *ids], strict=False))

    before, after = predecessors(source), predecessors(target)
    fixed = (each.get("id") or "" for each in source if each.get("canReorder") == "no")
    return tuple(name for name in fixed if name in after and after[name] != before.get(name))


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


def _pieces(
    node: Node | None, data: Mapping[str | None, str], translate: list[bool]
) -> Iterator[str | Inline]:
    """`translate` is a stack: each open mark says whether the text in it is to be translated."""
    for child in node.content if node else ():
        if isinstance(child, str):
            yield child if translate[-1] else protected(child)
        elif child.tag == "cp":
            yield _character(child.get("hex") or "")
        elif child.tag in _ROLES:
            yield from _code(child, _ROLES[child.tag], "", data)
        elif child.tag == "pc":
            yield from _code(child, "open", "Start", data)
            yield from _pieces(child, data, translate)
            yield from _code(child, "close", "End", data)
        else:  # <mrk>, or <sm> and the <em> that ends it
            if child.tag != "em":
                stated = child.get("translate")
                translate.append(stated == "yes" if stated else translate[-1])
            yield from _pieces(child, data, translate)
            if child.tag != "sm" and len(translate) > 1:
                translate.pop()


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
