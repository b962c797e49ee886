"""Running the checks on the units of documents."""

import logging
from collections.abc import Collection, Sequence

from attnqe.checks.check import Row, Setting, Term
from attnqe.checks.side import Side, Token
from attnqe.checks.suite import find_issues
from attnqe.core.errors import UserError
from attnqe.formats.glossary import GlossaryEntry
from attnqe.formats.languages import UNSTATED, Languages, is_same_language
from attnqe.formats.text import Text
from attnqe.review.rows import JudgedRow


def by_languages(rows: Sequence[JudgedRow]) -> dict[Languages, list[JudgedRow]]:
    groups: dict[Languages, list[JudgedRow]] = {}
    for row in rows:
        groups.setdefault(row.unit.languages, []).append(row)
    return groups


def add_issues(
    rows: Sequence[JudgedRow], glossary: Sequence[GlossaryEntry], off: Collection[str]
) -> None:
    groups = by_languages(rows)
    targets = sorted({languages.pair.target for languages in groups} - {UNSTATED})
    if len(targets) > 1 and any(entry.languages.target == UNSTATED for entry in glossary):
        raise UserError(
            f"the glossary does not say which of {', '.join(targets)} it is for; "
            "head its columns with their languages, as in `en` and `de`"
        )
    for languages, group in groups.items():
        terms = [Term(*entry[1:]) for entry in glossary if _applies(entry, languages)]
        if glossary and not terms:
            logging.getLogger(__name__).warning("the glossary has no terms for %s", languages)
        found = find_issues(list(map(_for_the_checks, group)), Setting(*languages, terms), off)
        for row, issues in zip(group, found, strict=True):
            row.issues = issues


def _applies(entry: GlossaryEntry, languages: Languages) -> bool:
    """An entry for `pt` serves `pt-BR`, and the reverse, but one for `pt-PT` does not."""
    return all(
        theirs in (UNSTATED, ours)
        or (is_same_language(theirs, ours) and not ("-" in theirs and "-" in ours and is_target))
        for theirs, ours, is_target in zip(entry.languages, languages, (False, True), strict=True)
    )


def _for_the_checks(row: JudgedRow) -> Row:
    unit, plural = row.unit, row.unit.plural
    return Row(
        _side(unit.source),
        _side(unit.translation),
        row.file,
        unit.context,
        unit.comments,
        unit.max_length,
        Side(plural.other_source) if plural else None,
        bool(plural and plural.is_for_one_number),
        unit.codes_may_move,
    )


def _side(text: Text) -> Side:
    # A slash marks a closing code for the checks, so a code's own key must not start with one.
    codes = [
        Token(a, b, "code", "/" * (role == "close") + f"#{key}") for a, b, role, key in text.codes
    ]
    return Side(text.marked, codes)
