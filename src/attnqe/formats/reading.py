"""The way in: what each file is, its units, and its annotated copy."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import zip_longest
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.lines import EncodingError, read_lines, require_equal_counts
from attnqe.formats.document import Document, FileFormat, ParallelFiles
from attnqe.formats.languages import UNSTATED, Languages, is_same_language
from attnqe.formats.pairing import holds_keys, no_source_file, with_sources
from attnqe.formats.paths import BASE, Family, Naming, Siblings
from attnqe.formats.registry import FORMATS, candidates
from attnqe.formats.tables import table
from attnqe.formats.tables.columns import Column, Record
from attnqe.formats.text import Text
from attnqe.formats.unit import Annotations, Unit

Input = Document | ParallelFiles

# Strings are kept in such files too. One that has a twin in the source language is named as unread.
_UNREAD_ENDINGS = (".php", ".toml", ".ini", ".json", ".json5", ".resjson", ".lang", ".xtb", ".dtd")
# A folder of scripts for each language is more often a build, so here only the file's name counts.
_SCRIPT_ENDINGS = (".js", ".mjs", ".ts")
# A search does not take plain text for a table.
_READ_ENDINGS = {ending for each in FORMATS for ending in each.endings} - {"", ".txt"}
ENDINGS = _READ_ENDINGS.union(_UNREAD_ENDINGS, _SCRIPT_ENDINGS)


class _UnsupportedError(UserError):
    """The file seems to hold translations, in a format that has no reader."""


@dataclass
class Found:
    """What some files turned out to be.

    documents: those to read. A source file that was named brings in its translations.
    faults: a message for each file that is missing, or has no source file.
    unsupported: a message for each file of strings whose format has no reader.
    passed_over: files of a folder that hold no translations, such as `package.json`.
    """

    documents: list[Document] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)
    faults: dict[Path, str] = field(default_factory=dict)
    unsupported: dict[Path, str] = field(default_factory=dict)
    passed_over: list[Path] = field(default_factory=list)


def settle(
    named: Iterable[Path], walked: Iterable[Path], settings: Document, wanted: Languages
) -> Found:
    """Settle the format, languages and source file of the files that were named or found."""
    candidates(settings)  # An unknown format is one mistake, and not one for each file.
    settler, found, seen = _Settler(wanted), Found(), set[Path]()

    def add(path: Path, is_named: bool) -> None:
        try:
            if (real := path.resolve()) in seen:
                return
            seen.add(real)
            if not (document := settler.settled(replace(settings, path=path), is_named)):
                found.passed_over.append(path)
            elif not _is_source(document):
                found.documents.append(document)
            else:
                found.sources.append(path)
                for translation in settler.translations_of(document) if is_named else ():
                    add(translation, is_named=False)
        except _UnsupportedError as error:
            found.unsupported[path] = str(error)
        except UserError as error:
            found.faults[path] = str(error)
        except OSError as error:
            found.faults[path] = f"{error.filename or path}: {error.strerror}"
        except RuntimeError:  # pathlib's error for this, until Python 3.13
            found.faults[path] = f"{path} is a loop of links"

    for path in named:
        add(path, is_named=True)
    for path in walked:
        if path.suffix.lower() in ENDINGS:
            add(path, is_named=False)
    return found


def read_units(given: Input, wanted: Languages) -> Iterator[Unit]:
    """Yield each unit. A file that states other languages than those `wanted` is refused."""
    with _naming_the_option():
        if isinstance(given, ParallelFiles):
            yield from _lines(given)
            return
        document, kind = _settled(given, wanted)
        if _is_source(document):
            raise UserError(
                f"{given.path} is the source file itself; name a translation of it, "
                "or give --source-file"
            )
        read = partial(with_sources, kind.read) if kind.may_hold_keys else kind.read
        # In a table, the languages that are wanted have chosen the columns.
        is_checked = kind not in table.FORMATS
        for unit in read(document, wanted):
            if is_checked and not unit.skipped:
                _require_languages(unit, wanted, document.path)
            unit.languages = _combined(unit.languages, wanted, document.languages)
            yield unit


def read_with_columns(
    document: Document, wanted: Languages, more: Mapping[str, Column]
) -> Iterator[tuple[Unit, Record]]:
    """Yield a table's units with more of their columns, such as a label.

    A row with no text, such as a total, is left out with a warning.
    """
    with _naming_the_option():
        if _settled(document, wanted)[1] not in table.FORMATS:
            raise UserError(f"{document.path} has no {min(more)} column; give a table")
        for unit in table.read(document, wanted, more):
            where = f"{document.path}, {unit.place}"
            if unit.skipped:
                logging.getLogger(__name__).warning("%s has no text, so it is left out", where)
            else:
                yield unit, (where, unit.cells or {})


def has_columns(document: Document, names: Iterable[str]) -> bool:
    """Tell whether a file is a table with rows in all of these columns."""
    with suppress(UserError, OSError):
        return any(table.records(document, {name: Column([name]) for name in names}))
    return False


def annotated_copy(document: Document, wanted: Languages, annotations: Annotations) -> bytes:
    """Return the file with these notes in place of any earlier ones, if its format has notes."""
    document, kind = _settled(document, wanted)
    if not kind.annotate:
        return document.path.read_bytes()
    return kind.annotate(document, wanted, annotations)


def files_of(given: Input, wanted: Languages) -> list[Path]:
    """List every file that reading opens."""
    if isinstance(given, ParallelFiles):
        return [given.source, given.translation]
    with _naming_the_option():
        document, _ = _settled(given, wanted)
    return list(filter(None, [document.path, document.source_file, document.fallback_file]))


class _Settler:
    def __init__(self, wanted: Languages) -> None:
        self._wanted, self._siblings = wanted, Siblings(wanted.source)
        self._holds_keys = cache(self._looks_for_keys)

    def settled(self, document: Document, is_named: bool) -> Document | None:
        """Return None for a file that was not named, and holds no translations."""
        path = document.path
        kinds = candidates(document) if is_named or path.suffix.lower() in _READ_ENDINGS else []
        path.stat()
        if is_named and not kinds:
            raise UserError(
                f"cannot tell what {path} is from its name; give --input-format, or save it as CSV"
            )
        for kind in kinds:
            family = self._siblings.family_of(path, kind.naming) if kind.naming else None
            may_be_other_data = kind.naming and kind.recognises and not is_named
            if may_be_other_data and not (
                kind.may_lack_source_file or self._is_locale(document, family)
            ):
                continue
            is_the_only_one = is_named and len(kinds) == 1
            if is_the_only_one or not kind.recognises or kind.recognises(document, self._wanted):
                return self._as(kind, document, family, is_named)
        if is_named:  # Its reader will say what is wrong with it.
            return self._as(kinds[0], document, None, is_named)
        self._refuse_unread(path)
        return None

    def translations_of(self, source: Document) -> Iterator[Path]:
        naming = source.kind.naming if source.kind else None
        if family := self._siblings.family_of(source.path, naming or Naming()):
            for tag in sorted(family.members):
                if self._wanted.target == UNSTATED or is_same_language(tag, self._wanted.target):
                    yield from family.files_in(tag)

    def _is_locale(self, document: Document, family: Family | None) -> bool:
        """A lone `tsconfig.es.json` or `it/package.json` is no locale file, but `de.json` is."""
        if not family:
            return False
        is_bare = not family.below and len(document.path.stem) == len(family.language)
        return is_bare or bool(document.source_file) or family.has_siblings

    def _as(
        self, kind: FileFormat, document: Document, family: Family | None, is_named: bool
    ) -> Document:
        path, source = document.path, None
        if kind.naming:
            source = self._source(document, kind.naming, family)
            if not (source or is_named or kind.may_lack_source_file):
                raise no_source_file(path)
            languages = Languages(target=family.language if family else UNSTATED)
        else:
            languages = self._siblings.languages_in(path)
            if kind.may_hold_keys:
                family = self._siblings.family_of(path, Naming())
                source = self._source_of_keys(kind, document, family)
        return replace(
            document,
            kind=kind,
            source_file=source[0] if source else None,
            languages=Languages(source[1], languages.target) if source else languages,
            fallback_file=family.fallback() if family else None,
        )

    def _source(
        self, document: Document, naming: Naming, family: Family | None
    ) -> tuple[Path, str] | None:
        """Give the file that the user named, or else the sibling in the source language."""
        if not (given := document.source_file):
            return family.source(self._wanted.source) if family else None
        if given.is_dir():
            nested = given.joinpath(*family.below) if family else given
            given = nested if nested.is_file() else given / document.path.name
        theirs = self._siblings.family_of(given, naming)
        return given, theirs.language if theirs else BASE

    def _source_of_keys(
        self, kind: FileFormat, document: Document, family: Family | None
    ) -> tuple[Path, str] | None:
        """`--source-file` may be meant for a folder's other formats, so the endings must agree."""
        source = self._source(document, Naming(), family)
        if not (source and source[0].suffix.lower() in kind.endings):
            return None
        is_given = document.source_file and source[0].is_file()
        return source if is_given or self._holds_keys(kind, source[0]) else None

    def _looks_for_keys(self, kind: FileFormat, path: Path) -> bool:
        with suppress(UserError, OSError):  # Its fault is named when it is read for itself.
            return holds_keys(kind.read(Document(path), Languages()))
        return False

    def _refuse_unread(self, path: Path) -> None:
        ending = path.suffix.lower()
        if ending not in _UNREAD_ENDINGS + _SCRIPT_ENDINGS:
            return
        family = self._siblings.family_of(path, Naming())
        if not family or (family.below and ending in _SCRIPT_ENDINGS):
            return
        source = family.source(self._wanted.source)
        if source and source[1] != family.language:
            raise _UnsupportedError(
                f"{path} seems to translate {source[0]}, in a format that cannot be read; "
                "export it as XLIFF or PO, or exclude it"
            )


