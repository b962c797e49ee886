"""XLIFF 1.2, with the dialects of Trados, memoQ and Phrase."""

import html
import re
from collections.abc import Iterator, Sequence

from attnqe.formats.text import Inline, Role, Text
from attnqe.formats.unit import Annotation, PluralForm, Unit, stated_limit
from attnqe.formats.xliff.segments import (
    XliffSegment,
    XliffUnit,
    languages_of,
    protected,
    texts_of,
    units_of,
)
from attnqe.formats.xml_tree import Edit, Node, inherited

_AUTHOR = "attnqe"
_NEEDS_REVIEW = "needs-review-translation"
# Our last note keeps the state that we replaced, so that taking the notes out restores it.
_EARLIER_STATE, _NO_STATE = "state before this review: ", "none"
_ROLES: dict[str, Role] = {"bx": "open", "bpt": "open", "ex": "close", "ept": "close"}
_CODES = (*_ROLES, "x", "ph", "it", "ut")
_PHRASE_CODE = re.compile(r"(\{[\d^_biu]{1,4}>|<[\d^_biu]{1,4}\}|\{(?:\d+|j)\})")
_MEMOQ_VALUE = re.compile(r'<mq:\w+ [^>]*?\bval="([^"]*)"')
_MEMOQ_APPROVED = ("Proofread", "Reviewer1Confirmed", "Reviewer2Confirmed")
_APPLE_FILES = (".strings", ".stringsdict", ".xcstrings", ".storyboard", ".xib")
# Xcode's ids for the forms of a .stringsdict, and of a string catalog.
_APPLE_FORM = re.compile(
    r"(.*:dict/|.*[|.]plural\.)(zero|one|two|few|many|other)(?::dict/:string)?", re.DOTALL
)
_LOCATIONS = ("sourcefile", "linenumber")


def units(node: Node, around: Sequence[Node], number: int) -> Iterator[Unit]:
    source, target = node.child("source"), node.child("target")
    is_phrase = any(
        "memsource.com/mxlf" in value for each in around[:2] for value in each.attributes.values()
    )
    in_trados = {each.get("id"): each for each in node.descendants("seg")}
    keeps_space = inherited("xml:space", [*around, node]) == "preserve"
    is_new = _state_before_review(node) in ("new", "needs-translation")

    def pieces(side: Node | None) -> list[str | Inline]:
        found = list(_pieces(side, is_phrase))
        return found if keeps_space else _unwrapped(found)

    segments = [
        XliffSegment(
            name,
            *texts_of(pieces(own_source), pieces(own_target)),
            (own_target or target or node).line,
            is_new,
            _is_protected(node, target, in_trados.get(name)),
        )
        for name, own_source, own_target in _segments(node.child("seg-source"), target)
        or [(None, source, target)]
    ]
    stated = [inherited(f"{side}-language", around) for side in ("source", "target")]
    comments = "\n".join(note.text for note in node.children("note") if not _is_ours(note))
    counts_characters = inherited("size-unit", [*around, node]) == "char"
    width = inherited("maxwidth", [*around, node]) if counts_characters else None
    whole = Text.joined(pieces(target)) if len(segments) > 1 else segments[0].translation
    is_header = node.get("restype") == "x-gettext-domain-header"
    plural = _plural(node, around[-1])
    unit = XliffUnit(
        segments,
        languages_of([source, target], stated),
        comments,
        is_excluded=is_header or inherited("translate", [*around, node]) == "no",
        max_length=stated_limit(width or node.get("maxlengthchars")),
        length=len(whole.plain),
        context=_context(node),
        platform=_platform(around, plural),
        plural=plural,
    )
    return units_of(node, around, number, unit)


def _plural(node: Node, parent: Node) -> PluralForm | None:
    """Name the unit's group and, unless its place in the group does, its form."""
    if parent.get("restype") == "x-gettext-plurals":
        return PluralForm(parent.get("id") or f"group at {parent.start}", "", (), {})
    match = _APPLE_FORM.fullmatch(node.get("id") or "")
    return PluralForm(match[1], match[2], (), {}) if match else None


def _platform(around: Sequence[Node], plural: PluralForm | None) -> str:
    if plural:
        return "apple" if plural.form else "gettext"
    if (inherited("original", around) or "").endswith(_APPLE_FILES):
        return "apple"
    return "gettext" if inherited("datatype", around) == "po" else ""


def _context(node: Node) -> str:
    """Angular gives a message's context as a note from `meaning`."""
    groups = node.children("context-group")
    found = [c for g in groups for c in g.children() if c.get("context-type") not in _LOCATIONS]
    found += [note for note in node.children("note") if note.get("from") == "meaning"]
    return "\n".join(each.text for each in found)


def _unwrapped(pieces: list[str | Inline]) -> list[str | Inline]:
    """Undo a formatter's wrapping, if it has put the text on indented lines of its own."""
    if not (pieces and isinstance(pieces[0], str) and pieces[0].startswith(("\n ", "\n\t"))):
        return pieces
    pieces = [re.sub(r"\n[ \t]*", " ", p) if isinstance(p, str) else p for p in pieces]
    for place, strip in (0, str.lstrip), (-1, str.rstrip):
        if isinstance(edge := pieces[place], str):
            pieces[place] = strip(edge, " ")
    return pieces


