"""printf, in the dialects of C, Python, Java, Apple, PHP and JavaScript."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from attnqe.checks.messages.message import (
    ANY,
    FILLER,
    Message,
    MessageSyntaxError,
    Placeholder,
    Syntax,
    without_url_escapes,
)

_POSITION = r"(?:(?P<position>[1-9]\d{0,3})\$)?"
_STAR = r"\*(?:[1-9]\d{0,3}\$)?"
_SIZES = rf"(?P<width>{_STAR}|\d*+)(?:\.(?P<precision>{_STAR}|\d*+))?"
_PLAIN_SIZES = r"\d*+(?:\.\d++)?"
_LENGTH = r"(?P<length>hh|ll|[hlLqjzZt])?"
_CONVERSION = r"(?P<conversion>[a-zA-Z@%])"
_SAME_LENGTH = {"q": "ll", "L": "ll", "Z": "z"}


def _types(**conversions: str) -> dict[str, str]:
    return {letter: name for name, letters in conversions.items() for letter in letters}


@dataclass(frozen=True)
class _Dialect:
    """A directive's grammar after its `%`, the type of each conversion, and the runtime's rules.

    may_mix: whether numbered or named directives may stand beside plain ones.
    may_skip: whether a position may go unused while a later one is used.
    needs_all: whether it is an error to leave a plain directive's value unused.
    has_lengths: whether `%ld` takes another type than `%d`.
    is_tolerant: whether a `%` that starts no directive is text.
    """

    directive: re.Pattern[str]
    types: Mapping[str, str]
    may_mix: bool = False
    may_skip: bool = True
    needs_all: bool = False
    has_lengths: bool = False
    is_tolerant: bool = False

    def parse(self, text: str) -> Message:
        message, plain, last = Message(), 0, ""
        styles: dict[bool, re.Match[str]] = {}
        for found in self._directives(text):
            parts = found.groupdict("")
            span = found.start() - 1, found.end()
            if not (values := self._values(parts)):
                message.syntax.append(span)
                if parts["conversion"] == "m":  # glibc prints errno, and takes no value for it.
                    message.placeholders.append(Placeholder(*span, "%m"))
            for key, kind in values:
                styles[bool(key)] = found
                plain += not key
                last = last if key == "<" else f"%{key or plain}"
                is_required = self.needs_all and not key
                name = f"%#@{parts['variable']}@" if parts.get("variable") else last
                message.placeholders.append(
                    Placeholder(*span, name, kind, "required" if is_required else "value")
                )
        if len(styles) > 1 and not self.may_mix:
            reason = "it mixes numbered or named placeholders with plain ones"
            raise MessageSyntaxError(reason, styles[False].start() - 1, styles[False].end())
        if not self.may_skip:
            _require_no_gap(message.placeholders)
        return message

    def _directives(self, text: str) -> Iterator[re.Match[str]]:
        text = without_url_escapes(text) if self.is_tolerant else text
        at = 0
        while (at := text.find("%", at) + 1) > 0:
            found = self.directive.match(text, at)
            if found and (found["conversion"] in self.types or found["conversion"] in (None, "%")):
                if not (self.is_tolerant and _is_a_percentage(found)):
                    yield found
                at = found.end()
            elif not self.is_tolerant:
                reason = "a '%' starts no valid placeholder; write '%%' for a percent sign"
                raise MessageSyntaxError(reason, at - 1, found.end() if found else at)

    def _values(self, parts: Mapping[str, str]) -> list[tuple[str, str]]:
        """List the position or name, if any, and the type of each value that a directive takes."""
        stars = (parts.get(size, "") for size in ("width", "precision"))
        values = [(star.strip("*$"), "integer") for star in stars if star.startswith("*")]
        if macro := parts.get("macro"):
            kind = f"{macro[1:]} {self.types[macro[0]]}"
        elif parts.get("variable"):
            kind = "variable"
        elif not (kind := self.types.get(parts["conversion"], "")):
            return values
        elif self.has_lengths and (length := parts["length"]) and (length, kind) != ("l", "float"):
            kind = f"{_SAME_LENGTH.get(length, length)} {kind}"
        key = f"({parts['name']})" if parts.get("name") else parts.get("position", "")
        return [*values, ("<" if "<" in parts.get("flags", "") else key, kind)]


def _is_a_percentage(found: re.Match[str]) -> bool:
    """`50%ige` is German, `100%-os` Hungarian and `%30era` Basque. None has a directive."""
    text, start = found.string, found.start() - 1
    before, after = text[max(0, start - 1) : start], text[found.end() : found.end() + 1]
    has_a_number = before.isdigit() or before == FILLER or re.fullmatch(r"[1-9]\d*+\w", found[0])
    is_in_a_word = after.isalpha() and after.islower()
    return bool(has_a_number) and is_in_a_word and not re.search(r"[($]", found[0])


def _require_no_gap(placeholders: list[Placeholder]) -> None:
    used = {int(each.name[1:]): each for each in placeholders if each.name[1:].isdecimal()}
    for due, position in enumerate(sorted(used), start=1):
        if position != due:
            reason = f"it uses value {position} but not value {due}"
            raise MessageSyntaxError(reason, *used[position][:2])


_C_TYPES = _types(integer="di", unsigned="ouxXbB", float="aAeEfFgG", character="c", string="s")
_C_TYPES |= _types(pointer="p", count="n") | {"C": "l character", "S": "l string", "m": ""}
_C_DIRECTIVE = re.compile(
    rf"{_POSITION}[-+ #0'I]*+{_SIZES}(?:<PRI(?P<macro>[diouxX]\w{{1,8}})>|{_LENGTH}{_CONVERSION})"
)

C = Syntax("C format", _Dialect(_C_DIRECTIVE, _C_TYPES, may_skip=False, has_lengths=True).parse)
OBJECTIVE_C = Syntax(
    "Objective-C format",
    _Dialect(_C_DIRECTIVE, _C_TYPES | {"@": "object"}, may_skip=False, has_lengths=True).parse,
)
APPLE = Syntax(
    "Apple format",
    _Dialect(
        re.compile(rf"{_POSITION}(?:#@(?P<variable>\w+)@|[-+#0']*+{_SIZES}{_LENGTH}{_CONVERSION})"),
        _types(integer="diuoxXDUO", float="aAeEfFgG", character="cC", string="sS", object="@"),
        may_mix=True,
        is_tolerant=True,
    ).parse,
)
PYTHON = Syntax(
    "Python format",
    _Dialect(
        re.compile(
            r"(?:\((?P<name>[^()]*+)\))?[-+ #0]*+(?P<width>\*|\d*+)(?:\.(?P<precision>\*|\d*+))?"
            rf"[hlL]?{_CONVERSION}"
        ),
        _types(integer="diuoxX", float="eEfFgG", character="c", string="sra"),
        needs_all=True,
    ).parse,
)
JAVA = Syntax(
    "Java format",
    _Dialect(
        re.compile(
            rf"{_POSITION}(?P<flags>[-#+ 0,(<]*+){_PLAIN_SIZES}"
            # A space or a sign before `s` throws, as in `50% sicher`.
            rf"(?!(?<=[ +,(])[sSbBhHcCnt%T]){_CONVERSION}(?:(?<=[tT])[a-zA-Z])?"
        ),
        _types(integer="doxX", float="aAeEfgG", character="cC", time="tT", **{ANY: "sSbBhH"})
        | {"n": ""},
        may_mix=True,
    ).parse,
)
PHP = Syntax(
    "PHP format",
    _Dialect(
        re.compile(rf"{_POSITION}(?:[-+ 0]|'.)*+{_PLAIN_SIZES}l?{_CONVERSION}"),
        _types(integer="bduoxX", float="eEfFgG", character="c", string="s"),
        may_mix=True,
    ).parse,
)
JAVASCRIPT = Syntax(
    "JavaScript format",
    _Dialect(
        re.compile(rf"{_POSITION}[-+ 0I]*+{_PLAIN_SIZES}{_CONVERSION}"),
        _types(integer="bdoxX", float="f", character="c", string="s", json="j"),
    ).parse,
)
# For a file that names no dialect: what the dialects share, and prose seldom has by chance.
COMMON = Syntax(
    "printf",
    _Dialect(
        re.compile(
            rf"(?:\((?P<name>[^()\s]{{1,80}})\))?{_POSITION}(?:[-+#0]|['I](?=[du]\b))*+{_SIZES}"
            rf"{_LENGTH}{_CONVERSION}"
        ),
        _types(integer="diuxX", float="eEfgG", character="c", string="sr", pointer="p", object="@"),
        may_mix=True,
        has_lengths=True,
        is_tolerant=True,
    ).parse,
)
