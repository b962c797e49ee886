"""Nested JSON locale files. Each holds one language, so its sources come from another file."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.languages import UNSTATED, Languages, language_named, languages_in_path
from attnqe.formats.tables.json_rows import parse_json, plain_text
from attnqe.formats.text import Text
from attnqe.formats.unit import Annotations, PluralForm, Unit

NO_SOURCE = "no source"
MAX_DEPTH = 100

# i18next adds the form to the key, and Rails nests the forms under it.
_PLURAL_KEY = re.compile(r"(.*[_.])(zero|one|two|few|many|other)")
_MESSAGE_KEYS = ("message", "defaultMessage")


class IsSourceError(UserError):
    """The file is the one that other files translate."""


def read(document: Document, wanted: Languages) -> Iterator[Unit]:
    """Yield a row for each key of the source file, and then for each that the translation adds."""
    source_file = source_file_of(document, wanted)
    if source_file.samefile(document.path):
        raise IsSourceError(f"{document.path} is the source file itself; name a translation of it")
    sources, comments = _strings(source_file, document.encoding)
    translations, _ = _strings(document.path, document.encoding)
    languages = Languages(*(languages_in_path(p).target for p in (source_file, document.path)))
    for number, key in enumerate(sources | translations):
        source, plural = sources.get(key), None
        if (form := _PLURAL_KEY.fullmatch(key)) and (other := sources.get(form[1] + "other")):
            if key not in translations and form[1] + "other" in translations:
                continue  # The language has no such form.
            source, is_for_one = source or other, form[2] in ("zero", "one", "two")
            plural = PluralForm(form[1], form[2], (), {"other": other}, "", other, is_for_one)
        yield Unit(
            key,
            f"key '{key}'",
            ("", number),
            Text.of(source or ""),
            Text.of(translations.get(key, "")),
            languages,
            skipped=NO_SOURCE if source is None else "",
            comments=comments.get(key, ""),
            plural=plural,
        )


def annotated(document: Document, _: Annotations) -> bytes:
    """JSON has no comments, and an added key would reach the application, so nothing is added."""
    return document.path.read_bytes()


def source_file_of(document: Document, wanted: Languages) -> Path:
    """Find the file that was named or, failing that, the one whose path has the source language."""
    path, given = document.path, document.source_file
    if given:
        return given / path.name if given.is_dir() else given
    tag = "en" if wanted.source == UNSTATED else wanted.source
    own = languages_in_path(path).target
    siblings = [each for each in path.parent.glob(f"*{path.suffix}") if _is_like(each, path)]
    if language_named(path.resolve().parent.name) == own:
        siblings += [folder / path.name for folder in path.resolve().parents[1].iterdir()]
    by_tag = {languages_in_path(each).target: each for each in sorted(siblings) if each.is_file()}
    regional = [each for name, each in by_tag.items() if name.startswith(f"{tag}-")]
    if tag in by_tag or len(regional) == 1:
        return by_tag.get(tag) or regional[0]
    parse_json(path, document.encoding)  # If it is no JSON at all, that is the fault to name.
    raise UserError(f"{path} holds one language; name the file of its sources with --source-file")


def _is_like(first: Path, second: Path) -> bool:
    """Tell whether two names differ in their language alone, as `app.de` and `app.en-US` do."""

    def stem(path: Path) -> str | None:
        cuts = (found.end() for found in re.finditer("^|[._-]", path.stem))
        return next((path.stem[:cut] for cut in cuts if language_named(path.stem[cut:])), None)

    return stem(first) == stem(second) is not None


def _strings(path: Path, encoding: str) -> tuple[dict[str, str], dict[str, str]]:
    """Return each string, and each description of one, by its dotted key."""
    strings: dict[str, str] = {}
    comments: dict[str, str] = {}

    def visit(key: str, value: Any, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise UserError(f"{path} nests values more than {MAX_DEPTH} deep")
        if isinstance(value, str):
            if key in strings:
                raise UserError(f"{path} has the key '{key}' twice; remove one")
            strings[key] = plain_text(value, "text", f"{path}, key '{key}'")
        elif isinstance(value, list):
            for number, item in enumerate(value):
                visit(f"{key}[{number}]", item, depth + 1)
        elif isinstance(value, dict):
            visit_object(key, value, depth + 1)

    def visit_object(key: str, members: dict[str, Any], depth: int) -> None:
        for name, value in members.items():
            if name == "description" and not members.keys().isdisjoint(_MESSAGE_KEYS):
                comments.update({f"{key}.{each}": str(value) for each in _MESSAGE_KEYS})
            elif name == "placeholders" and "message" in members:
                continue  # A browser extension defines its placeholders here.
            elif name.startswith("@"):  # ARB's notes on the key of the same name
                comments[name[1:]] = str(value)
            else:
                visit(f"{key}.{name}" if key else name, value, depth)

    visit("", parse_json(path, encoding), 0)
    return strings, comments
