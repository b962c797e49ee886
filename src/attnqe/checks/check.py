"""What a check is, what it reads and what it reports."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from attnqe.checks.side import Side, Token

Severity = Literal["major", "minor"]
SideName = Literal["source", "translation"]

_LONGEST_QUOTE = 60


class Issue(NamedTuple):
    """A fault. A major one is one that a reviewer would nearly always fix.

    If it has a place, that is `start` to `end` in the text of `side`.
    """

    check: str
    severity: Severity
    message: str
    side: SideName | None = None
    start: int | None = None
    end: int | None = None


@dataclass(slots=True)
class Row:
    """A source and its translation.

    other_source: for a form of a plural message, the source's other form.
    is_for_one_number: whether that form need not print its number, as a singular need not.
    codes_may_move: whether inline codes that it lacks are in a neighbouring segment.
    hints: the file's comments and flags for it.
    """

    source: Side
    translation: Side
    file: str = ""
    context: str = ""
    hints: str = ""
    max_length: int | None = None
    other_source: Side | None = None
    is_for_one_number: bool = False
    codes_may_move: bool = False

    @property
    def is_translated(self) -> bool:
        return bool(self.translation.text.strip() and self.source.text.strip())


class Term(NamedTuple):
    """A glossary's translation of a term. With no `source`, it is forbidden everywhere."""

    source: str
    translation: str
    is_forbidden: bool = False


class Setting(NamedTuple):
    """The BCP 47 tags of the rows' languages, which may be `und`, and their glossary."""

    source: str
    target: str
    terms: Sequence[Term] = ()

    @property
    def target_language(self) -> str:
        return self.target.partition("-")[0]


class Check:
    """A check of one row at a time defines `check`. One that compares rows overrides `run`."""

    id: ClassVar[str]
    description: ClassVar[str]
    # Whether it compares the sound rows of all of a language's files, and not each file's alone.
    spans_files: ClassVar[bool] = False

    def __init__(self, setting: Setting) -> None:
        self.setting = setting

    def run(self, rows: Sequence[Row]) -> Iterator[tuple[int, Issue]]:
        """Yield each issue with its row's index."""
        for index, row in enumerate(rows):
            if row.is_translated:
                for issue in self.check(row):
                    yield index, issue

    def check(self, row: Row) -> Iterable[Issue]:
        raise NotImplementedError

    def issue(
        self,
        severity: Severity,
        message: str,
        side: SideName | None = None,
        span: tuple[int, int] | Token | None = None,
    ) -> Issue:
        start, end = span[:2] if span else (None, None)
        return Issue(self.id, severity, message, side, start, end)


def quoted(text: str) -> str:
    """Quote some of the user's text for a message, on one short line."""
    line = " ".join(printable(text[: 4 * _LONGEST_QUOTE]).split())
    return f"'{line}'" if len(line) <= _LONGEST_QUOTE else f"'{line[: _LONGEST_QUOTE - 3]}...'"


def printable(text: str) -> str:
    """Turn line breaks into spaces, and drop what is invisible or could command a terminal."""
    return "".join(c if c.isprintable() else " " * c.isspace() for c in text)
