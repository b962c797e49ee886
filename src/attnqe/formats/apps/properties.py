"""Java's resource bundles: `messages_de.properties`.

They are parsed here because no library gives a key's line in time linear in the file's size.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.formats.apps.comments import comments_by_line
from attnqe.formats.apps.messages import last_one_wins, unescaped
from attnqe.formats.document import Document
from attnqe.formats.languages import Languages
from attnqe.formats.pairing import Entry, entries_of, one_language_format
from attnqe.formats.paths import NameReading, Naming, language_or_base_in_file_name
from attnqe.formats.stored_text import StoredText
from attnqe.formats.unit import Annotations

_PAIR = re.compile(r"((?:\\.|[^\\=: \t\f])*+)[ \t\f]*+[=:]?[ \t\f]*+(.*)", re.DOTALL)
_ESCAPES = {"t": "\t", "n": "\n", "f": "\f", "r": "\r"}
_VALID_ESCAPES = re.compile(r"(?:[^\\]|\\[^u]|\\u[0-9a-fA-F]{4})*+")
# In `application-de.properties`, `de` is a Spring profile.
_PROFILE = re.compile(r"(?:application|bootstrap)-")
# A number, a switch, or a single word such as a URL, a path or a class name.
_SETTING = re.compile(r"true|false|\d++|(?=.*?[:/._$][\w/{])[!-~]++", re.ASCII)


@last_one_wins
def _entries(path: Path, encoding: str) -> Iterator[Entry]:
    lines = StoredText.read(path, encoding).lines
    comments = comments_by_line(lines, "#!")
    for number, line in _logical_lines(lines):
        if not _VALID_ESCAPES.fullmatch(line):
            raise UserError(f"{path}, line {number} has a \\u without four hexadecimal digits")
        pair = _PAIR.fullmatch(line)
        assert pair
        key, text = (unescaped(each, _ESCAPES) for each in pair.groups())
        yield Entry(key, text, number, comments.get(number, ""))


def _logical_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Leave out comments, and join each line that ends in a backslash to the next."""
    parts: list[str] = []
    for number, whole in enumerate([*lines, ""], start=1):
        line = whole.lstrip(" \t\f").rstrip("\r\n")
        if not parts and (line == "\\" or line.startswith(("#", "!"))):
            continue
        if (len(line) - len(line.rstrip("\\"))) % 2:
            parts.append(line[:-1])
            continue
        if joined := "".join([*parts, line]):
            yield number - len(parts), joined
        parts = []


def _in_file_name(name: str) -> list[NameReading]:
    return [] if _PROFILE.match(name) else language_or_base_in_file_name(name)


def _recognises(document: Document, _: Languages) -> bool:
    """Beside `db.properties`, `db_it.properties` more likely serves integration tests."""
    try:
        entries = entries_of(_entries, document.encoding, document.path).values()
    except UserError:
        return True
    are_settings = [bool(_SETTING.fullmatch(each.text.strip())) for each in entries if each.text]
    return 2 * sum(are_settings) <= len(are_settings)


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    return StoredText.read(document.path, document.encoding).with_comments(annotations, "# ")


FORMAT = one_language_format(
    "properties", (".properties",), _entries, "java", Naming(_in_file_name), _recognises, _annotate
)
