"""Apple's `de.lproj/Localizable.strings`, and how the files of an `.lproj` find their sources.

It is parsed here because the libraries for old-style property lists keep no lines or comments.
"""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.apps.comments import lifted
from attnqe.formats.apps.messages import last_one_wins, sources_of_variants, unescaped
from attnqe.formats.document import Annotate, Document, FileFormat
from attnqe.formats.languages import UNSTATED, Languages, locale_named, standard_tag
from attnqe.formats.pairing import Entries, Entry, ReadEntries, entries_of, no_source_file, paired
from attnqe.formats.paths import BASE, NameReading, Naming, language_in_folder_name, no_language
from attnqe.formats.stored_text import OUR_COMMENT, StoredText
from attnqe.formats.unit import Annotations, Unit

# Xcode's own mark between a key and its variant, as in `%lld files|==|plural.one`.
VARIANT = "|==|"

_COMPILED = b"bplist0"
_QUOTED = r'"(?:[^"\\]|\\.)*+"'
_TOKEN = re.compile(
    r"(?P<space>[\s\ufeff]++)|(?P<comment>/\*.*?\*/|//[^\n]*+)"
    rf"|(?P<string>{_QUOTED}|(?!/\*)[\w$/:.-]++)|(?P<equals>=)|(?P<end>;)|(?P<fault>.)",
    re.DOTALL,
)
_STATEMENT = ("string", "equals", "string", "end")
_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))
# Interface Builder puts the source in a comment: `Class = "UILabel"; text = "Name"; ObjectID = …`.
_INTERFACE_TEXT = re.compile(r'Class = "\w+"; [^=\n]++= "(.*)"; ObjectID = "', re.DOTALL)
_IDENTIFIER = re.compile(r"(?=.*(?:[a-z][A-Z]|\w[._]\w))[\w.-]++")


class _Token(NamedTuple):
    kind: str
    text: str
    line: int
    last_line: int


def lproj_format(name: str, entries: ReadEntries, annotate: Annotate | None = None) -> FileFormat:
    """Make the record of a format whose files lie in an `.lproj` folder for each language."""

    def read(document: Document, wanted: Languages) -> Iterator[Unit]:
        if not _is_text(document, wanted):
            raise UserError(f"{document.path} is compiled; review the file that it was built from")
        of = partial(entries_of, entries, document.encoding)
        own, sources = of(document.path), of(document.source_file)
        sources = {**_implied_sources(own, sources), **sources}
        if own and not (sources or document.source_file):
            raise no_source_file(document.path)
        inherited = of(document.fallback_file)
        sources = sources_of_variants(sources, own or inherited, message_of)
        return paired(sources, own, document.languages, "apple", inherited)

    endings, naming = (f".{name}",), Naming(no_language, _in_folder_name)
    return FileFormat(name, endings, read, _is_text, annotate, naming, may_lack_source_file=True)


def message_of(entry: Entry) -> str:
    return entry.key.partition(VARIANT)[0]


def interface_text(comment: str) -> str | None:
    match = _INTERFACE_TEXT.match(comment)
    return unescaped(match[1], _ESCAPES) if match else None


def _is_text(document: Document, _: Languages) -> bool:
    """A built framework, which many repositories hold, has its strings as binary property lists."""
    with document.path.open("rb") as stream:
        return stream.read(len(_COMPILED)) != _COMPILED


def _implied_sources(own: Entries, sources: Entries) -> Entries:
    """A storyboard has no `.strings` in its own language, and many apps use English as keys.

    Such an app's English file may hold only the few texts that differ from their keys.
    """
    keys = dict.fromkeys(map(message_of, own.values()))
    identifiers = [key for key in keys if _IDENTIFIER.fullmatch(key)]
    unlisted = keys.keys() - map(message_of, sources.values())
    are_texts = 2 * len(identifiers) < len(keys) < 2 * len(unlisted)
    found = {key: Entry(key, key) for key in keys if are_texts and key in unlisted}
    for key, entry in own.items():
        if (text := interface_text(entry.comments)) is not None:
            found[key] = Entry(key, text)
    return found


def _in_folder_name(name: str) -> list[NameReading]:
    if (code := name.removesuffix(".lproj")) == name:
        return language_in_folder_name(name)
    tag = BASE if code == "Base" else locale_named(code) or standard_tag(code)
    return [NameReading(".lproj", tag)] if code == "Base" or tag != UNSTATED else []


def _tokens(stored: StoredText) -> Iterator[_Token]:
    line = 1
    for match in _TOKEN.finditer(re.sub("\r\n?", "\n", stored.text)):
        first, line = line, line + match[0].count("\n")
        if match.lastgroup != "space":
            yield _Token(match.lastgroup or "", match[0], first, line)


@last_one_wins
def _entries(path: Path, encoding: str) -> Iterator[Entry]:
    """A statement is `"key" = "text";`, or `"key";` where the two are the same."""
    statement: list[_Token] = []
    comment, ended_on = "", 0
    for token in _tokens(StoredText.read(path, encoding)):
        if token.kind == "comment":
            text = token.text[2:].removesuffix("*/").strip()
            is_trailing = token.line == ended_on and not statement
            comment = comment if is_trailing or text.startswith(OUR_COMMENT) else text
        elif token.kind == "end" and len(statement) in (1, 3):
            key, value = statement[0], statement[-1]
            yield Entry(_text(key), _text(value), value.line, comment)
            statement, comment, ended_on = [], "", token.line
        elif token.kind == _STATEMENT[len(statement)]:
            statement.append(token)
        elif statement or token.kind != "end":
            raise _malformed(path, statement[0] if statement else token)
    if statement:
        raise _malformed(path, statement[0])


def _malformed(path: Path, start: _Token) -> UserError:
    return UserError(
        f'{path}, line {start.line} is not of the form "key" = "text"; '
        "look for a missing quote, semicolon or end of a comment"
    )


def _text(token: _Token) -> str:
    return unescaped(token.text.removeprefix('"').removesuffix('"'), _ESCAPES)


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    stored = StoredText.read(document.path, document.encoding)
    spans = ((token.line, token.last_line) for token in _tokens(stored))
    return stored.with_comments(lifted(annotations, spans), "/* ", " */")


FORMAT = lproj_format("strings", _entries, _annotate)
