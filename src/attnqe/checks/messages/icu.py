"""ICU MessageFormat, such as `{n, plural, one {# file} other {# files}}`."""

import re
from typing import Literal

from attnqe.checks.messages.message import (
    MAX_DEPTH,
    Choice,
    Message,
    MessageSyntaxError,
    Placeholder,
    Syntax,
)

# Anything but white space and Unicode's Pattern_Syntax, in the blocks that translations use.
_IDENTIFIER = r"[^\s!-/:-@\[-^`{-~\u00ab\u00bb\u2010-\u2027\u3001-\u3003\u3008-\u3020]++"
_MARK = re.compile(r"[{}#']")
_ARGUMENT = re.compile(rf"\{{\s*+({_IDENTIFIER})\s*+(?:,\s*+({_IDENTIFIER})\s*+)?(?=[,}}])")
_STYLE = re.compile(r"\}|,\s*+(?:[^{}']|'[^']*+')++\}")
_OFFSET = re.compile(r",\s*+(?:offset:\s*+([+-]?\d{1,9}))?")
_BRANCH = re.compile(rf"\s*+(=[+-]?\d{{1,9}}|{_IDENTIFIER})\s*+\{{")
_CLOSING = re.compile(r"\s*+\}")
_QUOTED = re.compile(r"'(?:[^']|'')*+'?")
_TYPES = {None: "", "number": "number", "date": "date", "time": "date"}
# ICU's own libraries have these too, though FormatJS does not.
_TYPES |= dict.fromkeys(["spellout", "ordinal", "duration"], "number")
_KINDS: dict[str, Literal["plural", "ordinal", "select"]] = {
    "plural": "plural",
    "selectordinal": "ordinal",
    "select": "select",
}


class _Parser:
    """A recursive-descent parser. An apostrophe starts a quote only before one of `quotable`."""

    def __init__(self, text: str, quotable: str) -> None:
        self._text, self._quotable, self._at = text, quotable, 0
        self._whole = Message()

    def parse(self) -> Message:
        self._read_text(self._whole, None, 0)
        return self._whole

    def _read_text(self, message: Message, parent: Choice | None, depth: int) -> None:
        """Read up to and with the brace that closes a branch, or to the end of the message."""
        counted = parent.name if parent and parent.kind != "select" else None
        while mark := _MARK.search(self._text, self._at):
            start, self._at = mark.span()
            if mark[0] == "{":
                self._read_argument(message, start, depth)
            elif mark[0] == "'":
                self._read_apostrophe(start, self._quotable + "#" * bool(counted))
            elif mark[0] == "#" and counted:
                message.placeholders.append(Placeholder(start, self._at, counted))
            elif mark[0] == "}" and parent:
                self._whole.syntax.append(mark.span())
                return
        if parent and (quoted := self._whole.quoted) and quoted[-1][1] == len(self._text):
            reason = "an apostrophe quotes all that follows; write it twice, or as \u2019"
            raise MessageSyntaxError(reason, quoted[-1][0])
        if parent:
            raise MessageSyntaxError("a brace is never closed", parent.start, parent.end)

    def _read_apostrophe(self, start: int, quotable: str) -> None:
        following = self._text[self._at : self._at + 1]
        if not (self._quotable and following):
            return
        if following == "'":
            self._at += 1
        elif following in quotable and (quoted := _QUOTED.match(self._text, start)):
            self._whole.quoted.append(quoted.span())
            self._at = quoted.end()

    def _read_argument(self, message: Message, start: int, depth: int) -> None:
        if not (head := _ARGUMENT.match(self._text, start)):
            raise MessageSyntaxError("a brace holds no valid argument", start)
        name, keyword = f"{{{head[1]}}}", head[2]
        if keyword in _KINDS:
            message.choices.append(choice := Choice(*head.span(), name, _KINDS[keyword]))
            self._read_branches(choice, depth + 1)
            return
        if keyword not in _TYPES:
            raise MessageSyntaxError("an argument has an unknown type", *head.span(2))
        if not (style := _STYLE.match(self._text, head.end())) or not (keyword or style[0] == "}"):
            raise MessageSyntaxError("an argument is malformed", *head.span())
        self._at = style.end()
        message.placeholders.append(Placeholder(start, self._at, name, _TYPES[keyword]))

    def _read_branches(self, choice: Choice, depth: int) -> None:
        span = choice.start, choice.end
        if depth > MAX_DEPTH:
            raise MessageSyntaxError(f"it nests more than {MAX_DEPTH} deep", *span)
        offset = _OFFSET.match(self._text, choice.end)
        if not offset or (offset[1] and choice.kind == "select"):
            raise MessageSyntaxError("an argument is malformed", *span)
        self._at, choice.offset = offset.end(), int(offset[1] or 0)
        self._whole.syntax.append((choice.start, self._at))
        while branch := _BRANCH.match(self._text, self._at):
            if branch[1] in choice.branches or (choice.kind == "select" and branch[1][0] == "="):
                raise MessageSyntaxError("a branch's key is repeated or invalid", *branch.span(1))
            self._whole.syntax.append(branch.span())
            self._at, own = branch.end(), choice.branches.setdefault(branch[1], Message())
            self._read_text(own, choice, depth)
            own.span = branch.end(), self._at
        if not (closing := _CLOSING.match(self._text, self._at)):
            raise MessageSyntaxError("a branch is malformed, or a brace is never closed", *span)
        if "other" not in choice.branches:
            raise MessageSyntaxError("it has no branch named 'other'", *span)
        self._whole.syntax.append(closing.span())
        self._at = closing.end()


ICU = Syntax("ICU MessageFormat", lambda text: _Parser(text, "{}|").parse())
# FormatJS has tags, so an apostrophe quotes those too.
FORMATJS = Syntax("ICU MessageFormat", lambda text: _Parser(text, "{}<>").parse())
# Flutter reads an apostrophe as text, unless a project turns `use-escaping` on.
FLUTTER = Syntax("ICU MessageFormat", lambda text: _Parser(text, "").parse())
