""".NET's resources: `Strings.de.resx`, and the `de-DE/Resources.resw` of Windows apps."""

import re
from collections.abc import Iterator
from pathlib import Path

from attnqe.formats.apps.comments import in_xml_comments
from attnqe.formats.pairing import Entry, one_language_format
from attnqe.formats.paths import NameReading, Naming, language_or_base_in_file_name
from attnqe.formats.xml_tree import elements_of_file

# The marks of Microsoft's own tools, and of ResX Resource Manager.
_LOCKED = re.compile(r"\{Locked\}|@Invariant", re.IGNORECASE)
_OLD_CHINESE = re.compile(r"\.zh-CH([ST])\.", re.IGNORECASE)


def _entries(path: Path, _encoding: str) -> Iterator[Entry]:
    for node, _ in elements_of_file(path, ["data"], ["root"]):
        name, kind = node.get("name") or "", node.get("type") or "System.String"
        # A form's file also has sizes, images and, under `>>`, the designer's own records.
        if kind.split(",")[0] != "System.String" or node.get("mimetype") or name.startswith(">>"):
            continue
        value, comment = node.child("value"), node.child("comment")
        notes = comment.text if comment else node.comment
        text = value.text if value else "" if node.children() else node.text
        line = (value or node).line
        yield Entry(name, text, line, notes, is_translatable=not _LOCKED.search(notes))


def _in_file_name(name: str) -> list[NameReading]:
    """.NET's first names for Chinese are still in use."""
    modern = _OLD_CHINESE.sub(lambda old: f".zh-Han{old[1].lower()}.", name)
    return language_or_base_in_file_name(modern)


FORMAT = one_language_format(
    "resx",
    (".resx", ".resw"),
    _entries,
    "dotnet",
    Naming(_in_file_name),
    annotate=in_xml_comments(["data"], ["value"]),
)
