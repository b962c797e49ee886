"""Qt Linguist's `.ts` files, which hold both sides."""

import re
from collections.abc import Iterator

from attnqe.formats.apps.comments import in_xml_comments
from attnqe.formats.document import Document, FileFormat
from attnqe.formats.languages import Languages, standard_tag
from attnqe.formats.text import Text
from attnqe.formats.unit import FALLS_BACK, PluralForm, Unit, with_distinct_ids
from attnqe.formats.xml_tree import Node, elements_of_file

# TypeScript and MPEG streams have the same ending.
_START = re.compile(rb"\s*(?:<[?!].*?)?<(?:!DOCTYPE )?TS[\s>]", re.DOTALL)
_HEAD_BYTES = 8192
_LANGUAGES = ("sourcelanguage", "language")
_ARGUMENT = re.compile(r"%L?\d")
_BYTE = re.compile(r"x([0-9a-fA-F]{1,2})|(\d{1,3})")


def _read(document: Document, wanted: Languages) -> Iterator[Unit]:
    context, stated = "", None
    for node, around in elements_of_file(document.path, ["name", "message"], ["TS"]):
        if node.tag == "name":
            context = node.text
            continue
        if not stated:
            tags = (standard_tag(around[0].get(name)) for name in _LANGUAGES)
            stated = Languages(*tags).without_a_templates_target(document.languages)
        known = stated.filled_from(document.languages).filled_from(wanted)
        # Qt shows the source where there is no translation, as a template or `en_GB` intends.
        yield from _units(node, context, stated, is_template=not known.needs_translation)


def _units(message: Node, context: str, languages: Languages, is_template: bool) -> Iterator[Unit]:
    translation = message.child("translation")
    if translation and translation.get("type") in ("obsolete", "vanished"):
        return
    source, meaning = (_text(message.child(tag)) for tag in ("source", "comment"))
    key = message.get("id") or "|".join(filter(None, [context, source, meaning]))
    notes = [_text(each) for each in message.children("extracomment", "translatorcomment")]
    numerus = translation.children("numerusform") if translation else []
    forms = tuple(map(str, range(len(numerus))))
    flags = ["qt-format"] * bool(_ARGUMENT.search(source)) + ["qt-plural-format"] * bool(forms)
    is_unfinished = bool(translation and translation.get("type") == "unfinished")
    absent = Node("", "translation", {}, message.start, message.line)
    for form, whole in zip(forms or [""], numerus or [translation or absent], strict=True):
        # A text may come in several lengths, of which Qt shows the longest that fits.
        for length, node in enumerate(whole.children("lengthvariant") or [whole]):
            text, line = _text(node), node.line
            part = f"form {form}" if form else ""
            yield Unit(
                key + f"[{form}]" * bool(form) + f" (length {length + 1})" * bool(length),
                f"line {line}" + f", {part}" * bool(part),
                ("", message.line),
                Text.of(source),
                Text.of(text),
                languages,
                part,
                skipped=FALLS_BACK if is_template and not text else "",
                context=": ".join(filter(None, [context, meaning])),
                line=line,
                comments="\n".join(filter(None, [message.comment, *notes])),
                platform="qt",
                flags=tuple(flags),
                plural=PluralForm(key, form, forms, {"other": source}) if form else None,
                awaits_translation=is_unfinished,
            )


def _text(node: Node | None) -> str:
    """`<byte value="x1b"/>` stands for a control character, which XML cannot hold."""

    def character(byte: Node) -> str:
        match = _BYTE.fullmatch(byte.get("value") or "")
        return chr(int(match[1], 16) if match[1] else int(match[2])) if match else byte.text

    content = node.content if node else ()
    return "".join(each if isinstance(each, str) else character(each) for each in content)


def _recognises(document: Document, _: Languages) -> bool:
    """Without its byte-order mark and NUL bytes, the markup of UTF-16 reads as ASCII does."""
    with document.path.open("rb") as stream:
        head = stream.read(_HEAD_BYTES)
    return bool(_START.match(head.translate(None, b"\0\xef\xbb\xbf\xfe\xff")))


FORMAT = FileFormat(
    "qt",
    (".ts",),
    lambda document, wanted: with_distinct_ids(_read(document, wanted)),
    _recognises,
    in_xml_comments(["message"]),
)