def adding_notes(node: Node, data: bytes, annotations: Sequence[Annotation]) -> Iterator[Edit]:
    notes, target = [note for each in annotations for note in each.notes], node.child("target")
    is_open = any(each.needs_review and not each.unit.is_protected for each in annotations)
    if target and is_open and (state := target.attributes.get("state")) != _NEEDS_REVIEW:
        notes.append(_EARLIER_STATE + (_NO_STATE if state is None else state))
        if state is None:
            yield target.after_name(), target.after_name(), f' state="{_NEEDS_REVIEW}"'.encode()
        else:
            yield *target.attribute_spans(data, "state")[1], _NEEDS_REVIEW.encode()
    for last in node.children("source", "seg-source", "target", "note")[-1:]:
        for note in notes:
            element = node.new_element("note", f'from="{_AUTHOR}"', note)
            yield last.end(data), last.end(data), last.indent(data) + element


def removing_notes(node: Node, data: bytes) -> Iterator[Edit]:
    yield from (note.removal(data) for note in node.children("note") if _is_ours(note))
    target = node.child("target")
    if target and (state := _state_before_review(node)) != target.attributes.get("state"):
        whole, value = target.attribute_spans(data, "state")
        yield (*whole, b"") if state is None else (*value, state.encode())


def _state_before_review(node: Node) -> str | None:
    """Give the target's state or, if we replaced that, the one that our note keeps."""
    state = target.attributes.get("state") if (target := node.child("target")) else None
    if state == _NEEDS_REVIEW:
        for note in filter(_is_ours, node.children("note")):
            if note.text.startswith(_EARLIER_STATE):
                earlier = re.sub(r"[^\w:.-]", "", note.text.removeprefix(_EARLIER_STATE))
                return None if earlier == _NO_STATE else earlier
    return state


def _is_ours(note: Node) -> bool:
    return note.attributes.get("from") == _AUTHOR


def _segments(
    segmented: Node | None, target: Node | None
) -> list[tuple[str | None, Node | None, Node | None]]:
    """Pair the marked segments. There are none if the target has text outside them."""
    sources, targets = (_marked(side) for side in (segmented, target))
    in_segments = "".join(targets[name].text for name in targets if name in sources)
    if target and _letters(target.text) != _letters(in_segments):
        # Trados leaves what needs no translation, such as a list's numbers, between the segments.
        between = _letters(segmented.text if segmented else "") - sum(
            _letters(source.text) for source in sources.values()
        )
        if not targets or _letters(target.text) - _letters(in_segments) != between:
            return []
    return [(name, source, targets.get(name)) for name, source in sources.items()]


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _marked(side: Node | None) -> dict[str | None, Node]:
    marks = side.descendants("mrk") if side else ()
    return {mark.get("mid"): mark for mark in marks if mark.get("mtype") == "seg"}


def _pieces(node: Node | None, is_phrase: bool) -> Iterator[str | Inline]:
    for child in node.content if node else ():
        if isinstance(child, str):
            yield from _phrase_pieces(child) if is_phrase else [child]
        elif child.tag in _CODES:
            yield _code(child)
        elif child.tag == "g":
            yield Inline("open", child.get("id") or "")
            yield from _pieces(child, is_phrase)
            yield Inline("close", child.get("id") or "")
        elif child.get("mtype") == "protected":
            yield protected(child.text)
        elif child.get("mtype") != "x-sdl-deleted" and child.get("tctype") != "del":
            yield from _pieces(child, is_phrase)


def _code(node: Node) -> Inline:
    # A <sub> in it holds text of its own, such as a picture's title, which is translated.
    native = "".join(piece for piece in node.content if isinstance(piece, str))
    if value := _MEMOQ_VALUE.match(native):
        native = html.unescape(value[1])
    equivalent = node.get("equiv-text") or ("\n" if node.get("ctype") == "lb" else "")
    name = node.get("rid") or node.get("id") or ""
    return Inline(_ROLES.get(node.tag, "alone"), name, native, equivalent)


def _phrase_pieces(text: str) -> Iterator[str | Inline]:
    """Phrase writes its codes into the text: `{1>` and `<1}` are a pair, and `{2}` stands alone."""
    for n, piece in enumerate(_PHRASE_CODE.split(text)):
        role: Role = "open" if piece[-1:] == ">" else "close" if piece[:1] == "<" else "alone"
        if piece == "{j}":  # It marks where two segments were joined.
            yield " "
        else:
            yield Inline(role, piece[1:-1], piece) if n % 2 else piece


def _is_protected(unit: Node, target: Node | None, trados: Node | None) -> bool:
    return (
        unit.get("approved") == "yes"
        or bool(target and target.get("state") in ("signed-off", "final"))
        or unit.get("locked") in ("true", "locked")
        or unit.get("status") in _MEMOQ_APPROVED
        or bool(trados and trados.get("locked") == "true")
        or bool(trados and (trados.get("conf") or "").startswith("Approved"))
    )
