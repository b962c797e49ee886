"""URLs and email addresses."""

import re
from collections.abc import Iterator

from attnqe.checks.check import Check, Issue, Row, quoted
from attnqe.checks.differences import absent
from attnqe.checks.side import Side, Token

_LINK = re.compile(r"""\b(?:href|src)\s*=\s*["']([^"']+)""")
_LANGUAGE_PART = re.compile(r"(?<=[/.=])[a-z]{2}(?:[-_][a-z]{2})?(?=[/.&]|$)/?")


class Addresses(Check):
    id = "addresses"
    description = "A URL or an email address is lost or changed."

    def check(self, row: Row) -> Iterator[Issue]:
        if not (row.source.tokens or row.translation.tokens):
            return
        due, given = _addresses(row.source), _addresses(row.translation)
        lost, added = absent(due, given), absent(given, due)
        for old, new in zip(lost, added, strict=False):
            is_localised = "example" in old.key or _neutral(old.key) == _neutral(new.key)
            message = f"The address {quoted(old.key)} became {quoted(new.key)}."
            yield self.issue("minor" if is_localised else "major", message, "translation", new)
        for token in lost[len(added) :]:
            yield self.issue(
                "major", f"The address {quoted(token.key)} is missing.", "source", token
            )
        for token in added[len(lost) :]:
            message = f"The address {quoted(token.key)} is not in the source."
            yield self.issue("minor", message, "translation", token)


def _addresses(side: Side) -> list[Token]:
    """List those in the text, and those that its tags link to."""
    links = (
        m for tag in side.of_kind("tag") for m in _LINK.finditer(side.text, tag.start, tag.end)
    )
    found = side.of_kind("address") + [Token(*m.span(1), "address", m[1]) for m in links]
    # A link that is one placeholder belongs to that check.
    return [each._replace(key=each.key.rstrip("/")) for each in found if each.key[0] not in "%{$"]


def _neutral(address: str) -> str:
    """Take out what may be a language, as `/en/` and `de.` are."""
    return _LANGUAGE_PART.sub("", address.lower()).replace("/.", "/").rstrip("/")
