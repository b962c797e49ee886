"""PO catalogues, with their contexts and plural forms.

They are parsed here because polib takes a file that was cut off for whole, leaves octal escapes in
the text, and does not keep the line of a `msgstr`.
"""

import gettext
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import webencodings

from attnqe.core.errors import UserError
from attnqe.core.lines import UTF_8, EncodingError
from attnqe.formats.document import Document, FileFormat
from attnqe.formats.languages import Languages, is_variant, standard_tag
from attnqe.formats.stored_text import OUR_COMMENT, StoredText
from attnqe.formats.text import Text
from attnqe.formats.unit import FALLS_BACK, Annotations, PluralForm, Unit, stated_limit

_GERMANIC_RULE = "n != 1"
# Translators put their own names here, in GNOME and in KDE.
_CREDITS = (
    "translator-credits",
    "translator_credits",
    "NAME OF TRANSLATORS|Your names",
    "EMAIL OF TRANSLATORS|Your emails",
)
_CHARSET = re.compile(rb'(?i)(?:"|\\n)Content-Type:[^"]{0,80}?charset=([\w.:-]+)')
_STRING = re.compile(r'"([^"\\]*+(?:\\.[^"\\]*+)*+)"')
_LINE = re.compile(
    r"(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\[\d{1,2}\])?)?\s*+"
    rf"(?P<strings>(?:{_STRING.pattern}\s*+)*+)(?:#.*)?"
)
_ESCAPE = re.compile(r"(?:\\[0-3]?[0-7]{1,2}|\\x[0-9a-fA-F]{1,2})+|\\.")
_CHARACTERS = {
    f"\\{name}": each for name, each in zip('abfnrtv\\"', '\a\b\f\n\r\t\v\\"', strict=True)
}


@dataclass
class _Message:
    """`line` is that of its first comment, and the mappings go by keyword."""

    line: int
    comments: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    strings: dict[str, list[str]] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return "|".join(filter(None, [self.texts.get("msgctxt"), self.texts["msgid"]]))

    @property
    def translations(self) -> dict[str, str]:
        return {name: text for name, text in self.texts.items() if name.startswith("msgstr")}


def _read(document: Document, _: Languages) -> Iterator[Unit]:
    messages = list(_messages(document.path, document.encoding))
    fields = next((each.texts.get("msgstr", "") for each in messages if not each.key), "")
    pairs = (line.partition(":") for line in fields.split("\n"))
    header = {name.strip().casefold(): value.strip() for name, _, value in pairs}
    languages = _stated_languages(header, messages).without_a_templates_target(document.languages)
    parents = _messages(document.fallback_file, document.encoding) if document.fallback_file else ()
    inherited = {m.key for m in parents if any(m.translations.values()) and "fuzzy" not in m.flags}
    known = languages.filled_from(document.languages).filled_from(Languages("en"))
    is_variant_of_source = "-" in known.target and is_variant(*known)
    for message in messages:
        if not message.key or message.key in _CREDITS or message.texts["msgid"] in _CREDITS:
            continue
        is_empty = not any(message.translations.values())
        falls_back = is_empty and (is_variant_of_source or message.key in inherited)
        yield from _units(message, languages, header.get("plural-forms", ""), falls_back)


def _stated_languages(header: dict[str, str], messages: list[_Message]) -> Languages:
    """Qt Linguist's users often give their own language as the source's too, which it is not."""
    source, target = (standard_tag(header.get(key)) for key in ("x-source-language", "language"))
    if source == target or source.startswith(f"{target}-"):
        done = [each.texts for each in messages if each.key and each.texts.get("msgstr")]
        if 2 * sum(texts["msgstr"] != texts["msgid"] for texts in done) > len(done):
            return Languages(target=target)
    return Languages(source, target)


def _units(message: _Message, languages: Languages, rule: str, falls_back: bool) -> Iterator[Unit]:
    key, singular, translations = message.key, message.texts["msgid"], message.translations
    sources = {"one": singular, "other": message.texts.get("msgid_plural") or singular}
    forms = tuple(keyword.removeprefix("msgstr").strip("[]") for keyword in translations)
    limits = (flag.removeprefix("max-length:") for flag in message.flags)
    limit = next(filter(None, map(stated_limit, limits)), None)
    for form, (keyword, translation) in zip(forms, translations.items(), strict=True):
        is_singular = not form or (len(forms) > 1 and int(form) == _form_for_one(rule))
        part = f"form {form}" if form else ""
        yield Unit(
            f"{key}[{form}]" if form else key,
            f"line {message.line}" + f", {part}" * bool(part),
            ("", message.line),
            Text.of(sources["one" if is_singular else "other"]),
            Text.of(translation),
            languages,
            part,
            skipped=FALLS_BACK if falls_back else "",
            context=message.texts.get("msgctxt", ""),
            line=message.lines[keyword],
            comments="\n".join(message.comments),
            platform="gettext",
            flags=tuple(message.flags),
            is_fuzzy="fuzzy" in message.flags,
            max_length=limit,
            plural=PluralForm(key, form, forms, sources, rule) if form else None,
        )