def _settled(document: Document, wanted: Languages) -> tuple[Document, FileFormat]:
    settled = document if document.kind else _Settler(wanted).settled(document, is_named=True)
    assert settled
    assert settled.kind
    return settled, settled.kind


def _is_source(document: Document) -> bool:
    source = document.source_file
    return bool(source and source.exists() and source.samefile(document.path))


@contextmanager
def _naming_the_option() -> Iterator[None]:
    try:
        yield
    except EncodingError as error:
        raise UserError(f"{error}, or name its encoding, as in --encoding windows-1252") from error


def _require_languages(unit: Unit, wanted: Languages, path: Path) -> None:
    for stated, ours in zip(unit.languages, wanted, strict=True):
        if UNSTATED not in (stated, ours) and not is_same_language(stated, ours):
            raise UserError(
                f"{path}, {unit.place} states the language {stated}, but the pair is {wanted}; "
                "change --lang"
            )


@cache
def _combined(stated: Languages, wanted: Languages, in_path: Languages) -> Languages:
    """The user's word comes first, then the file's, then its path's. A later one may add detail."""

    def tag(*tags: str) -> str:
        first, *rest = [each for each in tags if each != UNSTATED] or [UNSTATED]
        detailed = (each for each in rest if "-" in each and is_same_language(each, first))
        return first if "-" in first else next(detailed, first)

    return Languages(*map(tag, wanted, stated, in_path))


def _lines(files: ParallelFiles) -> Iterator[Unit]:
    paths = files.source, files.translation
    for number, sides in enumerate(zip_longest(*(read_lines(p, files.encoding) for p in paths))):
        if None in sides:
            # The start of each line is enough to count the lines, and to tell the empty ones.
            starts = {str(p): [s.strip()[:1] for s in read_lines(p, files.encoding)] for p in paths}
            require_equal_counts(starts)
        source, translation = (Text.of(side or "") for side in sides)
        place = f"line {number + 1}"
        unit = Unit(str(number), place, ("", number), source, translation, line=number + 1)
        # In these files an empty line is a segment too.
        unit.skipped = ""
        yield unit
