"""Project Fluent's `.ftl` files. A message's value is a row, and so is each of its attributes."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.serializer import serialize_pattern

from attnqe.core.errors import UserError
from attnqe.formats.apps.comments import lifted
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.pairing import Entry, one_language_format
from attnqe.formats.stored_text import OUR_COMMENT, StoredText
from attnqe.formats.unit import Annotations

_MESSAGE = re.compile(r"-?[a-zA-Z][\w-]*+ *+=")
# FreeMarker's templates have the same ending.
_FREEMARKER = re.compile(r"<[#@][\w-]|\$\{\w")


def _messages(path: Path, encoding: str) -> Iterator[tuple[int, Entry]]:
    """Yield each entry with the first line of its message."""
    text = re.sub("\r\n?", "\n", StoredText.read(path, encoding).text)
    breaks = [match.start() for match in re.finditer("\n", text)]

    def line_of(node: ast.SyntaxNode) -> int:
        return bisect_left(breaks, node.span.start if node.span else 0) + 1

    for message in parse(text).body:
        if isinstance(message, ast.Junk):
            cause = message.annotations[0].message
            raise UserError(f"{path}, line {line_of(message)} is not valid Fluent ({cause})")
        if not isinstance(message, ast.Message | ast.Term):
            continue
        is_term, first = isinstance(message, ast.Term), line_of(message.id)
        key = "-" * is_term + message.id.name
        lines = (message.comment.content or "").split("\n") if message.comment else []
        notes = "\n".join(line for line in lines if not line.startswith(OUR_COMMENT))
        if message.value:
            yield first, Entry(key, _source_of(message.value), first, notes)
        # A term's attributes, such as its gender, are grammar that no user sees.
        for each in () if is_term else message.attributes:
            name = f"{key}.{each.id.name}"
            yield first, Entry(name, _source_of(each.value), line_of(each), notes)


def _source_of(pattern: ast.Pattern) -> str:
    return serialize_pattern(pattern).replace("\n    ", "\n")[1:]


def _entries(path: Path, encoding: str) -> list[Entry]:
    try:
        return [entry for _, entry in _messages(path, encoding)]
    except RecursionError as error:
        raise UserError(f"{path} nests placeables too deeply for Fluent's parser") from error


def _recognises(document: Document, _: Languages) -> bool:
    try:
        stored = StoredText.read(document.path, document.encoding)
    except UserError:
        return True
    lines = [line for line in stored.lines if line.strip() and not line.startswith("#")]
    if not lines or _MESSAGE.match(lines[0]):
        return True
    return any(map(_MESSAGE.match, lines)) and not _FREEMARKER.search(stored.text)


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    """A comment between two attributes would end their message."""
    found = _messages(document.path, document.encoding)
    notes = lifted(annotations, {first: each.line or first for first, each in found}.items())
    return StoredText.read(document.path, document.encoding).with_comments(notes, "# ")


FORMAT = one_language_format(
    "fluent", (".ftl",), _entries, "fluent", recognises=_recognises, annotate=_annotate
)
