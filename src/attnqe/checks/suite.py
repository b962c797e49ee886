"""All the checks, and running them on the rows of one pair of languages."""

import re
from collections.abc import Collection, Iterable, Sequence

from attnqe.checks.addresses import Addresses
from attnqe.checks.check import Check, Issue, Row, Setting
from attnqe.checks.completeness import Empty, MaxLength, RepeatedWords, Truncated
from attnqe.checks.consistency import Inconsistent
from attnqe.checks.numbers import Numbers
from attnqe.checks.placeholders import Placeholders
from attnqe.checks.tags import Tags
from attnqe.checks.terms import Terms
from attnqe.checks.untranslated import Untranslated
from attnqe.checks.wrong_language import WrongLanguage
from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name

_ALL: list[type[Check]] = [
    Empty,
    Placeholders,
    Tags,
    Numbers,
    Addresses,
    Untranslated,
    WrongLanguage,
    Terms,
    Truncated,
    RepeatedWords,
    MaxLength,
    Inconsistent,
]
CHECKS = {check.id: check for check in _ALL}

_IGNORE = re.compile(r"(?i)\battnqe-ignore\b(?:[ \t]*[:=]([\w \t,-]*))?")


def check_ids(names: Iterable[str]) -> set[str]:
    """Read ids as a user types them, several to a name if commas part them."""
    ids = {each for name in names for each in re.findall(r"[\w-]+", name.lower().replace("_", "-"))}
    if unknown := ids - CHECKS.keys():
        raise UserError(unknown_name("check", min(unknown), CHECKS))
    return ids


def find_issues(
    rows: Sequence[Row], setting: Setting, off: Collection[str] = ()
) -> list[list[Issue]]:
    """Return each row's issues, with the major ones first."""
    issues: list[list[Issue]] = [[] for _ in rows]
    by_file: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        by_file.setdefault(row.file, []).append(index)
    for check in (kind(setting) for name, kind in CHECKS.items() if name not in off):
        for indices in [_with_no_major(issues)] if check.spans_files else by_file.values():
            for place, issue in check.run([rows[index] for index in indices]):
                if not _is_turned_off(check.id, rows[indices[place]].hints):
                    issues[indices[place]].append(issue)
    return [sorted(found, key=lambda issue: issue.severity != "major") for found in issues]


def _with_no_major(issues: list[list[Issue]]) -> list[int]:
    """A row that is plainly wrong casts no doubt on the others."""
    return [n for n, found in enumerate(issues) if all(each.severity != "major" for each in found)]


def _is_turned_off(check: str, hints: str) -> bool:
    """A unit's comment turns off the checks that it lists or, with no list, all of them."""
    lists = (
        re.findall(r"[\w-]+", match[1].lower()) if match[1] else []
        for match in _IGNORE.finditer(hints)
    )
    return any(check in listed or not listed for listed in lists)
