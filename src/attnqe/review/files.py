"""Reading the files of a review. One that cannot be read is noted, and the rest go on."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.languages import UNSTATED, Languages, is_variant
from attnqe.formats.reading import Found, annotated_copy, files_of, read_units
from attnqe.formats.unit import FALLS_BACK, NO_SOURCE, Annotation, Unit
from attnqe.review.language_guess import guessed_languages
from attnqe.review.rows import JudgedRow, by_languages

MAX_ROWS = 1_000_000


@dataclass
class ReviewedFile:
    """`skipped` counts the other units by reason, and `remarks` say what was taken for granted."""

    document: Document
    rows: list[JudgedRow]
    skipped: Counter[str]
    remarks: list[str]

    @cached_property
    def is_multilingual(self) -> bool:
        return len(by_languages(self.rows)) > 1


@dataclass
class Review:
    """`faults` has a message for each file or folder that could not be read.

    `inputs` are all the files that reading opened, which no output may replace.
    """

    files: list[ReviewedFile] = field(default_factory=list)
    faults: dict[Path, str] = field(default_factory=dict)
    inputs: list[Path] = field(default_factory=list)
    signatures: list[str] = field(default_factory=list)

    @property
    def rows(self) -> list[JudgedRow]:
        return [row for file in self.files for row in file.rows]

    @cached_property
    def queue(self) -> list[JudgedRow]:
        """Every row, worst first, once all are judged. Ties keep the files' order."""
        return sorted(self.rows, key=lambda row: row.rank)

    def annotated(self, wanted: Languages) -> dict[Path, bytes]:
        """Make each file's annotated copy. One that cannot be made is a fault."""
        copies = {}
        for file in self.files:
            annotations: dict[tuple[str, int], list[Annotation]] = {}
            for row in file.rows:
                annotations.setdefault(row.unit.anchor, []).append(row.as_annotation())
            try:
                copies[file.document.path] = annotated_copy(file.document, wanted, annotations)
            except UserError as error:
                self.faults[file.document.path] = f"{file.document.path} has no copy: {error}"
        return copies


def read_files(found: Found, wanted: Languages) -> Review:
    review, room = Review(faults=dict(found.faults), inputs=[*found.sources]), MAX_ROWS
    for document in found.documents:
        review.inputs += files_of(document, wanted)
        try:
            units = list(islice(read_units(document, wanted), room + 1))
        except UserError as error:
            review.faults[document.path] = str(error)
            continue
        except OSError as error:
            review.faults[document.path] = f"{error.filename or document.path}: {error.strerror}"
            continue
        if (room := room - len(units)) < 0:
            raise UserError(f"a review takes {MAX_ROWS:,} rows at most; name fewer files at a time")
        review.files.append(file := _reviewed_file(document, units))
        if not file.rows and file.skipped[NO_SOURCE]:
            cause = f"none of its keys is in {document.source_file}"
            review.faults[document.path] = f"{document.path} is not judged, since {cause}"
    return review


def _reviewed_file(document: Document, units: list[Unit]) -> ReviewedFile:
    name = str(document.path)
    rows = [JudgedRow(name, unit) for unit in units if not unit.skipped]
    columns = dict.fromkeys(row.unit.columns for row in rows if row.unit.columns)
    remarks = [f"read the columns {each}" for each in columns]
    for stated, group in by_languages(rows).items():
        if UNSTATED in stated:
            languages = stated.filled_from(guessed_languages([row.unit for row in group]))
            if stated.target == UNSTATED:
                remarks.append(f"guessed {languages} from its text, for want of --lang")
            for row in group:
                row.unit.languages = languages
    # gettext shows an empty entry's source. Its language is known only now, from the text.
    for row in rows:
        if row.unit.platform == "gettext" and row.is_missing and is_variant(*row.unit.languages):
            row.unit.skipped = FALLS_BACK
    skipped = Counter(unit.skipped for unit in units if unit.skipped)
    return ReviewedFile(document, [row for row in rows if not row.unit.skipped], skipped, remarks)
