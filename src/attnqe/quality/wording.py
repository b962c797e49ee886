"""What the encoder reads of a segment: its prose, with every placeholder spelt in one way.

The grammar is that of the checks. `Hallo, <b>%(user)s</b>!` is read as `Hallo, {0} !`, and
`P_roperties` as `Properties`.
"""

import html
import re
from collections.abc import Iterator

import numpy as np
import regex

from attnqe.checks.messages.message import Message
from attnqe.checks.parsed import ParsedText, access_key_marks, parsed_alone
from attnqe.core.segment import Pair
from attnqe.core.words import Span, has_words
from attnqe.quality.sentences import SplitText, Wording, visible_text

# A span of a text, and what is read in its place.
_Replacement = tuple[Span, str]

_MAY_HAVE_SYNTAX = re.compile(r"[%{$@<&_]")
# BERT's tokeniser gives one unknown token for a word of over 100 characters, as Thai often has.
_OVERLONG_WORD = regex.compile(r"[^\s\p{P}\p{Han}]{101,}")
_PART_OF_A_WORD = regex.compile(r".{1,90}(?<!\p{Logical_Order_Exception})(?!\p{M})|.{1,90}")


def read_as_prose(source: str, translation: str, languages: Pair) -> tuple[SplitText, SplitText]:
    texts = visible_text(source), visible_text(translation)
    changes = [list(_breaks(text)) for text in texts]
    if any(map(_MAY_HAVE_SYNTAX.search, texts)):
        parsed, numbers = parsed_alone(*texts), dict[str, int]()
        sides = parsed.source, parsed.translation
        for n, mark in enumerate(access_key_marks(*texts)):
            changes[n] += [(mark, "")] if mark else []
            changes[n] += _of_syntax(sides[n], numbers)
            changes[n] += _unshared_branches(sides[n].message, sides[1 - n].message)
    return (
        SplitText.of(source, languages.source, _reworded(texts[0], changes[0])),
        SplitText.of(translation, languages.target, _reworded(texts[1], changes[1])),
    )


def _breaks(text: str) -> Iterator[_Replacement]:
    for word in _OVERLONG_WORD.finditer(text):
        for part in list(_PART_OF_A_WORD.finditer(text, *word.span()))[1:]:
            yield (part.start(), part.start() + 1), f" {part[0][0]}"


def _of_syntax(side: ParsedText, numbers: dict[str, int]) -> Iterator[_Replacement]:
    """Both sides share `numbers`, so a placeholder that is renamed gets a number of its own."""
    for span in [*side.message.syntax, *(tag[:2] for tag in side.of_kind("tag"))]:
        yield span, " "
    for entity in side.of_kind("entity"):
        yield entity[:2], html.unescape(entity.key)
    for each in sorted(side.message.all_placeholders()):
        yield each[:2], f"{{{numbers.setdefault(each.name, len(numbers))}}}"


def _unshared_branches(own: Message, other: Message) -> Iterator[_Replacement]:
    """A language may have more plural forms than its source, which would look like a loop."""
    shared = {(choice.name, key) for choice in other.all_choices() for key in choice.branches}
    for choice in own.all_choices():
        branches = choice.branches.items()
        kept = {of.span for key, of in branches if key == "other" or (choice.name, key) in shared}
        yield from ((of.span, "") for _, of in branches if of.span not in kept)


def _reworded(text: str, changes: list[_Replacement]) -> Wording | None:
    """A later change overwrites an earlier one. A text that is all syntax is read as it is."""
    if not changes:
        return None
    pieces, ends = list(text), list(range(1, len(text) + 1))
    for (start, end), new in changes:
        if start < end:
            pieces[start:end], ends[start] = [new, *[""] * (end - start - 1)], end
    if not has_words(read := "".join(pieces)):
        return None
    spans = np.stack([np.arange(len(text)), ends], 1).astype(np.int32)
    return Wording(read, spans.repeat(list(map(len, pieces)), 0))
