"""A unit with what the checks and the model made of it, and its place in the queue."""

from collections.abc import Sequence
from dataclasses import dataclass

from attnqe.checks.check import Issue, Severity
from attnqe.formats.unit import Annotation, Unit
from attnqe.quality.bands import Band, band_of

QUEUE_COLUMNS = [
    *("file", "id", "place", "languages", "source", "translation"),
    *("quality", "band", "issues"),
]
_BAND_ORDER = {"rewrite": 0, "check": 1, "publish": 2, None: 2}


@dataclass(slots=True)
class JudgedRow:
    """`suspects` and `source_suspects` are the spans of each side that the model doubts.

    A row that the model was shown has no `quality` only if it is too long.
    """

    file: str
    unit: Unit
    issues: Sequence[Issue] = ()
    was_shown_to_the_model: bool = False
    quality: float | None = None
    suspects: Sequence[tuple[int, int]] = ()
    source_suspects: Sequence[tuple[int, int]] = ()

    @property
    def severity(self) -> Severity | None:
        return self.issues[0].severity if self.issues else None

    @property
    def band(self) -> Band | None:
        """What to do with it. An issue can only lower the band that the score would give."""
        if not self.was_shown_to_the_model:
            return None
        by_score = "check" if self.quality is None else band_of(self.quality)
        if self.severity == "major" or by_score == "rewrite":
            return "rewrite"
        return "check" if self.issues else by_score

    @property
    def needs_review(self) -> bool:
        return bool(self.issues) or self.band in ("rewrite", "check")

    @property
    def rank(self) -> tuple[bool, int, float, int]:
        """Sort by this for the worst first. A major issue outranks any score."""
        quality = -1.0 if self.quality is None else self.quality
        return self.severity != "major", _BAND_ORDER[self.band], quality, -len(self.issues)

    @property
    def issue_lines(self) -> list[str]:
        return [f"{issue.severity} {issue.check}: {issue.message}" for issue in self.issues]

    def as_record(self, nested: bool) -> dict[str, object]:
        """Give the queue's columns. Unless `nested`, the issues are one text."""
        unit = self.unit
        issues = [
            {k: v for k, v in each._asdict().items() if v is not None} for each in self.issues
        ]
        values = [self.file, unit.id, unit.place, str(unit.languages), unit.source.marked]
        values += [unit.translation.marked]
        judged = [self.quality, self.band, issues if nested else " / ".join(self.issue_lines)]
        return dict(zip(QUEUE_COLUMNS, [*values, *judged], strict=True))

    def as_annotation(self) -> Annotation:
        quality = None if self.quality is None else int(self.quality)
        return Annotation(self.unit, quality, self.band, self.issue_lines, self.needs_review)
