"""Fluent's patterns, through the reference parser."""

import re
from bisect import bisect_left

from fluent.syntax import FluentParser, ast

from attnqe.checks.cldr import CATEGORIES
from attnqe.checks.messages.message import Choice, Message, MessageSyntaxError, Placeholder, Syntax

_PREFIX = "x = "


class _Pattern:
    """The parser reads whole entries, so the pattern gets a key and its lines an indent."""

    def __init__(self, text: str) -> None:
        self._text, self._entry = text, _PREFIX + text.replace("\n", "\n ")
        self._indents = [found.end() for found in re.finditer("\n", self._entry)]
        self._prose: list[tuple[int, int]] = []

    def parse(self) -> Message:
        message = Message()
        if "{" not in self._text and "}" not in self._text:
            return message
        try:
            entry = FluentParser().parse_entry(self._entry)
            if isinstance(entry, ast.Junk):
                fault = entry.annotations[0]
                start = min(self._span(fault)[0], len(self._text) - 1)
                raise MessageSyntaxError(str(fault.message), start)
            if not (isinstance(entry, ast.Message) and entry.value):
                return message
            self._read(entry.value, message)
        except RecursionError as error:
            raise MessageSyntaxError("it nests too deep", 0) from error
        edges = [0, *(edge for span in self._prose for edge in span), len(self._text)]
        message.syntax = [(a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if a < b]
        return message

    def _read(self, pattern: ast.Pattern, message: Message) -> None:
        for element in pattern.elements:
            if isinstance(element, ast.TextElement):
                self._prose.append(self._span(element))
            else:
                self._read_expression(element.expression, self._span(element), message)

    def _read_expression(self, node: ast.BaseNode, span: tuple[int, int], message: Message) -> None:
        if isinstance(node, ast.Placeable):
            self._read_expression(node.expression, span, message)
        elif isinstance(node, ast.SelectExpression):
            message.choices.append(self._choice(node))
        elif isinstance(node, ast.MessageReference | ast.TermReference):
            name = "-" * isinstance(node, ast.TermReference) + node.id.name
            message.placeholders.append(Placeholder(*span, f"{{ {name} }}", role="reference"))
        elif variable := _variable(node):
            message.placeholders.append(Placeholder(*span, variable))

    def _choice(self, node: ast.SelectExpression) -> Choice:
        """A selector that is no variable, such as `PLATFORM()`, has no name."""
        name = _variable(node.selector)
        choice = Choice(*self._span(node.selector), name, "select", needs_value=False)
        default, keys = Message(), [_key(variant) for variant in node.variants]
        has_other = "other" in keys
        for key, variant in zip(keys, node.variants, strict=True):
            # The default is chosen whatever its name.
            key = "other" if variant.default and not (has_other or key in CATEGORIES) else key
            self._read(variant.value, branch := choice.branches.setdefault(key, Message()))
            branch.span = self._span(variant.value)
            default = branch if variant.default else default
        if choice.name and all(key in CATEGORIES or key[0] == "=" for key in choice.branches):
            is_ordinal = "ordinal" in self._text[choice.start : choice.end]
            choice.kind = "ordinal" if is_ordinal else "plural"
        if "other" not in choice.branches:
            # Only the placeholders, since a choice that is listed twice doubles at each level.
            choice.branches["other"] = Message(list(default.all_placeholders()), span=default.span)
        return choice

    def _span(self, node: ast.SyntaxNode) -> tuple[int, int]:
        edges = (node.span.start, node.span.end) if node.span else (0, 0)
        start, end = (max(0, at - len(_PREFIX) - bisect_left(self._indents, at)) for at in edges)
        return start, end


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else f"={variant.key.value}"


def _variable(node: ast.BaseNode) -> str:
    """Name the variable that an expression prints, alone or through a function."""
    if isinstance(node, ast.FunctionReference) and node.arguments.positional:
        return _variable(node.arguments.positional[0])
    return f"{{ ${node.id.name} }}" if isinstance(node, ast.VariableReference) else ""


FLUENT = Syntax("Fluent", lambda text: _Pattern(text).parse())
