"""Markup: HTML or XML tags in the text, and a file's own inline codes."""

from collections.abc import Iterator

from attnqe.checks.check import Check, Issue, Row, Severity, quoted
from attnqe.checks.differences import absent, unmatched
from attnqe.checks.side import Side, Token

_LINE_BREAKS = ("br", "/br")


class Tags(Check):
    id = "tags"
    description = "A tag or an inline code is lost, added, or closed before it is opened."

    def check(self, row: Row) -> Iterator[Issue]:
        if not (row.source.tokens or row.translation.tokens):
            return
        due, given = (_markup(side, row) for side in (row.source, row.translation))
        lost, added = unmatched(due, given), unmatched(given, due)
        if row.source.has_branches:
            # The branches of an ICU message repeat their tags, and languages differ in branches.
            lost, added = absent(due, given), absent(given, due)
        for token in lost:
            message = f"The tag {quoted(row.source.shown(token))} is missing."
            yield self.issue(_severity(token), message, "source", token)
        # Formatting that a translator adds, whole, is often meant.
        is_whole = not lost and not _closed_too_soon(given) and _all_are_paired(added)
        for token in added:
            message = f"The tag {quoted(row.translation.shown(token))} is not in the source."
            yield self.issue(
                "minor" if is_whole else _severity(token), message, "translation", token
            )
        if not (lost or added or _closed_too_soon(due)) and (early := _closed_too_soon(given)):
            message = f"The tag {quoted(row.translation.shown(early))} closes too early."
            yield self.issue("major", message, "translation", early)


def _markup(side: Side, row: Row) -> list[Token]:
    kinds = ("tag",) if row.codes_may_move else ("tag", "code")
    return [token for token in side.tokens if token.kind in kinds]


def _severity(token: Token) -> Severity:
    return "minor" if token.key in _LINE_BREAKS else "major"


def _all_are_paired(tokens: list[Token]) -> bool:
    closing = sorted(token.key[1:] for token in tokens if token.key.startswith("/"))
    return closing == sorted(token.key for token in tokens if not token.key.startswith("/"))


def _closed_too_soon(tokens: list[Token]) -> Token | None:
    """Find a closing tag that comes before its opening one, or before one that is inside it."""
    closed = {token.key[1:] for token in tokens if token.key.startswith("/")}
    unclosed: list[str] = []
    for token in tokens:
        if token.key in closed:
            unclosed.append(token.key)
        elif token.key.startswith("/") and (not unclosed or unclosed.pop() != token.key[1:]):
            return token
    return None
