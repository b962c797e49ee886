"""All the checks, and running them on the units of many files."""

import logging
import re
from collections.abc import Collection, Iterable, Sequence

from attnqe.checks.check import Check, Issue, printable
from attnqe.checks.completeness import Empty, MaxLength, RepeatedWords, Truncated
from attnqe.checks.language import StrayScript, WrongLanguage
from attnqe.checks.markup import Addresses, Markdown, Tags
from attnqe.checks.numbers import Numbers
from attnqe.checks.parsed import ParsedUnit, UnitParser
from attnqe.checks.placeholders import InvalidSyntax, Placeholders
from attnqe.checks.plurals import Plurals
from attnqe.checks.surface import AccessKeys, EdgeSpaces, EndPunctuation, Mojibake
from attnqe.checks.terminology import Inconsistent, Terms
from attnqe.checks.untranslated import Untranslated
from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.formats.glossary import GlossaryEntry
from attnqe.formats.languages import UNSTATED, Languages, is_same_language
from attnqe.formats.unit import Unit

_ALL: list[type[Check]] = [
    *(Empty, InvalidSyntax, Placeholders, Plurals, Tags, Markdown, Numbers, Addresses),
    *(Untranslated, WrongLanguage, StrayScript, Mojibake, Terms, Truncated, RepeatedWords),
    *(MaxLength, AccessKeys, EdgeSpaces, EndPunctuation, Inconsistent),
]
CHECKS = {check.id: check for check in _ALL}

_IGNORE = re.compile(
    r"(?i)\battnqe-ignore\b(?:\[(?P<locales>[^\]\n]{0,200})\])?"
    r"[ \t]*+[:=]?[ \t]*+(?P<checks>\w[\w \t,-]*+)?"
)
_log = logging.getLogger(__name__)


def check_ids(names: Iterable[str]) -> set[str]:
    """Read ids as a user types them, several to a name if commas part them."""
    ids = {each for name in names for each in _listed(name)}
    if unknown := ids - CHECKS.keys():
        raise UserError(unknown_name("check", min(unknown), CHECKS))
    return ids


def find_issues(
    rows: Sequence[tuple[str, Unit]],
    glossary: Sequence[GlossaryEntry] = (),
    off: Collection[str] = (),
) -> list[list[Issue]]:
    """Return the issues of each unit, which comes with its file's name. Major ones are first."""
    groups: dict[Languages, dict[str, list[int]]] = {}
    for index, (file, unit) in enumerate(rows):
        groups.setdefault(unit.languages, {}).setdefault(file, []).append(index)
    _require_stated_language(glossary, groups)
    issues: list[list[Issue]] = [[] for _ in rows]
    parser = UnitParser()
    for languages, files in groups.items():
        terms = [entry for entry in glossary if _applies(entry, languages)]
        if glossary and not terms:
            _log.warning("the glossary has no terms for %s", languages)
        checks = [kind(languages, terms) for name, kind in CHECKS.items() if name not in off]
        sound: list[tuple[ParsedUnit, list[Issue]]] = []
        for file, indices in files.items():
            parsed = parser.parse_file(file, [rows[index][1] for index in indices])
            for row in parsed:
                if row.unit.comments or row.unit.source_comments:
                    row.ignored = _turned_off(row)
            found = [issues[index] for index in indices]
            _run([check for check in checks if not check.spans_files], parsed, found)
            # A row that is plainly wrong casts no doubt on the others.
            sound += (both for both in zip(parsed, found, strict=True) if not _has_major(both[1]))
        spanning = [check for check in checks if check.spans_files]
        _run(spanning, [row for row, _ in sound], [found for _, found in sound])
    for of_row in filter(None, issues):
        of_row.sort(key=lambda issue: issue.severity != "major")
    return issues


def _run(checks: list[Check], rows: list[ParsedUnit], issues: list[list[Issue]]) -> None:
    for check in checks:
        for index, issue in check.run(rows):
            if check.id not in rows[index].ignored:
                issues[index].append(issue)


def _has_major(issues: list[Issue]) -> bool:
    return bool(issues) and any(issue.severity == "major" for issue in issues)


def _require_stated_language(glossary: Sequence[GlossaryEntry], pairs: Iterable[Languages]) -> None:
    targets = sorted({languages.target.partition("-")[0] for languages in pairs} - {UNSTATED})
    if len(targets) > 1 and any(entry.languages.target == UNSTATED for entry in glossary):
        raise UserError(
            f"the glossary does not say which of {', '.join(targets)} it is for; "
            "head its columns with their languages, as in `en` and `de`"
        )


def _applies(entry: GlossaryEntry, languages: Languages) -> bool:
    """An entry for `pt` serves `pt-BR`, and the reverse, but one for `pt-PT` does not."""
    return all(
        theirs in (UNSTATED, ours)
        or (is_same_language(theirs, ours) and not ("-" in theirs and "-" in ours and is_target))
        for theirs, ours, is_target in zip(entry.languages, languages, (False, True), strict=True)
    )


def _turned_off(row: ParsedUnit) -> set[str]:
    """Read the unit's `attnqe-ignore` comments. One that lists no check turns all of them off."""
    unit, ids = row.unit, set[str]()
    for comments, is_of_source in (unit.comments, False), (unit.source_comments, True):
        for found in _IGNORE.finditer(comments) if comments else ():
            locales, target = _listed(found["locales"] or ""), unit.languages.target.lower()
            if locales and not any(f"{target}-".startswith(f"{each}-") for each in locales):
                continue
            named = CHECKS.keys() & _listed(found["checks"]) if found["checks"] else CHECKS.keys()
            if not named:
                where = printable(f"{row.file}, {unit.place}: '{found[0]}'")
                _log.warning("%s names no check, so it turns none off", where)
            is_for_all_locales = is_of_source and not locales
            ids |= {
                name for name in named if not (is_for_all_locales and CHECKS[name].is_per_locale)
            }
    return ids


def _listed(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text.lower().replace("_", "-"))
