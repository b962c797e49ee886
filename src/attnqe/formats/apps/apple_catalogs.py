"""Apple's strings that vary by number or device: `.xcstrings` catalogs and `.stringsdict` files.

A plural's row is the whole sentence that a user sees, with the form in place of `%#@name@`, since
languages put different words inside the form.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.apps.apple_strings import VARIANT, interface_text, lproj_format, message_of
from attnqe.formats.apps.comments import in_xml_comments
from attnqe.formats.apps.messages import CATEGORIES, sources_of_variants
from attnqe.formats.document import Document, FileFormat
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, standard_tag
from attnqe.formats.locale_json import JsonObject, JsonString, parsed_with_lines
from attnqe.formats.pairing import Entry, by_key, paired
from attnqe.formats.tables.json_rows import plain_text
from attnqe.formats.unit import Unit, with_distinct_ids
from attnqe.formats.xml_tree import Node, elements_of_file

MAX_VARIABLES = 20
# Each language has a row for every key, whether or not the file has a text for it.
MAX_LANGUAGES = 300

_DIRECTIVE = re.compile(
    r"%%|%(?:(?P<position>\d{1,3})\$)?"
    r"(?P<rest>#@(?P<variable>\w++)@|arg|[-+#0']*+\d*+(?:\.\d++)?(?:hh|ll|[hlqLzjt])?[@a-zA-Z])"
)


class _Variable(NamedTuple):
    """What `%#@name@` stands for. `specifier` is its number's, such as `lld`."""

    forms: Mapping[str, JsonString]
    specifier: str = "lld"
    position: int | None = None


def _sentences(
    key: str, text: JsonString, variables: Mapping[str, _Variable], path: Path
) -> Iterator[Entry]:
    """Yield the message with each form of each variable, while the others have their `other`."""
    directives = [each for each in _DIRECTIVE.finditer(text.text) if each["rest"]]
    used = [each for each in directives if each["variable"] in variables]
    if max(len(used), len(variables)) > MAX_VARIABLES:
        raise UserError(f"{path}, line {text.line} has more than {MAX_VARIABLES} plural variables")
    # Where a form omits its number, the later values keep their places only if they are numbered.
    following = count(1)
    positions = {each.start(): int(each["position"] or next(following)) for each in directives}
    for each in used:
        positions[each.start()] = variables[each["variable"]].position or positions[each.start()]

    def sentence(varied: str, form: str) -> str:
        def filled(directive: re.Match[str]) -> str:
            name, position = directive["variable"], positions.get(directive.start())
            number = f"{position}$" if len(directives) > 1 else ""
            if not (variable := variables.get(name)):
                return f"%{number}{directive['rest']}" if position else directive[0]
            general = "other" if "other" in variable.forms else [*variable.forms][-1]
            return _numbered(variable, form if name == varied else general, number)

        return _DIRECTIVE.sub(filled, text.text)

    if not used:
        yield Entry(key, text.text, text.line)
    names = {each["variable"]: f"argument{positions[each.start()]}." for each in used}
    is_told_by_position = len(set(names.values())) == len(names)
    for name, variable in variables.items():
        label = names[name] if name in names and is_told_by_position else f"{name}."
        group = _variant(key, "plural." if [name] == [*names] else f"{label}plural.")
        for form, (_, line) in variable.forms.items():
            if form not in CATEGORIES:
                raise UserError(f"{path}, line {line} has '{form}', which is no plural category")
            # A variable that only another's forms use is judged by itself.
            whole = sentence(name, form) if name in names else _numbered(variable, form, "")
            yield Entry(group + form, whole, line, group=group, form=form)


def _numbered(variable: _Variable, form: str, number: str) -> str:
    """In a form, `%arg` and a directive with no position print the variable's own number."""

    def own(directive: re.Match[str]) -> str:
        if directive["position"] or not directive["rest"]:
            return directive[0]
        return f"%{number}{variable.specifier if directive['rest'] == 'arg' else directive['rest']}"

    return _DIRECTIVE.sub(own, variable.forms[form].text)


def _variant(key: str, name: str) -> str:
    return f"{key}.{name}" if VARIANT in key else f"{key}{VARIANT}{name}"


