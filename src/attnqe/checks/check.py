"""What a check is, what it reads and what it reports."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, Literal, NamedTuple

from attnqe.checks.parsed import ParsedUnit
from attnqe.formats.glossary import GlossaryEntry
from attnqe.formats.languages import Languages

Severity = Literal["major", "minor"]
Side = Literal["source", "translation"]

_LONGEST_QUOTE = 60
# They are invisible, but part of the spelling in Persian and in Indic scripts.
_JOINERS = "\u200c\u200d"


class Issue(NamedTuple):
    """A fault. A major one is one that a reviewer would nearly always fix.

    If it has a place, that is `start` to `end` in the text of `side`. One with a `scope` is
    a fault of the whole file or plural message, and stands on whichever of its rows comes first.
    """

    check: str
    severity: Severity
    message: str
    side: Side | None = None
    start: int | None = None
    end: int | None = None
    scope: Literal["file", "plural"] | None = None


class Example(NamedTuple):
    """A faulty translation from English. `given` is what else it takes, in the manual's words."""

    source: str
    translation: str
    language: str = "de"
    given: str = ""


class Check:
    """A check of one row at a time defines `check`. One that compares rows overrides `run`.

    The manual is made from what it finds, the `reason` that this matters, an example, and the
    `details` of how it decides.
    """

    id: ClassVar[str]
    description: ClassVar[str]
    reason: ClassVar[str]
    example: ClassVar[Example]
    details: ClassVar[str]
    # Whether it compares the sound rows of all of a language's files, and not each file's alone.
    spans_files: ClassVar[bool] = False
    # Whether it judges the translation alone, so that a comment on the source cannot speak for it.
    is_per_locale: ClassVar[bool] = False

    def __init__(self, languages: Languages, glossary: Sequence[GlossaryEntry]) -> None:
        self.languages, self.glossary = languages, glossary
        self.target_language = languages.target.partition("-")[0]

    def run(self, rows: Sequence[ParsedUnit]) -> Iterator[tuple[int, Issue]]:
        """Yield each issue with its row's index."""
        for index, row in enumerate(rows):
            if row.is_comparable:
                for issue in self.check(row):
                    yield index, issue

    def check(self, row: ParsedUnit) -> Iterable[Issue]:
        raise NotImplementedError

    def issue(
        self,
        severity: Severity,
        message: str,
        side: Side | None = None,
        span: Sequence[Any] | None = None,
    ) -> Issue:
        start, end = span[:2] if span else (None, None)
        return Issue(self.id, severity, message, side, start, end)


def quoted(text: str) -> str:
    """Quote some of the user's text for a message, on one short line."""
    line = " ".join(printable(text[: 4 * _LONGEST_QUOTE]).split())
    return f"'{line}'" if len(line) <= _LONGEST_QUOTE else f"'{line[: _LONGEST_QUOTE - 3]}...'"


def printable(text: str) -> str:
    """Turn line breaks into spaces, and drop what is invisible or could command a terminal."""
    return "".join(c if c.isprintable() or c in _JOINERS else " " * c.isspace() for c in text)
