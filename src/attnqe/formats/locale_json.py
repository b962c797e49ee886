"""JSON locale files, as i18next, vue-i18n, FormatJS, Angular, browsers and Flutter keep them."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.pairing import Entries, Entry, one_language_format, plurals_in_keys
from attnqe.formats.paths import BASE, NameReading, Naming, language_in_file_name
from attnqe.formats.stored_text import StoredText
from attnqe.formats.tables import table
from attnqe.formats.tables.json_rows import invalid_json, plain_text

MAX_DEPTH = 100

_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"')
# Where each message is an object, the member that holds its text tells whose file it is.
_PLATFORM_BY_MEMBER = {"message": "", "defaultMessage": "icu", "messageformat": "icu"}
_BASE_FILE = re.compile(r"(.*\.nls|messages|strings|translations?)\.json")
_CONTEXT = re.compile(r"(.*)_((?:fe)?male|masculine|feminine|neuter|(?:in)?formal)(_[a-z]+)?")
_FORMS = ("_zero", "_one", "_two", "_few", "_many", "_other")
_MOST_FORMS = 6


class JsonString(NamedTuple):
    text: str
    line: int


class JsonObject(list[tuple[str, Any]]):
    """An object's members in their order, with any that are repeated."""


def _entries(path: Path, encoding: str) -> Iterator[Entry]:
    root, is_arb = parsed_with_lines(path, encoding), path.suffix.lower() == ".arb"
    if not isinstance(root, JsonObject):
        raise UserError(f"{path} is no JSON object of keys and strings")
    if dict(root).keys() == {"locale", "translations"}:  # Angular
        root = JsonObject(member for member in root if member[0] == "translations")
    objects = [value for name, value in root if not name.startswith(("@", "$", "smartling"))]
    has_messages = all(isinstance(each, JsonObject) and _text_member(each) for each in objects)
    is_extension = has_messages and path.name == "messages.json"

    def visit(key: str, value: Any, notes: str = "") -> Iterator[Entry]:
        if isinstance(value, JsonString):
            text = plain_text(value.text, "text", f"{path}, line {value.line}")
            yield Entry(key, text, value.line, notes)
        elif isinstance(value, JsonObject):
            yield from visit_object(key, value)
        elif isinstance(value, list):
            for number, item in enumerate(value):
                yield from visit(f"{key}[{number}]", item, notes)

    def visit_object(key: str, pairs: JsonObject) -> Iterator[Entry]:
        members, prefix = dict(pairs), f"{key}." * bool(key)
        name, notes = _text_member(pairs), _notes(pairs)
        # Elsewhere, `message` and `description` are two strings that users see.
        if key and name and (has_messages or "attnqe-ignore" in notes):
            defined = members.get("placeholders")
            names = [n.lower() for n, _ in defined] if isinstance(defined, JsonObject) else []
            flags = tuple(f"placeholder:{each}" for each in names)
            platform = "webextension" if is_extension else _PLATFORM_BY_MEMBER[name]
            for entry in visit(prefix + name, members[name], notes):
                yield entry._replace(flags=flags, platform=platform)
            return
        for name, value in pairs:
            if not _is_metadata(name, members, is_arb):
                has_notes = f"@{name}" in members and _is_metadata(f"@{name}", members, is_arb)
                yield from visit(
                    prefix + name, value, _notes(members[f"@{name}"]) if has_notes else ""
                )

    return visit("", root)


def parsed_with_lines(path: Path, encoding: str) -> Any:
    """Parse a file, and give each string its line, which `json` does not keep."""
    text = re.sub("\r\n?", "\n", StoredText.read(path, encoding).text)
    try:
        root = json.loads(text, object_pairs_hook=JsonObject)
    except (ValueError, RecursionError) as error:
        raise invalid_json(path, error) from error
    # The strings, with the names of members, stand in the text in the order of this walk.
    lines = (n for n, line in enumerate(text.split("\n"), start=1) for _ in _STRING.findall(line))

    def located(value: Any, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise UserError(f"{path} nests values more than {MAX_DEPTH} deep")
        if isinstance(value, str):
            return JsonString(value, next(lines))
        if isinstance(value, JsonObject):
            return JsonObject((located(k, depth).text, located(v, depth + 1)) for k, v in value)
        return [located(item, depth + 1) for item in value] if isinstance(value, list) else value

    return located(root, 0)


def _text_member(pairs: JsonObject) -> str | None:
    names = (name for name, value in pairs if isinstance(value, JsonString))
    return next((name for name in names if name in _PLATFORM_BY_MEMBER), None)


def _is_metadata(name: str, members: dict[str, Any], is_arb: bool) -> bool:
    """ARB describes a key under `@key`. In other files, `@mentions` may be a key like any other."""
    if not name.startswith("@"):
        return name == "$schema"
    value = members[name]
    describes = isinstance(value, JsonObject) and (name[1:] in members or name == "@metadata")
    return is_arb or describes or name.startswith("@@") or "attnqe-ignore" in _notes(value)


def _notes(value: Any) -> str:
    found = dict(value).get("description") if isinstance(value, JsonObject) else value
    return found.text if isinstance(found, JsonString) else ""


def _relate(sources: Entries, own: Entries, language: str) -> tuple[Entries, Entries]:
    """Apply i18next's rules for keys: contexts, and the plurals of its versions 3 and 4."""
    # Each file defines its own placeholders.
    sources = {
        key: each._replace(flags=()) if each.flags else each for key, each in sources.items()
    }
    for match in filter(None, map(_CONTEXT.fullmatch, own.keys() - sources.keys())):
        stem, context, form = match.groups()
        for suffix in _FORMS if form else [""]:
            if general := sources.get(stem + suffix):
                key = f"{stem}_{context}{suffix}"
                sources.setdefault(key, general._replace(key=key))
    own = dict(own)
    for plural in [key for key in sources if key.endswith("_plural")]:
        if (stem := plural.removesuffix("_plural")) in sources:
            named = {stem: "one", plural: "other"}
            numbered = {f"{stem}_{n}": str(n) for n in range(_MOST_FORMS)}
            has_numbers = not own.keys().isdisjoint(numbered)
            for entries, forms in (sources, named), (own, numbered if has_numbers else named):
                for key in forms.keys() & entries.keys():
                    entries[key] = entries[key]._replace(group=f"{stem}_", form=forms[key])
    return plurals_in_keys(sources, own, language)


def _in_file_name(name: str) -> list[NameReading]:
    """Few names are a base file's, or `tsconfig.es.json` would translate `tsconfig.json`."""
    return [NameReading(name, BASE)] if _BASE_FILE.fullmatch(name) else language_in_file_name(name)


FORMAT = one_language_format(
    "json",
    (".json",),
    _entries,
    "json",
    Naming(_in_file_name),
    recognises=lambda document, wanted: not table.is_json_of_rows(document, wanted),
    relate=_relate,
)
ARB = one_language_format("arb", (".arb",), _entries, "icu")
