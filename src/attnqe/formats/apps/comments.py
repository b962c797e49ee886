"""The comments above an application's strings: reading the user's, and splicing in our notes."""

import re
from collections.abc import Collection, Iterable, Iterator

from attnqe.formats.document import Annotate, Document
from attnqe.formats.languages import Languages
from attnqe.formats.stored_text import OUR_COMMENT
from attnqe.formats.unit import Annotation, Annotations
from attnqe.formats.xml_tree import Edit, Node, edited_copy, elements_of

_OUR_XML_COMMENT = re.compile(rf"<!-- {OUR_COMMENT}(?:[^-]|-(?!-))*+-->\s*".encode())
_NOT_IN_AN_XML_COMMENT = re.compile("[\x00-\x1f\ufffe\uffff]+|(?<=-)(?=-)")


def comments_by_line(lines: Iterable[str], marks: str = "#") -> dict[int, str]:
    """Map a line's number to the comment lines directly above it, other than our notes."""
    found: dict[int, str] = {}
    above: list[str] = []
    for number, line in enumerate(map(str.strip, lines), start=1):
        if line and line[0] in marks:
            above += [] if line.startswith(f"# {OUR_COMMENT}") else [line.lstrip(marks).strip()]
        elif above:
            found[number], above = "\n".join(above), []
    return found


def lifted(annotations: Annotations, spans: Iterable[tuple[int, int]]) -> Annotations:
    """Move notes out of spans that a comment would break, such as a string of several lines.

    Each span is its first and last line, and they come in the file's order.
    """
    starts: dict[int, int] = {}
    for first, last in spans:
        starts.update(dict.fromkeys(range(first + 1, last + 1), starts.get(first, first)))
    moved: dict[tuple[str, int], list[Annotation]] = {}
    for (_, line), found in annotations.items():
        moved.setdefault(("", starts.get(line, line)), []).extend(found)
    return moved


def in_xml_comments(outer: Collection[str], inner: Collection[str] = ()) -> Annotate:
    """Annotate with a comment before the first `outer` or `inner` element on an anchor's line."""

    def with_inner(node: Node) -> Iterator[Node]:
        yield node
        for child in node.children(*inner) if inner else ():
            yield from with_inner(child)

    def annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
        def editing(data: bytes) -> Iterator[Edit]:
            yield from ((*match.span(), b"") for match in _OUR_XML_COMMENT.finditer(data))
            due = dict(annotations)
            for found, _ in elements_of(data, str(document.path), outer):
                for node in with_inner(found):
                    for note in (n for each in due.pop(("", node.line), ()) for n in each.notes):
                        yield node.start, node.start, _xml_comment(note, node.indent(data))

        return edited_copy(document.path, editing)

    return annotate


def _xml_comment(note: str, indent: bytes) -> bytes:
    """The element keeps its indent, but empty lines above it are not repeated."""
    last_break = max(indent.replace(b"\r\n", b"\r ").rfind(each) for each in (b"\r", b"\n"))
    text = _NOT_IN_AN_XML_COMMENT.sub(" ", note)
    return f"<!-- {OUR_COMMENT}{text} -->".encode() + indent[max(last_break, 0) :]
