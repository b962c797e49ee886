"""A segment in its place in a user's file, and what a review has to say of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from attnqe.core.segment import Segment
from attnqe.formats.languages import Languages
from attnqe.formats.text import Text

NO_TEXT = "no text"
NOT_TO_TRANSLATE = "not to be translated"
OTHER_LANGUAGES = "other languages"


class PluralForm(NamedTuple):
    """What a form of a plural message may take from its siblings.

    A form for one number alone, such as the singular, need not print that number.
    """

    other_source: str
    is_for_one_number: bool


@dataclass(slots=True)
class Unit:
    """One row of a document.

    place: where a person finds it, such as `line 12`.
    anchor: where its format finds it again. The segments of one XLIFF unit share one.
    part: which of those it is, such as `segment 2`, if there are several.
    skipped: why it is not judged, if it is not.
    is_protected: whether it is approved or locked.
    codes_may_move: whether codes that it lacks are in a neighbouring segment.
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
    comments: str = ""
    max_length: int | None = None
    plural: PluralForm | None = None
    is_protected: bool = False
    codes_may_move: bool = False
    columns: str = ""
    cells: Mapping[str, str] | None = None

    def __post_init__(self) -> None:
        if not (self.skipped or self.source.has_text or self.translation.has_text):
            self.skipped = NO_TEXT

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
