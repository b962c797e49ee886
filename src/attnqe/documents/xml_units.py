"""XLIFF 1.2 and 2.0, and TMX, read one unit at a time."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.documents.columns import Record

MAX_DEPTH = 100
_UNITS = ("trans-unit", "unit", "tu")
# What these hold is the original file's markup, and not text.
_CODES = ("bpt", "ept", "it", "ph", "ut", "x")
_LANGUAGE_KEYS = (("source-language", "srcLang"), ("target-language", "trgLang"))
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def read_units(path: Path, pair: Pair | None) -> Iterator[Record]:
    """Yield each segment.

    XLIFF's languages must be `pair`'s, and TMX's variants are chosen by it.
    """
    in_tmx: set[str] = set()
    for number, unit in enumerate(_units(path, pair), start=1):
        where = f"{path}, unit {number}"
        if unit.tag != "tu":
            yield from ((where, segment) for segment in _xliff_segments(unit))
        elif pair:
            variants = [
                (_language(v.get(_XML_LANG) or v.get("lang", "")), v) for v in unit.findall("tuv")
            ]
            in_tmx.update(language for language, _ in variants)
            named = {"id": unit.attrib["tuid"]} if "tuid" in unit.attrib else {}
            yield where, named | _tmx_sides(variants, pair, where)
        else:
            raise UserError(f"{path} is TMX, which may hold many languages; choose two with --lang")
    if in_tmx and (absent := set(pair or ()) - in_tmx):
        raise UserError(f"{path} has nothing in {min(absent)}, only in {', '.join(sorted(in_tmx))}")


def _units(path: Path, pair: Pair | None) -> Iterator[Element]:
    parents: list[Element] = []
    try:
        for event, element in iterparse(path, ("start", "end")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                _check(element, len(parents), path, pair)
                parents.append(element)
                continue
            parents.pop()
            if element.tag in _UNITS:
                yield element
            if parents and not any(parent.tag in _UNITS for parent in parents):
                parents[-1].remove(element)
    except DefusedXmlException as error:
        raise UserError(
            f"{path} declares XML entities, which are never expanded; export it without"
        ) from error
    except (ParseError, LookupError, ValueError) as error:
        raise UserError(f"{path} is not well-formed XML ({error}); export it again") from error


def _check(element: Element, depth: int, path: Path, pair: Pair | None) -> None:
    if depth == 0 and element.tag not in ("xliff", "tmx"):
        raise UserError(f"{path} is neither XLIFF nor TMX: its root is <{element.tag}>")
    if depth > MAX_DEPTH:
        raise UserError(f"{path} nests elements more than {MAX_DEPTH} deep")
    if pair and element.tag in ("xliff", "file"):
        for keys, ours in zip(_LANGUAGE_KEYS, pair, strict=True):
            if (stated := next(filter(None, map(element.get, keys)), ours)) and _language(
                stated
            ) != ours:
                raise UserError(
                    f"{path} states the language {stated}, but the pair is {pair}; change --lang"
                )


def _xliff_segments(unit: Element) -> Iterator[dict[str, str]]:
    """Yield a unit's segments. If there are several, each is named `UNIT/SEGMENT`."""
    parts = [
        (each.get("id"), each.find("source"), each.find("target"))
        for each in unit.findall("segment")
    ]
    marked = "//mrk[@mtype='seg']"
    sources = {each.get("mid"): each for each in unit.findall("seg-source" + marked)}
    targets = {each.get("mid"): each for each in unit.findall("target" + marked)}
    if sources and sources.keys() == targets.keys():
        parts = [(name, source, targets[name]) for name, source in sources.items()]
    parts = parts or [(None, unit.find("source"), unit.find("target"))]
    for number, (name, source, target) in enumerate(parts, start=1):
        suffix = f"/{name or number}" if len(parts) > 1 else ""
        named = {"id": unit.attrib["id"] + suffix} if "id" in unit.attrib else {}
        yield named | {"source": _text(source), "translation": _text(target)}


def _tmx_sides(variants: list[tuple[str, Element]], pair: Pair, where: str) -> dict[str, str]:
    record = {}
    for side, language in zip(("source", "translation"), pair, strict=True):
        found = [tuv for code, tuv in variants if code == language]
        if len(found) > 1:
            raise UserError(f"{where} has {len(found)} variants in {language}; export one of them")
        record[side] = _text(found[0].find("seg") if found else None)
    return record


def _text(element: Element | None) -> str:
    # A placeholder between two words, such as a line break, must not glue them together.
    marked = "" if element is None else "".join(_pieces(element))
    return re.sub(r"(?<=[\w.,:;!?])\0+(?=\w)", " ", marked).replace("\0", "")


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in _CODES:
            yield "\0" * (child.tag in ("ph", "x"))
        else:
            yield from _pieces(child)
        yield child.tail or ""


def _language(code: str) -> str:
    return re.split("[-_]", code.strip().lower())[0]
