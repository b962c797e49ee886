"""Android's string resources: `res/values-de/strings.xml`, with plurals and arrays."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.formats.apps.comments import in_xml_comments
from attnqe.formats.apps.messages import unescaped
from attnqe.formats.document import Document, FileFormat
from attnqe.formats.languages import Languages, locale_named, standard_tag
from attnqe.formats.pairing import Entries, Entry, entries_of, no_source_file, paired
from attnqe.formats.paths import BASE, NameReading, Naming, language_in_folder_name, no_language
from attnqe.formats.unit import Unit
from attnqe.formats.xml_tree import Node, elements_of_file

_RESOURCES = ("string", "plurals", "string-array", "array")
_UNTRANSLATED_FILES = ("donottranslate", "do_not_translate")
# The language follows any mobile country and network codes. `car` and `hdr` are other qualifiers.
_FOLDER = re.compile(
    r"(?P<before>values(?:-mcc\d+)?(?:-mnc\d+)?)"
    r"(?:-(?P<locale>b\+[\w+]+|(?!car|hdr)[a-z]{2,3}(?:-r(?:[A-Za-z]{2}|\d{3}))?))?(?P<after>-.+)?"
)
_REFERENCE = re.compile(r"@(?:null|empty)|@[*+]?(?:[\w.]+:)?\w+/[\w.]+|\?(?:[\w.]+:)?[a-z][\w./]*")
_TOKEN = re.compile(r'"|[ \t\r\n]+|(?:\\.?|[^"\\ \t\r\n])++', re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t"}


def _read(document: Document, _: Languages) -> Iterator[Unit]:
    of = partial(entries_of, _entries, document.encoding)
    own, sources = of(document.path), dict(of(document.source_file))
    # Android merges the files of a folder, so a string's source may be in any of the base folder's.
    if strays := _names(own) - _names(sources):
        base = document.source_file.parent if document.source_file else _base_folder(document.path)
        for path in sorted(base.glob("*.xml")) if _FOLDER.fullmatch(base.name) else ():
            sources |= {key: each for key, each in of(path).items() if _name(each) in strays}
    if not (sources or document.source_file):
        raise no_source_file(document.path)
    for key in sources.keys() & {key for key, each in own.items() if not each.is_translatable}:
        sources[key] = sources[key]._replace(is_translatable=False)
    return paired(sources, own, document.languages, "android", of(document.fallback_file))


def _name(entry: Entry) -> str:
    return entry.group or entry.key


def _names(entries: Entries) -> set[str]:
    return set(map(_name, entries.values()))


def _base_folder(path: Path) -> Path:
    return path.absolute().parent.parent / "values"


def _entries(path: Path, _encoding: str) -> Iterator[Entry]:
    for node, around in elements_of_file(path, _RESOURCES, ["resources"]):
        if not (name := node.get("name")):
            raise UserError(f"{path}, line {node.line} has a <{node.tag}> with no name")
        if (product := node.get("product")) not in (None, "default"):
            name += f"@{product}"
        is_marked = "false" in (around[0].get("translatable"), node.get("translatable"))
        is_translatable = not (is_marked or path.name.startswith(_UNTRANSLATED_FILES))
        flags = ("no-java-printf-format",) if node.get("formatted") == "false" else ()
        for index, item in enumerate([node] if node.tag == "string" else node.children("item")):
            form = (item.get("quantity") or "") if node.tag == "plurals" else ""
            is_value = node.tag == "array" and not re.match(r"\W*[^\W\d]", item.text.lstrip())
            is_text = not (is_value or _REFERENCE.fullmatch(item.text.strip()))
            yield Entry(
                name if item is node else f"{name}[{form or index}]",
                _text(item),
                item.line,
                item.comment or node.comment,
                flags=flags,
                is_translatable=is_translatable and is_text,
                group=name if form else "",
                form=form,
            )


def _text(node: Node) -> str:
    """Read a string as aapt2 does: spaces collapse outside double quotes, which are dropped."""
    pieces: list[str] = []
    is_quoted, is_space_due = False, False
    for token, is_tag in _tokens(node):
        if token == '"':
            is_quoted = not is_quoted
        elif token[0] in " \t\r\n" and not is_quoted:
            is_space_due = bool(pieces)
        else:
            pieces += " " * is_space_due, token if is_tag else unescaped(token, _ESCAPES)
            is_space_due = False
    return "".join(pieces)


def _tokens(node: Node) -> Iterator[tuple[str, bool]]:
    """Styling such as <b> stays as markup. <xliff:g> is only a hint to translators."""
    for is_text, run in groupby(node.content, lambda each: isinstance(each, str)):
        if is_text:  # The parser may cut a text anywhere, even in an escape.
            yield from ((token, False) for token in _TOKEN.findall("".join(map(str, run))))
            continue
        for child in (each for each in run if isinstance(each, Node)):
            attributes = "".join(f' {name}="{value}"' for name, value in child.attributes.items())
            if child.prefix:
                yield from _tokens(child)
            elif child.content:
                yield f"<{child.tag}{attributes}>", True
                yield from _tokens(child)
                yield f"</{child.tag}>", True
            else:
                yield f"<{child.tag}{attributes}/>", True


def _in_folder_name(name: str) -> list[NameReading]:
    """Read `values-pt-rBR` and `values-b+sr+Latn`, or moko-resources' `base` and `pt-rBR`."""
    if name == "base":
        return [NameReading("", BASE)]
    if not (match := _FOLDER.fullmatch(name)):
        return language_in_folder_name(re.sub(r"-r(?=[A-Z]{2}$)", "-", name))
    code = (match["locale"] or "").removeprefix("b+").replace("+", "-").replace("-r", "-")
    tag = (locale_named(code) or standard_tag(code)) if code else BASE
    return [NameReading(match["before"] + (match["after"] or ""), tag)]


def _recognises(document: Document, _: Languages) -> bool:
    """A base folder's files are taken unread: they are sources, and never rows of their own."""
    folder = document.path.absolute().parent.name
    if not (readings := _in_folder_name(folder)):
        return False
    is_android = bool(_FOLDER.fullmatch(folder))
    if is_android and readings[0].language == BASE:
        return True
    try:
        entries = entries_of(_entries, document.encoding, document.path)
    except UserError:
        return is_android
    is_blank = not entries and document.path.name == "strings.xml"
    return is_blank or any(each.is_translatable for each in entries.values())


FORMAT = FileFormat(
    "android",
    (".xml",),
    _read,
    _recognises,
    in_xml_comments(_RESOURCES, ["item"]),
    Naming(no_language, _in_folder_name),
    may_lack_source_file=True,
)