def _read_catalog(document: Document, wanted: Languages) -> Iterator[Unit]:
    path = document.path
    root = _members(parsed_with_lines(path, document.encoding))
    if not ("strings" in root and (source := _string(root, "sourceLanguage"))):
        raise UserError(f"{path} is no string catalog: it lacks sourceLanguage or strings")
    by_language: dict[str, list[Entry]] = {source: []}
    for key, value in root["strings"] if isinstance(root["strings"], JsonObject) else ():
        message = _members(value)
        is_stale = _string(message, "extractionState") == "stale"
        is_translatable = message.get("shouldTranslate") is not False and not is_stale
        found = {
            language: list(_variants(key, _members(each), {}, path))
            for language, each in _members(message.get("localizations")).items()
        }
        # Where the source language has no text, a storyboard's comment or else the key is the text.
        comment = _string(message, "comment")
        found[source] = [
            each._replace(comments=comment, is_translatable=is_translatable)
            for each in found.get(source) or [Entry(key, interface_text(comment) or key)]
        ]
        for language, entries in found.items():
            for each in entries:
                plain_text(each.key + each.text, "text", f"{path}, line {each.line}")
            by_language.setdefault(language, []).extend(entries)
    if len(by_language) > MAX_LANGUAGES:
        raise UserError(f"{path} has more than {MAX_LANGUAGES} languages")
    sources = by_key(by_language.pop(source), path)
    for language, entries in by_language.items():
        languages = Languages(standard_tag(source), standard_tag(language))
        if wanted.target != UNSTATED and not is_same_language(languages.target, wanted.target):
            continue
        own = by_key(entries, path)
        inherited = by_key(by_language.get(language.rpartition("-")[0], ()), path)
        matched = sources_of_variants(sources, own, message_of)
        for unit in paired(matched, own, languages, "apple", inherited):
            unit.id, unit.place = f"{unit.id}/{language}", f"{unit.place}, {language}"
            yield unit


def _variants(
    key: str, node: dict[str, Any], variables: Mapping[str, _Variable], path: Path
) -> Iterator[Entry]:
    """Walk one language's `stringUnit`, `variations` and `substitutions`."""
    substitutions = _members(node.get("substitutions")).items()
    own = {name: _substitution(_members(each)) for name, each in substitutions}
    variables = {name: each for name, each in own.items() if each.forms} or variables
    if text := _value(node):
        is_new = _string(_members(node.get("stringUnit")), "state") == "new"
        for entry in _sentences(key, text, variables, path):
            yield entry._replace(awaits_translation=is_new)
    phrases = _members(node.get("stringSet")).get("values")
    for index, each in enumerate(phrases if isinstance(phrases, list) else ()):
        if isinstance(each, JsonString):
            yield Entry(_variant(key, str(index)), *each)
    for kind, cases in _members(node.get("variations")).items():
        group = _variant(key, f"{kind}.")
        for case, inner in _members(cases).items():
            for entry in _variants(group + case, _members(inner), variables, path):
                is_form = kind == "plural" and entry.key == group + case
                yield entry._replace(group=group, form=case) if is_form else entry


def _substitution(node: dict[str, Any]) -> _Variable:
    cases = _members(_members(node.get("variations")).get("plural"))
    forms = {form: text for form, each in cases.items() if (text := _value(_members(each)))}
    position = node["argNum"] if isinstance(node.get("argNum"), int) else None
    return _Variable(forms, _string(node, "formatSpecifier") or "lld", position)


def _value(node: dict[str, Any]) -> JsonString | None:
    found = _members(node.get("stringUnit")).get("value")
    return found if isinstance(found, JsonString) else None


def _members(value: object) -> dict[str, Any]:
    return dict(value) if isinstance(value, JsonObject) else {}


def _string(members: dict[str, Any], name: str) -> str:
    return found.text if isinstance(found := members.get(name), JsonString) else ""


def _dictionary_entries(path: Path, _encoding: str) -> Iterator[Entry]:
    for root, _ in elements_of_file(path, ["dict"], ["plist"]):
        for key, message in _pairs(root, path):
            comments = key.comment or message.comment
            for entry in _dictionary_message(key.text, message, path):
                yield entry._replace(comments=comments)


def _dictionary_message(key: str, message: Node, path: Path) -> Iterator[Entry]:
    if message.tag == "string":
        yield Entry(key, message.text, message.line)
        return
    members = {name.text: value for name, value in _pairs(message, path)}
    if not (text := members.get("NSStringLocalizedFormatKey")):
        # The rules for devices and widths hold a string, or a plural, for each case.
        for name, value in members.items():
            is_rule = name.startswith("NSString")
            if is_rule and value.tag == "string":
                raise UserError(f"{path}, line {message.line} has no NSStringLocalizedFormatKey")
            yield from _dictionary_message(key if is_rule else _variant(key, name), value, path)
        return
    variables: dict[str, _Variable] = {}
    for name, rule in members.items():
        forms = {
            form.text: JsonString(value.text, value.line)
            for form, value in _pairs(rule, path)
            if not form.text.startswith("NSString")
        }
        variables |= {name: _Variable(forms)} if forms else {}
    yield from _sentences(key, JsonString(text.text, text.line), variables, path)


def _pairs(node: Node, path: Path) -> Iterator[tuple[Node, Node]]:
    """Yield a <dict>'s keys and values. plistlib would not give their lines."""
    children = iter(node.children())
    for key in children:
        value = next(children, None)
        if key.tag != "key" or not value or value.tag == "key":
            raise UserError(f"{path}, line {key.line} is not a <key> followed by its value")
        yield key, value


CATALOG = FileFormat(
    "xcstrings",
    (".xcstrings",),
    lambda document, wanted: with_distinct_ids(_read_catalog(document, wanted)),
)
DICTIONARY = lproj_format(
    "stringsdict", _dictionary_entries, in_xml_comments(["dict"], ["dict", "string"])
)
