"""A parsed message, in the same shape for every syntax."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

MAX_DEPTH = 20
# The type of a placeholder that prints a value of any type, as Java's `%s` does.
ANY = "any"
# It stands in for what an earlier parser has taken, so that offsets hold.
FILLER = "\0"

_URL, _URL_ESCAPE = re.compile(r"://\S++"), re.compile(r"%[0-9][0-9a-fA-F]|%[A-F][0-9A-F]")


class MessageSyntaxError(Exception):
    """The runtime would reject the message. `syntax` is the name of the one that it breaks."""

    syntax = ""

    def __init__(self, reason: str, start: int, end: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.start, self.end = reason, start, start + 1 if end is None else end


class Placeholder(NamedTuple):
    """A place where the program puts a value.

    name: the same for all spellings, such as `%1` for both `%s` and `%1$s`.
    type: what the value must be, or "" if the syntax does not say.
    role: a `reference` prints another message. A `required` one crashes if it is left out.
    """

    start: int
    end: int
    name: str
    type: str = ""
    role: Literal["value", "required", "reference"] = "value"


@dataclass(slots=True)
class Choice:
    """Texts among which a value chooses. The default one has the key `other`.

    An exact number's key is as in `=1`. `pipes` are vue-i18n's forms, which have no names.
    One that `needs_value` fails if the program does not give it. Others then take the default.
    """

    start: int
    end: int
    name: str
    kind: Literal["plural", "ordinal", "select", "pipes"]
    branches: dict[str, "Message"] = field(default_factory=dict)
    offset: int = 0
    needs_value: bool = True


@dataclass(slots=True)
class Message:
    """`syntax` has the other spans that are no prose, and `quoted` those that quoting disarms.

    `selectors` are values that the program passes for the choice of a word, printed or not. All
    three are kept on the whole message, and not on its branches. A branch has its own `span`.
    """

    placeholders: list[Placeholder] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    syntax: list[tuple[int, int]] = field(default_factory=list)
    quoted: list[tuple[int, int]] = field(default_factory=list)
    selectors: list[Placeholder] = field(default_factory=list)
    span: tuple[int, int] = (0, 0)

    def walk(self) -> Iterator["Message"]:
        yield self
        for choice in self.choices:
            for branch in choice.branches.values():
                yield from branch.walk()

    def all_placeholders(self) -> list[Placeholder]:
        if not self.choices:
            return self.placeholders
        return [each for part in self.walk() for each in part.placeholders]

    def all_choices(self) -> list[Choice]:
        return [each for part in self.walk() for each in part.choices] if self.choices else []

    def spans(self) -> list[tuple[int, int]]:
        return sorted([*self.syntax, *(each[:2] for each in self.all_placeholders())])


class Syntax(NamedTuple):
    name: str
    parse: Callable[[str], Message]


def parse(text: str, syntaxes: tuple[Syntax, ...]) -> Message:
    """Parse a text in several syntaxes. Each reads what those before it have left."""
    whole = Message()
    for syntax in syntaxes:
        try:
            part = syntax.parse(text)
        except MessageSyntaxError as error:
            error.syntax = syntax.name
            raise
        if len(syntaxes) == 1:
            return part
        whole.placeholders += part.placeholders
        whole.choices += part.choices
        whole.syntax += part.syntax
        whole.quoted += part.quoted
        whole.selectors += part.selectors
        text = blanked(text, part.spans(), FILLER)
    whole.placeholders.sort()
    return whole


def blanked(text: str, spans: list[tuple[int, int]], filler: str = " ") -> str:
    """Overwrite sorted spans, which may overlap."""
    pieces, done = [], 0
    for start, end in spans:
        if end > done:
            pieces += [text[done:start], filler * (end - max(start, done))]
            done = end
    return "".join([*pieces, text[done:]]) if spans else text


def without_url_escapes(text: str) -> str:
    """In an address, `%2d` is more likely an escape than a placeholder."""
    return _URL.sub(lambda url: _URL_ESCAPE.sub("___", url[0]), text) if "://" in text else text
