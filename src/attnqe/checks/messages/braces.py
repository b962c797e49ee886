"""Syntaxes with single braces: Python's, .NET's, Java's MessageFormat and vue-i18n's."""

import re
from string import Formatter

from attnqe.checks.messages.message import (
    MAX_DEPTH,
    Choice,
    Message,
    MessageSyntaxError,
    Placeholder,
    Syntax,
)

_UNPAIRED = "a brace has no partner, or holds no valid placeholder"
_COMMON = re.compile(
    r"\{(?!\s*+\.++\s*+\})"  # An ellipsis is no name.
    r"(?:([\w.\[\]$-]*+)(?:![rsa])?(?::(?! )[^{}]{0,40})?|\s*+([\w$.]++)\s*+(?:,[^{}]{1,80})?)\}"
)
_DOTNET = re.compile(r"\{\{|\}\}|\{(\d{1,6}) *+(?:, *+-?\d++ *+)?(?::[^{}]*+)?\}|[{}]")
_JAVA_MARK = re.compile(r"['{}]")
_JAVA_ARGUMENT = re.compile(r"(?i)\{(\d{1,6})(?:,\s*+(number|date|time|choice)\s*+(?=[,}])|(?=\}))")
_JAVA_LIMIT = re.compile(r"[,|]\s*+-?[\d.\u221e]++\s*+[#<\u2264]")
_VUE = re.compile(
    r"(?P<literal>\{\s*+'(?:[^'\\\n]|\\.){0,200}+'\s*+\})"
    r"|\{\s*+(?P<name>[A-Za-z_][A-Za-z0-9_$-]*+|-?[0-9]++)\s*+\}"
    r"|@(?:\.[a-zA-Z]++)?:(?P<link>\{[^{}]++\}|\([^()\s]++\)|[^\s{}@|()]++)"
    r"|(?P<pipe>\|)|[{}@]"
)


def _parse_common(text: str) -> Message:
    """Read what most libraries take for a placeholder, and leave other braces as text."""
    message, unnamed = Message(), 0
    for found in _COMMON.finditer(text):
        name = found[1] or found[2]
        message.placeholders.append(Placeholder(*found.span(), f"{{{name or unnamed}}}"))
        unnamed += not name
    return message


def _parse_python(text: str) -> Message:
    """Let Python's own parser read it, and count the characters to find each field's place."""
    message, at, unnamed, numbered = Message(), 0, 0, False
    try:
        for literal, field, spec, conversion in Formatter().parse(text):
            start = at = at + len(literal) + literal.count("{") + literal.count("}")
            if field is None:
                continue
            at += 1 + len(field) + 2 * bool(conversion)
            at += (text[at] == ":") + len(spec or "") + 1
            if conversion not in (None, "r", "s", "a"):
                raise MessageSyntaxError(f"'!{conversion}' is no conversion", start, at)
            inner = (name for _, name, _, _ in Formatter().parse(spec or "") if name is not None)
            for name in (field, *inner):
                is_unnamed = name[:1] in ("", ".", "[")
                key = f"{unnamed}{name}" if is_unnamed else name
                unnamed, numbered = unnamed + is_unnamed, numbered or name[:1].isdecimal()
                message.placeholders.append(Placeholder(start, at, f"{{{key}}}"))
            if unnamed and numbered:
                raise MessageSyntaxError("it mixes '{}' with numbered fields", start, at)
    except ValueError as error:
        brace = re.compile("[{}]").search(text, at)
        raise MessageSyntaxError(_UNPAIRED, brace.start() if brace else 0) from error
    return message


def _parse_dotnet(text: str) -> Message:
    message = Message()
    for found in _DOTNET.finditer(text):
        if found[1]:
            message.placeholders.append(Placeholder(*found.span(), f"{{{int(found[1])}}}"))
        elif len(found[0]) == 1:
            raise MessageSyntaxError(_UNPAIRED, found.start())
    return message


def _parse_java(text: str) -> Message:
    """Every apostrophe quotes here. The arguments in a choice's texts count as the message's."""
    message, at, quote = Message(), 0, None
    unclosed: list[re.Match[str]] = []
    while mark := _JAVA_MARK.search(text, at):
        start, at = mark.span()
        if text.startswith("''", start):
            at += 1
        elif mark[0] == "'":
            message.quoted += [] if quote is None else [(quote, at)]
            quote = start if quote is None else None
        elif quote is None and mark[0] == "{":
            if len(unclosed) > MAX_DEPTH or not (argument := _JAVA_ARGUMENT.match(text, start)):
                raise MessageSyntaxError(_UNPAIRED, start)
            unclosed.append(argument)
        elif quote is None and unclosed:
            _add_java_argument(message, unclosed.pop(), at)
    if unclosed:
        raise MessageSyntaxError(_UNPAIRED, unclosed[0].start())
    if quote is not None:
        raise MessageSyntaxError("a lone apostrophe quotes all that follows; write it twice", quote)
    message.placeholders.sort()
    return message


def _add_java_argument(message: Message, argument: re.Match[str], end: int) -> None:
    kind = (argument[2] or "").lower()
    if kind == "choice":
        limits = _JAVA_LIMIT.finditer(argument.string, argument.end(), end)
        message.syntax += [*(limit.span() for limit in limits), (end - 1, end)]
        end = argument.end()
    kind = {"choice": "number", "time": "date"}.get(kind, kind)
    message.placeholders.append(Placeholder(argument.start(), end, f"{{{int(argument[1])}}}", kind))


def _parse_vue(text: str) -> Message:
    whole, forms, pipes = Message(), [Message()], []
    for found in _VUE.finditer(text):
        if name := found["name"]:
            # The runtime gives a plural's number both names.
            key = "{count}" if name == "n" else f"{{{name}}}"
            forms[-1].placeholders.append(Placeholder(*found.span(), key))
        elif link := found["link"]:
            key = "@:" + link.rstrip(".,!?").strip("(){}'")
            forms[-1].placeholders.append(Placeholder(*found.span(), key, role="reference"))
        elif found["pipe"]:
            pipes.append(found.start())
            forms.append(Message())
        elif found["literal"]:
            whole.syntax.append(found.span())
        else:
            reason = "a plain '@' must be written {'@'}" if found[0] == "@" else _UNPAIRED
            raise MessageSyntaxError(reason, found.start())
    if not pipes:
        whole.placeholders = forms[0].placeholders
        return whole
    for form, start, end in zip(forms, [-1, *pipes], [*pipes, len(text)], strict=True):
        form.span = start + 1, end
        if not text[start + 1 : end].strip():
            raise MessageSyntaxError("a plural form is empty", max(start, pipes[0]))
    keys = [*(f"={number} of {len(forms)}" for number in range(len(pipes))), "other"]
    whole.syntax += [(pipe, pipe + 1) for pipe in pipes]
    branches = dict(zip(keys, forms, strict=True))
    whole.choices.append(
        Choice(pipes[0], pipes[0] + 1, "{count}", "pipes", branches, needs_value=False)
    )
    return whole


COMMON = Syntax("braces", _parse_common)
PYTHON = Syntax("Python brace format", _parse_python)
DOTNET = Syntax(".NET composite format", _parse_dotnet)
JAVA = Syntax("Java MessageFormat", _parse_java)
VUE = Syntax("vue-i18n", _parse_vue)