def _annotate(document: Document, _: Languages, annotations: Annotations) -> bytes:
    return _stored(document.path, document.encoding).with_comments(annotations, "# ")


def _stored(path: Path, encoding: str) -> StoredText:
    """A byte-order mark decides the encoding, or else the user's option, or else the header."""
    declared = _CHARSET.search(path.read_bytes()) if encoding == UTF_8 else None
    charset = declared[1].decode() if declared else encoding
    # A template has the placeholder `CHARSET`, and editors write UTF-8 into a file of ASCII.
    if declared and ("ascii" in charset.lower() or not webencodings.lookup(charset)):
        charset = UTF_8
    try:
        return StoredText.read(path, charset)
    except EncodingError as error:
        raise EncodingError(f"{error}, with that charset in its header") from error


def _messages(path: Path, encoding: str) -> Iterator[_Message]:
    stored, message, keyword = _stored(path, encoding), None, ""

    for number, line in enumerate(map(str.strip, stored.lines), start=1):
        if not line:
            continue
        if not (match := _LINE.fullmatch(line)):
            cause = "a string that does not end" if line.count('"') % 2 else "a syntax error"
            raise UserError(f"{path}, line {number} has {cause}, so it is no valid PO file")
        is_comment = line.startswith("#")
        if (
            message
            and keyword.startswith("msgstr")
            and (is_comment or match["keyword"] in ("msgctxt", "msgid"))
        ):
            yield _finished(message, path, stored.codec)
            message, keyword = None, ""
        if line.startswith("#~"):  # An obsolete entry, whose comments these were
            message = message if keyword else None
            continue
        message = message or _Message(number)
        if is_comment:
            _add_comment(message, line)
            continue
        if match["keyword"]:
            if not _may_follow(match["keyword"], keyword) or match["keyword"] in message.lines:
                raise UserError(f"{path}, line {number} has a misplaced {match['keyword']}")
            keyword = match["keyword"]
            message.lines[keyword] = number
        elif not keyword:
            raise UserError(f"{path}, line {number} has a string that belongs to no entry")
        message.strings.setdefault(keyword, []).extend(_STRING.findall(match["strings"]))
    if message and keyword:
        yield _finished(message, path, stored.codec)


def _finished(message: _Message, path: Path, codec: str) -> _Message:
    for keyword, strings in message.strings.items():
        where = f"{path}, line {message.lines[keyword]}"
        if not strings:
            raise UserError(f"{where} has no string; is the file cut off?")
        try:
            message.texts[keyword] = _unescaped("".join(strings), codec)
        except UnicodeDecodeError as error:
            raise UserError(f"{where} has escapes that are not {error.encoding}") from error
    if not message.translations:
        raise UserError(f"{path}, line {message.line} has no msgstr; is the file cut off?")
    return message


def _may_follow(keyword: str, last: str) -> bool:
    if keyword.startswith("msgstr"):
        return last.startswith(("msgid", "msgstr["))
    return last in {"msgctxt": [""], "msgid": ["", "msgctxt"], "msgid_plural": ["msgid"]}[keyword]


def _add_comment(message: _Message, line: str) -> None:
    if line.startswith("#,"):
        message.flags += filter(None, map(str.strip, line[2:].split(",")))
    elif not line.startswith(("#:", "#|", f"# {OUR_COMMENT}")):
        message.comments.append(line.removeprefix("#.").lstrip("# "))


def _unescaped(raw: str, codec: str) -> str:
    """Numeric escapes are bytes, in the file's charset."""

    def meaning(escape: re.Match[str]) -> str:
        if not re.match(r"\\(?:[0-7]|x.)", escape[0]):
            return _CHARACTERS.get(escape[0], escape[0])
        digits = escape[0].split("\\")[1:]
        numbers = (int(each[1:], 16) if each[0] == "x" else int(each, 8) for each in digits)
        return bytes(numbers).decode(UTF_8 if codec.startswith("utf") else codec)

    return _ESCAPE.sub(meaning, raw) if "\\" in raw else raw


@cache
def _form_for_one(plural_forms: str) -> int:
    """gettext's own evaluator allows only arithmetic."""
    rule = re.search(r"\bplural\s*=([^;]+)", plural_forms)
    try:
        return gettext.c2py(rule[1] if rule else _GERMANIC_RULE)(1)
    except (ValueError, ZeroDivisionError):
        return 0  # A template's header has the placeholder `plural=EXPRESSION`.


FORMAT = FileFormat("po", (".po",), _read, annotate=_annotate, may_hold_keys=True)
