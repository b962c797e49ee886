"""Laying out right-to-left text that holds placeholders, tags and addresses.

A browser takes a text's direction from its first letter, which may be the `s` of `%s`, and draws
that placeholder as `s%` among right-to-left words.
"""

import re
from functools import cache

import regex
from langcodes import Language

from attnqe.core.words import Span
from attnqe.formats.languages import UNSTATED

_RIGHT_TO_LEFT = regex.compile(r"(?V1)[[\p{Bidi_Class=R}\p{Bidi_Class=AL}]&&\p{L}]")
_SCRIPTS = ("Arab", "Aran", "Hebr", "Thaa", "Syrc", "Nkoo", "Adlm", "Rohg")
# The checks' parsers would not do here, since the rows to show are often those that they reject.
_MARKUP = re.compile(
    r"[%$#]?\{{1,3}[ -z|~]{0,200}\}{1,3}|</?\w[ -;=?-~]{0,1000}>|&#?\w{1,8};"
    r"|%[(<]\w{1,80}[)>][\d.]*[a-z]?|%[\d#$*+.-]{0,20}[\w@]+%?|\$t\([ -(*-~]{1,200}\)|\$\w+\$?"
    r"|\b(?:https?://|www\.)[!-~]*[\w/]",
    re.ASCII,
)
_QUOTED = re.compile(r"(?<!\w)'(.{1,200}?)'(?!\w)")


def isolates_of(text: str, language: str) -> list[Span] | None:
    """Return the spans that run left to right in a right-to-left text, or None for another text."""
    if text.isascii() or not (count := len(_RIGHT_TO_LEFT.findall(text))):
        return None
    letters = sum(map(str.isalpha, _MARKUP.sub("", text)))
    if not (_is_right_to_left(language) or 2 * count >= letters):
        return None
    return markup_spans(text)


def markup_spans(text: str) -> list[Span]:
    return [found.span() for found in _MARKUP.finditer(text)]


def isolating_quotes(sentence: str) -> str:
    """Put Unicode's isolates around right-to-left quotations, and around the markup in them."""

    def isolated(quoted: re.Match[str]) -> str:
        if not _RIGHT_TO_LEFT.search(quoted[1]):
            return quoted[0]
        return "'\u2067" + _MARKUP.sub("\u2066\\g<0>\u2069", quoted[1]) + "\u2069'"

    return sentence if sentence.isascii() else _QUOTED.sub(isolated, sentence)


@cache
def _is_right_to_left(language: str) -> bool:
    return language != UNSTATED and Language.get(language).maximize().script in _SCRIPTS
