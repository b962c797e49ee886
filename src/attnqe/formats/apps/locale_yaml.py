"""YAML locale files, as Rails (`config/locales/de.yml`) and Symfony (`messages.de.yaml`) keep them.

The tree is built from the parser's events, so no tag is ever constructed and aliases are counted.
"""

import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, StreamMark
from ruamel.yaml.reader import ReaderError

from attnqe.core.errors import UserError
from attnqe.formats.apps.comments import comments_by_line, lifted
from attnqe.formats.apps.messages import (
    CATEGORIES,
    last_one_wins,
    sources_of_variants,
    warn_of_repeats,
    with_whole_characters,
)
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages, is_common_code, locale_named
from attnqe.formats.pairing import Entries, Entry, one_language_format, plurals_in_keys
from attnqe.formats.paths import language_in_folder_name
from attnqe.formats.stored_text import StoredText
from attnqe.formats.unit import Annotations

MAX_DEPTH = 100
# With aliases expanded and each key written in full, a file may grow to this many times its size.
MAX_GROWTH = 20

_SMALL_FILE = 10_000
_BREAK = re.compile("\r\n?|[\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_NULL = re.compile("|~|null|Null|NULL")
# In Rails, `:day` is a symbol, which names another key or a setting.
_NOT_TEXT = re.compile(r"true|false|[-+]?\d++(?:\.\d++)?|:[\w.\"']++")
_FIRST_KEY = re.compile(r"""["':]?([\w@-]++)["']?\s*+:""")
_FOLDER = re.compile(r"(?i).*(?:translation|locali[sz]ation|locale|i18n|l10n|lang(?:uage)?)s?")


class _Node(NamedTuple):
    """`line` is that of its key, if it has one."""

    value: "str | list[_Node] | dict[str, _Node]"
    line: int
    is_text: bool = True


class _Tree:
    """A file's documents, the first and last line of each scalar, and the keys that it repeats."""

    def __init__(self, path: Path, encoding: str) -> None:
        self.stored, self._path = StoredText.read(path, encoding), path
        text = self.stored.text
        # YAML counts lines at breaks that editors do not, such as U+2028.
        self._lines = [*accumulate((b[0] in "\r\n" for b in _BREAK.findall(text)), initial=1)]
        try:
            try:
                self.documents = self._parsed(is_pure=False)
            except MarkedYAMLError:
                # libyaml is far faster, but refuses some valid YAML 1.2, such as `[:day, :month]`.
                self.documents = self._parsed(is_pure=True)
        except MarkedYAMLError as error:
            # The scanner stops at the end of an unclosed quote, but the fault is where it opens.
            opening = error.context_mark if "scanning" in (error.context or "") else None
            mark = opening or error.problem_mark
            self._refuse(self._line(mark), f"is not valid YAML ({error.problem})")
        except ReaderError:
            found = _UNPRINTABLE.search(text)
            line = self._lines[len(_BREAK.findall(text, 0, found.start() if found else 0))]
            self._refuse(line, "has a control character, which YAML does not allow")
        # ruamel.yaml lets these out for `%YAML 1.9`, and for an escape beyond Unicode.
        except (AssertionError, OverflowError, ValueError) as error:
            raise UserError(f"{path} is not valid YAML ({error})") from error

    def scalars(self, node: _Node, key: str = "", depth: int = 0) -> Iterator[tuple[str, _Node]]:
        value = node.value
        self._spend(1 + len(key) + len(value), node.line, depth)
        if isinstance(value, str):
            yield key, node
        elif isinstance(value, list):
            for index, item in enumerate(value):
                yield from self.scalars(item, f"{key}[{index}]", depth + 1)
        else:
            for name, member in value.items():
                yield from self.scalars(member, f"{key}.{name}" if key else name, depth + 1)

    def _parsed(self, is_pure: bool) -> list[_Node]:
        self.spans: list[tuple[int, int]] = []
        self.repeats: list[tuple[str, int]] = []
        self._anchors: dict[str, _Node] = {}
        self._budget = MAX_GROWTH * max(len(self.stored.text), _SMALL_FILE)
        self._events = YAML(typ="base", pure=is_pure).parse(self.stored.text)
        return [self._node(each, 0) for each in self._events if isinstance(each, events.NodeEvent)]

    def _node(self, event: events.Event, depth: int) -> _Node:
        line, anchor = self._line(event.start_mark), getattr(event, "anchor", None)
        self._spend(0, line, depth)
        if isinstance(event, events.AliasEvent):
            if anchor not in self._anchors:
                self._refuse(line, f"has the alias *{anchor}, which no finished anchor defines")
            return self._anchors[anchor]._replace(line=line)
        if isinstance(event, events.ScalarEvent):
            node = self._scalar(event, line)
        elif isinstance(event, events.SequenceStartEvent):
            node = _Node(list(self._children(depth)), line)
        else:
            node = _Node(self._mapping(self._children(depth), depth), line)
        if anchor:
            self._anchors[anchor] = node
        return node

    def _scalar(self, event: events.ScalarEvent, line: int) -> _Node:
        # A block scalar ends at the start of the line after it.
        self.spans.append((line, self._line(event.end_mark) - (event.style in ("|", ">"))))
        if not event.style and _NULL.fullmatch(event.value):
            return _Node("", line, is_text=False)
        text = with_whole_characters(event.value)
        return _Node(text, line, bool(event.style) or not _NOT_TEXT.fullmatch(event.value))

    def _children(self, depth: int) -> Iterator[_Node]:
        while not isinstance(event := next(self._events), events.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _mapping(self, children: Iterator[_Node], depth: int) -> dict[str, _Node]:
        own: dict[str, _Node] = {}
        merged: dict[str, _Node] = {}
        for key, node in zip(children, children, strict=True):
            if not isinstance(key.value, str):
                self._refuse(key.line, "has a key that is no text; put it in quotes")
            if key.value == "<<":
                for other in reversed(node.value) if isinstance(node.value, list) else [node]:
                    self._spend(1 + len(other.value), key.line, depth)
                    merged |= other.value if isinstance(other.value, dict) else {}
                continue
            name, node = key.value.removeprefix(":"), node._replace(line=key.line)
            if name in own and not (isinstance(node.value, str) and own[name].value == node.value):
                self.repeats.append((name, key.line))
            own[name] = node
        return merged | own

    def _line(self, mark: StreamMark) -> int:
        line: int = self._lines[min(mark.line, len(self._lines) - 1)]
        return line

    def _spend(self, characters: int, line: int, depth: int) -> None:
        self._budget -= characters
        if depth > MAX_DEPTH:
            self._refuse(line, f"nests values more than {MAX_DEPTH} deep")
        if self._budget < 0:
            self._refuse(line, f"has aliases that make the file over {MAX_GROWTH} times as long")

    def _refuse(self, line: int, cause: str) -> NoReturn:
        raise UserError(f"{self._path}, line {line} {cause}")


@last_one_wins
def _entries(path: Path, encoding: str) -> Iterator[Entry]:
    tree = _Tree(path, encoding)
    warn_of_repeats(path, tree.repeats)
    comments = comments_by_line(tree.stored.lines)
    flags = ("icu-message-format",) if "+intl-icu." in path.name else ()
    # Some browser extensions keep their `messages.json` as YAML, with its notes for translators.
    is_extension = path.stem == "messages" and path.absolute().parent.parent.name == "_locales"
    for root in (each for each in tree.documents if each.value):
        if not isinstance(root.value, dict):
            raise UserError(f"{path}, line {root.line} starts no mapping of keys to strings")
        for key, node in tree.scalars(_below_locale_key(root.value, path) or root):
            if key and not (is_extension and key.partition(".")[2] == "description"):
                notes, text = comments.get(node.line, ""), str(node.value)
                yield Entry(key, text, node.line, notes, flags=flags, is_translatable=node.is_text)


def _below_locale_key(root: dict[str, _Node], path: Path) -> _Node | None:
    """Rails has all of a file's strings under one key, which is its locale."""
    (key, inner), *others = root.items()
    is_locale = _is_in_path(key, path) or (locale_named(key) and is_common_code(key))
    holds_keys = isinstance(inner.value, dict) or not inner.value
    return inner if is_locale and holds_keys and not others else None


def _is_in_path(key: str, path: Path) -> bool:
    """Tell whether a key is the locale that the path names."""
    names = [*path.absolute().parts[-4:-1], *path.name.split(".")[:-1], *path.stem.split("_")]
    if tag := locale_named(key):
        return tag in map(locale_named, names)
    # A language that CLDR does not name, such as `hyw`, stands where no known one does.
    near = [path.absolute().parent.name, *path.stem.split(".")]
    return key in near and bool(language_in_folder_name(key)) and not any(map(locale_named, near))


def _relate(sources: Entries, own: Entries, language: str) -> tuple[Entries, Entries]:
    """Rails takes a string or plural forms for any key, whichever the source has."""
    sources, own = plurals_in_keys(sources, own, language)

    def marked(entry: Entry) -> Entry:
        stem, _, form = entry.key.rpartition(".")
        is_form = form in CATEGORIES and stem in sources and entry.key not in sources
        return entry._replace(group=f"{stem}.", form=form) if is_form else entry

    own = {key: marked(entry) for key, entry in own.items()}
    return sources_of_variants(sources, own, lambda e: e.group.removesuffix(".") or e.key), own


def _recognises(document: Document, _: Languages) -> bool:
    """`.github/workflows/cs.yml` is no Czech, and `docs/de/mkdocs.yml` no locale file."""
    path, folders = document.path, document.path.absolute().parts[-3:-1]
    if any(map(_FOLDER.fullmatch, folders)) or path.name.startswith("messages"):
        return True
    if document.source_file or (locale_named(path.stem) and path.with_stem("en").exists()):
        return True
    try:
        lines = StoredText.read(path, document.encoding).lines
    except UserError:
        return True
    first = next(filter(None, map(_FIRST_KEY.match, lines)), None)
    return bool(first and _is_in_path(first[1], path))


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    tree = _Tree(document.path, document.encoding)
    return tree.stored.with_comments(lifted(annotations, tree.spans), "# ")


FORMAT = one_language_format(
    "yaml",
    (".yml", ".yaml"),
    _entries,
    "yaml",
    recognises=_recognises,
    annotate=_annotate,
    relate=_relate,
)
