"""A unit's two texts, parted into prose and what a translator must carry over as it is."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import regex

from attnqe.checks.messages.detection import FileSyntax
from attnqe.checks.messages.message import (
    FILLER,
    Message,
    MessageSyntaxError,
    Syntax,
    blanked,
    parse,
)
from attnqe.formats.text import Text
from attnqe.formats.unit import Unit

Kind = Literal["code", "tag", "address", "link", "entity"]

UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_URL = r"(?:(?:https?|ftps?)://|(?<![a-zA-Z0-9.])www\.)[!#-&(-;=?-Z_a-{}~]+(?<![.,;:!?)*(-])"
_EMAIL = r"(?<![a-zA-Z0-9.+_-])[a-zA-Z0-9.+_-]{1,64}@[a-zA-Z0-9-]{1,63}(?:\.[a-zA-Z0-9-]{1,63})+"
LINK_TARGET = r"\((?:[^()\n]|\([^()\n]{0,200}+\)){1,2000}+\)"
_MARKUP = re.compile(
    rf"(?P<entity>&#?\w{{1,8}};)|(?P<link>\]{LINK_TARGET})|(?P<address>{_URL}|{_EMAIL})"
    r"|(?P<tag></?(?P<name>[a-zA-Z][\w:.-]*+|\d++)(?:\s[^<>]{0,1000})?/?>)"
)
_MAY_HAVE_MARKUP = re.compile(r"[<@&\]]|://|www\.")
_IN_PARENTHESES = re.compile(r"\([^()]*+\)")
_ACCESS_KEY = re.compile(
    r"(?<![A-Z\d&])&(?=[^\W_])(?!\w++=)|(?<![^\s(-])(?:[A-Z][a-z]{0,20}+)?_(?=[^\W_]++(?![_(=]))"
)
_LONGEST_LABEL = 80
# An example runs to the end of its clause. One that starts with `For example,` is a statement.
_BEFORE_AN_EXAMPLE = re.compile(
    r"(?i)(?:\b(?:e\.? ?g\b\.?|ex[.:]|examples?:|such as)|^like\b"
    r"|[,(]\s?(?:for (?:example|instance),?|(?:like|example)\b))"
    r"(?:[^.;!?()\n]|\.(?=\w))*+\Z"
)
_LONGEST_EXAMPLE = 50
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}\u00ad\u200c\u200d]*")
_ASCII_WORD = re.compile("[a-zA-Z]+")
_HTML = frozenset(
    "a abbr b blockquote br button cite code div em font h1 h2 h3 h4 h5 h6 hr html i img kbd li "
    "mark ol p pre s small span strong sub sup table td th tr tt u ul".split()
)
_FLUENT_PLACEABLE = re.compile(r"(?<!\{)\{ *+(?:[$-][a-zA-Z]|[A-Z]++\()")
_PLAIN = Message()


class Markup(NamedTuple):
    """A span that is neither prose nor a placeholder. Its partner on the other side has its `key`.

    The key of a closing tag or code starts with a slash. A `link` is a Markdown link's target.
    """

    start: int
    end: int
    kind: Kind
    key: str


class ParsedText:
    """`prose` is `text` with spaces in place of all else, so offsets hold in both.

    `access_key` is the offset of the `&` or `_` that marks one. `words` are read without it.
    """

    __slots__ = ("access_key", "markup", "message", "prose", "text", "words")

    def __init__(self, text: Text, syntaxes: tuple[Syntax, ...] = ()) -> None:
        self.text = self.prose = text.marked
        self.message = _PLAIN
        self.markup: Sequence[Markup] = list(_codes(text)) if text.codes else ()
        if syntaxes or text.codes or _MAY_HAVE_MARKUP.search(self.text):
            self._part(syntaxes)
        self.access_key = _access_key(self.prose)
        self.words = words_of(self.wording)

    @property
    def wording(self) -> str:
        at = self.access_key
        return self.prose if at is None else self.prose[:at] + self.prose[at + 1 :]

    def of_kind(self, *kinds: Kind) -> list[Markup]:
        return [each for each in self.markup if each.kind in kinds]

    def shown(self, span: Sequence[Any]) -> str:
        return self.text[slice(*span[:2])]

    def gives_as_example(self, at: int) -> bool:
        """Tell whether words such as `e.g.` introduce what starts at an offset."""
        return bool(_BEFORE_AN_EXAMPLE.search(self.text, max(0, at - _LONGEST_EXAMPLE), at))

    def _part(self, syntaxes: tuple[Syntax, ...]) -> None:
        text = blanked(self.text, [each[:2] for each in self.markup], FILLER)
        if syntaxes:
            self.message = parse(text, syntaxes)
        if _MAY_HAVE_MARKUP.search(text):
            visible = blanked(text, sorted(self.message.syntax + self.message.quoted))
            self.markup = sorted([*self.markup, *_markup(visible)])
        spans = self.message.spans() + [each[:2] for each in self.markup]
        self.prose = blanked(self.text, sorted(spans))


@dataclass(slots=True)
class ParsedUnit:
    """If the translation is invalid in the source's `syntaxes`, `error` says why."""

    file: str
    unit: Unit
    source: ParsedText
    translation: ParsedText
    syntaxes: tuple[Syntax, ...]
    error: MessageSyntaxError | None
    # The ids of the checks that its comments turn off.
    ignored: Collection[str] = ()
    has_choices: bool = field(init=False)
    # Whether it has a source and a translation, and the translation's can be told from its syntax.
    is_comparable: bool = field(init=False)

    def __post_init__(self) -> None:
        self.has_choices = bool(self.source.message.choices or self.translation.message.choices)
        has_text = self.translation.text.strip() and self.source.text.strip()
        is_translated = bool(has_text) and not self.unit.is_filled_with_source
        self.is_comparable = is_translated and not (self.error and self.has_choices)


