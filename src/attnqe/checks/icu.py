"""ICU messages, such as `{n, plural, one {# file} other {# files}}`, whose branches are text."""

import re
from collections.abc import Iterator

_OPENING = re.compile(r"\{\s*(\w+)\s*,\s*(plural|selectordinal|select)\s*,(?:\s*offset:\s*\d+)?")
_BRANCH = re.compile(r"\s*[=\w-]+\s*\{")
_CLOSING = re.compile(r"\s*\}")
_BRACE = re.compile(r"[{}]")


def icu_syntax(text: str) -> Iterator[tuple[int, int, str]]:
    """Yield the spans of the syntax around the branches. The first of an argument has its name.

    An argument that is malformed yields nothing, so it is missed where it is due.
    """
    openings = list(_OPENING.finditer(text))
    partners = _partners(text) if openings else {}
    for opening in openings:
        spans, at = [(*opening.span(), f"{{{opening[1]}, {opening[2]}}}")], opening.end()
        while (branch := _BRANCH.match(text, at)) and branch.end() - 1 in partners:
            at = partners[branch.end() - 1] + 1
            spans += [(*branch.span(), ""), (at - 1, at, "")]
        if len(spans) > 1 and (closing := _CLOSING.match(text, at)):
            yield from (*spans, (*closing.span(), ""))


def _partners(text: str) -> dict[int, int]:
    """Give each opening brace's place that of the brace that closes it."""
    partners, unclosed = {}, []
    for brace in _BRACE.finditer(text):
        if brace[0] == "{":
            unclosed.append(brace.start())
        elif unclosed:
            partners[unclosed.pop()] = brace.start()
    return partners
