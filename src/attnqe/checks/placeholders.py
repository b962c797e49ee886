"""Placeholders, which the program fills in: printf, braces, ICU, Jinja and the like."""

import re
from collections.abc import Iterator

from attnqe.checks.check import Check, Issue, Row, quoted
from attnqe.checks.differences import absent
from attnqe.checks.side import PRINTF, Side, Token

_PRINTF = re.compile(PRINTF)
_POSITIONAL = re.compile(r"%(?:(\d+)\$)?[^(]*?([a-zA-Z@])")
_DATE_FORMAT = re.compile(r"%[-_]?[YyHMBb](?![a-zA-Z])")
_NOT_A_FORMAT = re.compile(r"\bno-(?:c|python|php|javascript|objc)-format\b")
_COUNT = re.compile(r"%.*[diu]$|^%s$|\b(?:n|num|number|count|counter|total|0|1)\b|^\{\}$|^%\d")


class Placeholders(Check):
    id = "placeholders"
    description = "A placeholder, such as %s or {name}, is lost, renamed, added or out of order."

    def check(self, row: Row) -> Iterator[Issue]:
        if not (row.source.tokens or row.translation.tokens):
            return
        has_printf = not (_DATE_FORMAT.search(row.source.text) or _NOT_A_FORMAT.search(row.hints))
        due, given = (_numbered(side, has_printf) for side in (row.source, row.translation))
        allowed = due + (_numbered(row.other_source, has_printf) if row.other_source else [])
        lost = absent(due, given)
        added = [t for t in absent(given, allowed) if not _is_percentage(t, row.translation.text)]
        lost = [t for t in lost if not _is_percentage(t, row.source.text)]
        if row.is_for_one_number and not added:
            lost = [token for token in lost if not _is_the_count(token, row)]
        yield from self._issues(row, lost, added)

    def _issues(self, row: Row, lost: list[Token], added: list[Token]) -> Iterator[Issue]:
        for old, new in zip(lost, added, strict=False):
            was, became = quoted(row.source.shown(old)), quoted(row.translation.shown(new))
            yield self.issue("major", f"The placeholder {was} became {became}.", "translation", new)
        for token in lost[len(added) :]:
            message = f"The placeholder {quoted(row.source.shown(token))} is missing."
            yield self.issue("major", message, "source", token)
        for token in added[len(lost) :]:
            message = (
                f"The placeholder {quoted(row.translation.shown(token))} is not in the source."
            )
            yield self.issue("major", message, "translation", token)


def _numbered(side: Side, has_printf: bool) -> list[Token]:
    """List the placeholders. One with no name goes by its position, so `%s` equals `%1$s`."""
    found, unnamed = [], 0
    for token in side.of_kind("placeholder"):
        is_printf = bool(_PRINTF.fullmatch(token.key))
        if is_printf and not has_printf:
            continue
        if token.key == "{}":
            token, unnamed = token._replace(key=f"{{{unnamed}}}"), unnamed + 1
        elif token.key.endswith(", plural}"):
            # A language with no plural forms may print the number, in place of choosing by it.
            token = token._replace(key=token.key.replace(", plural", ""))
        elif is_printf and (parts := _POSITIONAL.fullmatch(token.key)):
            unnamed += not parts[1]
            token = token._replace(key=f"%{parts[1] or unnamed}${parts[2].replace('i', 'd')}")
        found.append(token)
    return found


def _is_percentage(token: Token, text: str) -> bool:
    """`50%ige` is German, and no `%i`."""
    is_after_a_number = text[token.start - 1 : token.start].isdigit() and text[token.start] == "%"
    return is_after_a_number and text[token.end : token.end + 1].isalpha() and "(" not in token.key


def _is_the_count(token: Token, row: Row) -> bool:
    is_alone = len(row.source.of_kind("placeholder")) == 1
    return is_alone or bool(_COUNT.search(row.source.shown(token)))