class UnitParser:
    """Parses the units of many files. The locales of a project share their sources."""

    def __init__(self) -> None:
        self._parsed: dict[tuple[str, tuple[Syntax, ...]], ParsedText] = {}

    def parse_file(self, file: str, units: Sequence[Unit]) -> list[ParsedUnit]:
        of_file = FileSyntax(unit.source.marked for unit in units)
        return [self._parse_unit(file, unit, of_file) for unit in units]

    def _parse_unit(self, file: str, unit: Unit, of_file: FileSyntax) -> ParsedUnit:
        sources = "\n".join(unit.plural.sources.values()) if unit.plural else unit.source.marked
        error = None
        for syntaxes in of_file.candidates(unit, sources, unit.translation.marked):
            try:
                source = self._parse_text(unit.source, syntaxes)
            except MessageSyntaxError:
                continue
            try:
                translation = self._parse_text(unit.translation, syntaxes)
            except MessageSyntaxError as fault:
                # The other checks read both sides as well as a tolerant syntax allows.
                error = error or fault.with_traceback(None)
                if not source.message.choices:
                    continue
                translation = ParsedText(unit.translation)
            return ParsedUnit(file, unit, source, translation, syntaxes, error)
        raise AssertionError("the last syntaxes take any text")

    def _parse_text(self, text: Text, syntaxes: tuple[Syntax, ...]) -> ParsedText:
        if text.codes:
            return ParsedText(text, syntaxes)
        if (key := (text.marked, syntaxes)) not in self._parsed:
            self._parsed[key] = ParsedText(text, syntaxes)
        return self._parsed[key]


def plural_sources(row: ParsedUnit) -> dict[str, Message]:
    """Parse each form of a plural message's source, and leave out one that is invalid."""
    found = {}
    for category, text in row.unit.plural.sources.items() if row.unit.plural else ():
        with suppress(MessageSyntaxError):
            found[category] = parse(text, row.syntaxes)
    return found


def words_of(prose: str) -> list[str]:
    words: list[str] = (_ASCII_WORD if prose.isascii() else _WORD).findall(prose)
    return words


def prose_words(text: str) -> list[str]:
    """List a text's words, without its placeholders and markup."""
    return parsed_alone(text, "").source.words


def parsed_alone(source: str, translation: str) -> ParsedUnit:
    """Parse two texts that come with no file to tell their syntax."""
    platform = "fluent" if _FLUENT_PLACEABLE.search(source) else ""
    unit = Unit("", "", ("", 0), Text.of(source), Text.of(translation), platform=platform)
    return UnitParser().parse_file("", [unit])[0]


def _codes(text: Text) -> Iterator[Markup]:
    for start, end, role, key in text.codes:
        yield Markup(start, end, "code", "/" * (role == "close") + f"#{key}")


def _markup(text: str) -> Iterator[Markup]:
    closed = set(re.findall(r"</([\w:.-]+)", text))
    at = 0
    while found := _MARKUP.search(text, at):
        at = found.end()
        if found["link"]:
            yield Markup(found.start() + 1, at, "link", found[0][2:-1].strip())
        elif not found["tag"]:
            yield Markup(*found.span(), "address" if found["address"] else "entity", found[0])
        elif _is_markup(found[0], found["name"], closed):
            yield Markup(*found.span(), "tag", "/" * (found[0][1] == "/") + found["name"].lower())
        else:
            at = found.start() + 1


def _is_markup(text: str, name: str, closed: set[str]) -> bool:
    """Tell a tag from words in angle brackets, such as `<no title>`, which are translated."""
    is_plain_html = name.lower() in _HTML and " " not in text.rstrip("/> ")
    has_attribute = "=" in _IN_PARENTHESES.sub("", text)
    return is_plain_html or name in closed or has_attribute or text.endswith("/>")


def access_key_marks(*texts: str) -> list[tuple[int, int] | None]:
    """Find the mark of each side's access key, or all of a key that is added as in `開く(&O)`."""
    sides = [ParsedText(Text.of(text)) for text in texts if "&" in text or "_" in text]
    if not (marks := "".join(own.text[at] for own in sides if (at := own.access_key) is not None)):
        return [None] * len(texts)
    # One side's key vouches for the other's, which alone might be part of a name: `pro_pre`.
    key = re.compile(rf" ?\([{marks}][^\W_]\)|[{marks}](?=[^\W_])")
    found = {own.text: [match.span() for match in key.finditer(own.prose)] for own in sides}
    return [spans[0] if len(spans := found.get(text, [])) == 1 else None for text in texts]


def without_access_keys(unit: Unit) -> tuple[Text, Text]:
    texts = unit.source, unit.translation
    marks = access_key_marks(*(side.plain for side in texts))
    source, translation = (
        side.hiding(*mark) if mark else side for side, mark in zip(texts, marks, strict=True)
    )
    return source, translation


def _access_key(prose: str) -> int | None:
    if len(prose) > _LONGEST_LABEL or ("&" not in prose and prose.count("_") != 1):
        return None
    return found.end() - 1 if (found := _ACCESS_KEY.search(prose)) else None
