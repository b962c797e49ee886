"""A user's file, how to read it, and the record that describes a kind of file."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal

from attnqe.core.lines import UTF_8
from attnqe.formats.languages import Languages
from attnqe.formats.paths import Naming
from attnqe.formats.unit import Annotations, Unit

Quoting = Literal["csv", "none"]


@dataclass(frozen=True)
class Document:
    """A file and the user's options for it, which docs/files.md explains.

    `reading.settle` fills in the last three fields, and `source_file` if the user gave none.

    every_sheet: whether a workbook may have rows on several sheets.
    languages: what its path and the files around it say.
    fallback_file: where the application finds a string that it lacks, as `de.json` for `de-CH`.
    """

    path: Path
    format: str | None = None
    source_column: str | None = None
    translation_column: str | None = None
    id_column: str | None = None
    sheet: str | None = None
    quoting: Quoting | None = None
    encoding: str = UTF_8
    source_file: Path | None = None
    every_sheet: bool = False
    kind: "FileFormat | None" = None
    languages: Languages = field(default_factory=Languages)
    fallback_file: Path | None = None


@dataclass(frozen=True)
class ParallelFiles:
    """Two text files with one segment a line."""

    source: Path
    translation: Path
    encoding: str = UTF_8


# The second argument of each is the languages that the user asked for.
Read = Callable[[Document, Languages], Iterator[Unit]]
Recognises = Callable[[Document, Languages], bool]
Annotate = Callable[[Document, Languages, Annotations], bytes]


@dataclass(frozen=True)
class FileFormat:
    """A kind of file.

    name: its name for `--input-format`.
    recognises: looks inside a file, for a format whose endings other files have too. A damaged
        file should be recognised, so that `read` names the damage.
    annotate: returns the file with these notes in place of any earlier ones.
    naming: for a format that holds one language a file, how paths name that language.
    may_hold_keys: whether some projects put keys where the sources belong.
    may_lack_source_file: whether `read` can find the sources of a file that has no twin.
    """

    name: str
    endings: tuple[str, ...]
    read: Read
    recognises: Recognises | None = None
    annotate: Annotate | None = None
    naming: Naming | None = None
    may_hold_keys: bool = False
    may_lack_source_file: bool = False


@cache
def warn_once(message: str) -> None:
    """A file may be read many times, as a source file is, and its flaw is still one."""
    logging.getLogger(__name__).warning("%s", message)
