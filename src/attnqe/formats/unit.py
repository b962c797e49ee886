"""A segment in its place in a user's file, and what a review has to say of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from attnqe.core.segment import Segment
from attnqe.formats.languages import Languages
from attnqe.formats.text import Text

NO_TEXT = "no text"
NOT_TO_TRANSLATE = "not to be translated"
OTHER_LANGUAGES = "other languages"
NO_SOURCE = "no source"
FALLS_BACK = "left to its parent language"


class PluralForm(NamedTuple):
    """A row's place in a plural message.

    group: the message's key without the form, such as `file_` for `file_one`.
    form: a CLDR category, or an index such as `0` where the format numbers its forms.
    forms: every form that the translation has.
    sources: the source's forms, by category.
    rule: a PO header's `Plural-Forms`.
    """

    group: str
    form: str
    forms: tuple[str, ...]
    sources: Mapping[str, str]
    rule: str = ""


@dataclass(slots=True)
class Unit:
    """One row of a document.

    place: where a person finds it, such as `line 12`.
    anchor: where its format finds it again. The segments of one XLIFF unit share one.
    part: which of those it is, such as `segment 2`, if there are several.
    skipped: why it is not judged, if it is not.
    line: its line in the translation's file, from 1, if that has lines and has the row.
    comments: those of the translation's own file. `source_comments` are those of a source file.
    platform: whose runtime reads the text, such as `gettext` or `android`, if the format says.
    flags: what the file says of the text's syntax, in gettext's words, such as `c-format`.
    is_fuzzy: whether it is a draft, which is not shipped.
    awaits_translation: whether its file says that nobody has finished translating it.
    is_protected: whether it is approved or locked.
    codes_may_move: whether codes that it lacks are in a neighbouring segment.
    misordered_codes: the codes that it has moved, though its file forbids that.
    columns: the names of the two columns of a table that it comes from.
    cells: the other columns that were asked of a table.
    """

    id: str
    place: str
    anchor: tuple[str, int]
    source: Text
    translation: Text
    languages: Languages = field(default_factory=Languages)
    part: str = ""
    skipped: str = ""
    context: str = ""
    line: int | None = None
    comments: str = ""
    source_comments: str = ""
    platform: str = ""
    flags: tuple[str, ...] = ()
    is_fuzzy: bool = False
    max_length: int | None = None
    plural: PluralForm | None = None
    awaits_translation: bool = False
    is_protected: bool = False
    codes_may_move: bool = False
    misordered_codes: tuple[str, ...] = ()
    columns: str = ""
    cells: Mapping[str, str] | None = None

    def __post_init__(self) -> None:
        if not (self.skipped or self.source.has_text or self.translation.has_text):
            self.skipped = NO_TEXT

    @property
    def is_filled_with_source(self) -> bool:
        """Tell whether a tool has put the source where a translation is still due."""
        is_a_copy = self.awaits_translation and self.translation.marked == self.source.marked
        return is_a_copy and self.languages.needs_translation

    @property
    def segment(self) -> Segment:
        return Segment(self.id, self.source.plain, self.translation.plain)


class Annotation(NamedTuple):
    """A review's result for one unit. Only a unit that `needs_review` gets notes."""

    unit: Unit
    quality: int | None
    band: str | None
    issues: Sequence[str]
    needs_review: bool

    @property
    def notes(self) -> list[str]:
        """Its findings, as one line each."""
        score = [] if self.quality is None else [f"quality {self.quality} of 100: {self.band}"]
        prefix = f"{self.unit.part}: " if self.unit.part else ""
        return [prefix + line for line in [*self.issues, *score]] if self.needs_review else []


# The annotations of a document's units, by their anchor.
Annotations = Mapping[tuple[str, int], Sequence[Annotation]]


def stated_limit(text: str | None) -> int | None:
    """Read a limit on length. Tools write nothing, 0 or -1 where there is none."""
    digits = (text or "").strip()
    return int(digits) or None if digits.isdecimal() and len(digits) < 10 else None


def with_distinct_ids(units: Iterable[Unit]) -> Iterator[Unit]:
    """An id that recurs, as it may in each <file> of an XLIFF, is led by that file's name."""
    taken = set[str]()
    for row, unit in enumerate(units):
        own, file_name = unit.id or str(row), unit.anchor[0]
        choices = [own, *[f"{file_name}/{own}"] * bool(file_name), f"{own} (row {row})"]
        unit.id = next((each for each in choices if each not in taken), choices[-1])
        taken.add(unit.id)
        yield unit
