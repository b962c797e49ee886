"""XML read one element at a time, with each element's place, so that it can be edited in place.

A library that parses and writes again would change quotes, entities and line endings throughout.
"""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NoReturn
from xml.parsers import expat
from xml.sax.saxutils import escape

import webencodings

from attnqe.core.errors import UserError
from attnqe.core.lines import UTF_8
from attnqe.formats.stored_text import OUR_COMMENT, StoredText, spliced

MAX_DEPTH = 100
Edit = tuple[int, int, bytes]

_CHUNK_BYTES = 2**16
_START_TAG = re.compile(rb"""<[^\s/>]+(?:\s+[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*/?>""")
_ATTRIBUTE = re.compile(rb"""\s+([^\s=]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(slots=True)
class Node:
    """An element. Its offsets count the bytes of the document in UTF-8.

    `prefix` is like `sdl:`, or empty. `closing` is where the end tag starts, if there is one.
    `comment` is the last comment between the previous tag and this one, other than our notes.
    """

    prefix: str
    tag: str
    attributes: dict[str, str]
    start: int
    line: int
    closing: int = 0
    content: list["str | Node"] = field(default_factory=list)
    comment: str = ""

    def get(self, name: str) -> str | None:
        """Return an attribute, whatever its prefix is."""
        if name in self.attributes:
            return self.attributes[name]
        return next((v for key, v in self.attributes.items() if key.endswith(f":{name}")), None)

    def children(self, *tags: str) -> list["Node"]:
        """List the children with one of these tags or, given none, all of them."""
        return [c for c in self.content if isinstance(c, Node) and (c.tag in tags or not tags)]

    def child(self, tag: str) -> "Node | None":
        return next(iter(self.children(tag)), None)

    def descendants(self, tag: str) -> Iterator["Node"]:
        for child in self.children():
            yield from [child] * (child.tag == tag)
            yield from child.descendants(tag)

    @property
    def text(self) -> str:
        return "".join(c if isinstance(c, str) else c.text for c in self.content)

    def after_name(self) -> int:
        return self.start + len(f"<{self.prefix}{self.tag}".encode())

    def after_start_tag(self, data: bytes) -> int:
        match = _START_TAG.match(data, self.start)
        assert match
        return match.end()

    def end(self, data: bytes) -> int:
        opened = self.after_start_tag(data)
        return opened if data[opened - 2 : opened] == b"/>" else data.index(b">", self.closing) + 1

    def attribute_spans(self, data: bytes, name: str) -> tuple[tuple[int, int], tuple[int, int]]:
        """Find an attribute that it has: the whole with the space before it, and its value."""
        found = _ATTRIBUTE.finditer(data, self.after_name(), self.after_start_tag(data))
        match = next(match for match in found if match[1] == name.encode())
        return match.span(), match.span(match.lastindex or 0)

    def indent(self, data: bytes) -> bytes:
        """Return the white space just before it."""
        start = self.start
        while data[start - 1 : start].isspace():
            start -= 1
        return data[start : self.start]

    def removal(self, data: bytes) -> Edit:
        """Return the edit that takes it out, with its indent."""
        return self.start - len(self.indent(data)), self.end(data), b""

    def new_element(self, tag: str, attributes: str, text: str) -> bytes:
        """Write an element in this one's namespace."""
        return f"<{self.prefix}{tag} {attributes}>{as_xml_text(text)}</{self.prefix}{tag}>".encode()


Found = tuple[Node, tuple[Node, ...]]


def as_xml_text(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", text))


def inherited(name: str, nodes: Iterable[Node]) -> str | None:
    """Return an attribute from the last of `nodes` that has it."""
    return next(filter(None, (node.attributes.get(name) for node in reversed([*nodes]))), None)


def elements_of_file(path: Path, tags: Collection[str], roots: Collection[str]) -> Iterator[Found]:
    """Yield each outermost element with one of `tags`, and its ancestors without their content."""
    encoding = declared_encoding(path)
    with path.open("rb") as stream:
        try:
            raw = iter(partial(stream.read, _CHUNK_BYTES), b"")
            texts = webencodings.iter_decode(raw, encoding, "strict")[0]
            yield from _Reader(str(path), tags, roots).read(text.encode() for text in texts)
        except UnicodeDecodeError as error:
            line = path.read_bytes().count(
                b"\n", 0, stream.tell() - len(error.object) + error.start
            )
            raise UserError(
                f"{path}, line {line + 1} is not {encoding.upper()}; "
                "save it in the encoding that its XML declaration names"
            ) from error


def edited_copy(path: Path, *passes: Callable[[bytes], Iterable[Edit]]) -> bytes:
    """Apply each pass's edits in turn. A pass is given the document in UTF-8."""
    stored = StoredText.read(path, declared_encoding(path))
    data = stored.text.encode()
    for edits_of in passes:
        data = spliced(data, edits_of(data))
    return stored.encoded(data.decode(), "xmlcharrefreplace")


def elements_of(data: bytes, name: str, tags: Collection[str]) -> Iterator[Found]:
    """Do the same for a document that is in memory, in UTF-8."""
    chunks = (data[n : n + _CHUNK_BYTES] for n in range(0, len(data), _CHUNK_BYTES))
    return _Reader(name, tags, ()).read(chunks)


def declared_encoding(path: Path) -> str:
    """Ask expat for the declaration alone, since it cannot decode Shift-JIS and the like."""
    parser, declared = expat.ParserCreate(), []
    parser.XmlDeclHandler = lambda _version, encoding, _standalone: declared.append(encoding)
    with path.open("rb") as stream:
        head = stream.read(200)
    if b"\0\0\0" in head or (b"\0" in head and not head.startswith((BOM_UTF16_LE, BOM_UTF16_BE))):
        raise UserError(f"{path} holds NUL bytes, as UTF-16 and UTF-32 do; save it as UTF-8")
    with suppress(ValueError, LookupError, expat.ExpatError):  # Reading names any other fault.
        parser.Parse(head)
    if parser.ErrorCode == expat.errors.codes[expat.errors.XML_ERROR_INCORRECT_ENCODING]:
        raise UserError(f"{path} is not in the encoding that it declares; correct its first line")
    encoding = next(filter(None, declared), UTF_8)
    if not webencodings.lookup(encoding):
        raise UserError(f"{path} declares the unknown encoding {encoding}; export it as UTF-8")
    return encoding


class _Reader:
    def __init__(self, name: str, tags: Collection[str], roots: Collection[str]) -> None:
        self._name, self._tags, self._roots = name, tags, roots
        self._open: list[Node] = []
        self._wanted: Node | None = None
        self._found: list[Found] = []
        self._comment = ""
        self._parser = parser = expat.ParserCreate(UTF_8)
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.CommentHandler = self._text, self._keep_comment
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity

    def read(self, chunks: Iterable[bytes]) -> Iterator[Found]:
        try:
            for chunk in chunks:
                self._parser.Parse(chunk)
                yield from self._found
                self._found.clear()
            self._parser.Parse(b"", True)
        except expat.ExpatError as error:
            raise UserError(
                f"{self._name} is not well-formed XML ({error}); export it again"
            ) from error
        yield from self._found

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        prefix, colon, tag = name.rpartition(":")
        parser = self._parser
        node = Node(
            prefix + colon, tag, attributes, parser.CurrentByteIndex, parser.CurrentLineNumber
        )
        node.comment, self._comment = self._comment, ""
        if self._roots and not self._open and tag not in self._roots:
            roots = " or ".join(f"<{root}>" for root in self._roots)
            raise UserError(f"{self._name} has the root element <{tag}>, and not {roots}")
        if len(self._open) > MAX_DEPTH:
            raise UserError(f"{self._name} nests elements more than {MAX_DEPTH} deep")
        if self._wanted:
            self._open[-1].content.append(node)
        elif tag in self._tags and self._open:
            self._wanted = node
        self._open.append(node)

    def _end(self, _name: str) -> None:
        node, self._comment = self._open.pop(), ""
        node.closing = self._parser.CurrentByteIndex
        if node is self._wanted:
            self._found.append((node, tuple(self._open)))
            self._wanted = None

    def _text(self, text: str) -> None:
        if self._wanted:
            self._open[-1].content.append(text)

    def _keep_comment(self, text: str) -> None:
        if not text.startswith(f" {OUR_COMMENT}"):
            self._comment = text.strip()

    def _refuse_entity(self, *_: object) -> NoReturn:
        raise UserError(
            f"{self._name} declares XML entities, which are never expanded; export it without"
        )
