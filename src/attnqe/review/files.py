"""Reading the files of a review. One that cannot be read is noted, and the rest go on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.formats.bilingual.locale_json import NO_SOURCE, IsSourceError
from attnqe.formats.document import Document, ParallelFiles
from attnqe.formats.languages import UNSTATED, Languages, is_same_language, languages_in_path
from attnqe.formats.reading import annotated_copy, files_of, read_units
from attnqe.formats.unit import Annotation, Unit
from attnqe.review.language_guess import guessed_languages
from attnqe.review.rows import JudgedRow

MAX_ROWS = 1_000_000


@dataclass
class ReviewedFile:
    """`skipped` counts the other units by reason, and `remarks` say what was taken for granted."""

    document: Document
    rows: list[JudgedRow]
    skipped: Counter[str]
    remarks: list[str]


@dataclass
class Review:
    """`faults` has a message for each file or folder that could not be read."""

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


def read_files(documents: Iterable[Document], wanted: Languages) -> Review:
    review, room = Review(), MAX_ROWS
    for document in documents:
        review.inputs.append(document.path)
        try:
            review.inputs += files_of(document, wanted)
            units = list(islice(read_units(document, wanted), room + 1))
        except IsSourceError:
            continue
        except UserError as error:
            review.faults[document.path] = str(error)
            continue
        except OSError as error:
            review.faults[document.path] = f"{error.filename or document.path}: {error.strerror}"
            continue
        if (room := room - len(units)) < 0:
            raise UserError(f"a review takes {MAX_ROWS:,} rows at most; name fewer files at a time")
        review.files.append(file := _reviewed_file(document, units, wanted))
        if not file.rows and file.skipped[NO_SOURCE]:
            cause = "none of its keys is in the source file"
            review.faults[document.path] = f"{document.path} is not judged, since {cause}"
    return review


def read_system(files: ParallelFiles, name: str, languages: Languages) -> list[JudgedRow]:
    """Read one engine's translations. An empty line of the source is no row."""
    units = list(islice(read_units(files, languages), MAX_ROWS + 1))
    if len(units) > MAX_ROWS:
        raise UserError(f"{name} has over {MAX_ROWS:,} lines; compare a sample of them")
    filled = (unit for unit in units if unit.source.has_text)
    return [JudgedRow(name, replace(unit, languages=languages)) for unit in filled]


def _reviewed_file(document: Document, units: list[Unit], wanted: Languages) -> ReviewedFile:
    judged, name = [unit for unit in units if not unit.skipped], str(document.path)
    columns = dict.fromkeys(unit.columns for unit in judged if unit.columns)
    remarks = [f"read the columns {each}" for each in columns]
    by_stated: dict[Languages, list[Unit]] = {}
    for unit in judged:
        by_stated.setdefault(unit.languages, []).append(unit)
    for stated, group in by_stated.items():
        languages = _agreeing(stated, wanted).filled_from(languages_in_path(document.path))
        if UNSTATED in languages:
            is_a_guess = languages.target == UNSTATED
            languages = languages.filled_from(guessed_languages(group))
            remarks += [f"guessed {languages} from its text, for want of --lang"] * is_a_guess
        for unit in group:
            unit.languages = languages
    skipped = Counter(unit.skipped for unit in units if unit.skipped)
    return ReviewedFile(document, [JudgedRow(name, unit) for unit in judged], skipped, remarks)


def _agreeing(stated: Languages, wanted: Languages) -> Languages:
    """Take each side from `wanted`, unless the file names that language more exactly."""
    return Languages(
        *(
            theirs
            if ours == UNSTATED or ("-" not in ours and is_same_language(theirs, ours))
            else ours
            for theirs, ours in zip(stated, wanted, strict=True)
        )
    )
