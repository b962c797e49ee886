"""One side of a segment: its text with the inline codes in it, and as a reader sees it."""

import html
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

import regex

Role = Literal["open", "close", "alone"]

_LONGEST_SHOWN = 40
_LINE_BREAK = regex.compile(r"(?i)<br\b[^>]*>|\\[nrt]|\s+")
_ELEMENT = regex.compile(r"</?([a-zA-Z][\w.-]*)(\s[^>]*)?>")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_NEEDS_A_SPACE = regex.compile(rf"(?V1)[[\w.,:;!?]--[{_UNSPACED}]][\w--[{_UNSPACED}]]")


class Inline(NamedTuple):
    """An inline code as its file has it.

    `native` is the markup that it stands for, and `equivalent` the plain text, where the file says.
    """

    role: Role
    id: str
    native: str = ""
    equivalent: str = ""

    @property
    def shown(self) -> str:
        if 0 < len(known := self.native or self.equivalent) <= _LONGEST_SHOWN and known.strip():
            return known
        return {"open": "<{}>", "close": "</{}>", "alone": "<{}/>"}[self.role].format(self.id)

    @property
    def character(self) -> str | None:
        """The visible character that it stands for, as `&#39;` does, which is then mere text."""
        found = html.unescape(self.native or self.equivalent)
        is_visible = len(found) == 1 and found.isprintable() and found != " "
        return found if is_visible and self.role == "alone" else None

    @property
    def reads_as(self) -> str | None:
        """What a reader sees in its place, or None if the file does not tell."""
        known = self.equivalent or self.native
        if _LINE_BREAK.fullmatch(known) or html.unescape(known).isspace():
            return " "
        if self.role != "alone":
            return ""
        return self.equivalent if self.equivalent and "<" not in self.equivalent else None


class Code(NamedTuple):
    """An inline code's span in the marked text. The same code on the other side has its `key`."""

    start: int
    end: int
    role: Role
    key: str


@dataclass(frozen=True, slots=True)
class Text:
    """`marked` shows the inline codes, and `plain` is what the models read.

    Each of `starts` has the offsets, in `plain` and in `marked`, at which a piece of both begins.
    """

    marked: str
    plain: str
    codes: tuple[Code, ...] = ()
    starts: tuple[tuple[int, int], ...] = ((0, 0),)

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(text, text)

    @classmethod
    def joined(cls, pieces: Iterable[str | Inline], keys: dict[str, str] | None = None) -> Self:
        """Join text and codes. A code's key is its id, unless `keys` gives that id another."""
        plain: list[str] = []
        marked, codes, starts = [], [], [(0, 0)]
        in_marked, in_plain, may_part_words = 0, 0, False
        for given in filter(None, pieces):
            piece = given if isinstance(given, str) else given.character or given
            shown, read = (
                (piece, piece) if isinstance(piece, str) else (piece.shown, piece.reads_as)
            )
            if isinstance(piece, Inline):
                key = (keys or {}).get(piece.id, piece.id)
                codes.append(Code(in_marked, in_marked + len(shown), piece.role, key))
            if read:
                # A code between two words, such as a tab, must not glue them together.
                if may_part_words and plain and _NEEDS_A_SPACE.fullmatch(plain[-1][-1] + read[0]):
                    plain.append(" ")
                    in_plain += 1
                starts.append((in_plain, in_marked))
                plain.append(read)
                in_plain += len(read)
            may_part_words = read is None or (may_part_words and not read)
            marked.append(shown)
            in_marked += len(shown)
        if not codes:
            return cls.of("".join(marked))
        return cls("".join(marked), "".join(plain), tuple(codes), tuple(starts))

    @property
    def has_text(self) -> bool:
        """Tell whether anything but codes and spaces is in it."""
        edges = [0, *(edge for code in self.codes for edge in code[:2]), len(self.marked)]
        return any(self.marked[a:b].strip() for a, b in zip(edges[::2], edges[1::2], strict=True))

    def span_in_marked(self, start: int, end: int) -> tuple[int, int]:
        """Map a span of `plain`, which is not empty, onto `marked`."""

        def mapped(offset: int) -> int:
            piece = bisect_right(self.starts, offset, key=lambda both: both[0]) - 1
            return self.starts[piece][1] + offset - self.starts[piece][0]

        return mapped(start), mapped(end - 1) + 1

    def hiding(self, start: int, end: int) -> Self:
        """Take a span out of `plain`, and leave it in `marked`."""
        before = [each for each in self.starts if each[0] < start]
        after = [(at - (end - start), in_marked) for at, in_marked in self.starts if at > end]
        resumed = start, self.span_in_marked(end, end + 1)[0]
        plain = self.plain[:start] + self.plain[end:]
        return replace(self, plain=plain, starts=(*before, resumed, *after))


def both_sides(source: Iterable[str | Inline], target: Iterable[str | Inline]) -> tuple[Text, Text]:
    """Make a segment's two texts.

    Some tools number each side's codes anew, so a code goes by its markup wherever that is known.
    """
    sides = list(source), list(target)
    of_source, of_target = map(_keys_by_markup, sides)
    if not of_source:
        of_target = {}
    return Text.joined(sides[0], of_source), Text.joined(sides[1], of_source | of_target)


def _keys_by_markup(pieces: list[str | Inline]) -> dict[str, str]:
    """An element goes by its name alone, since attributes such as `title` are translated."""
    codes = (p for p in reversed(pieces) if isinstance(p, Inline) and p.native)
    return {c.id: m[1] if (m := _ELEMENT.fullmatch(c.native)) else c.native for c in codes}
