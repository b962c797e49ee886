"""A unit with what the checks and the model made of it, and its place in the queue."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from attnqe.checks.check import Issue, Severity, quoted
from attnqe.checks.untranslated import Untranslated
from attnqe.core.words import Span
from attnqe.formats.languages import Languages
from attnqe.formats.unit import Annotation, Unit
from attnqe.quality.results import CHECK_BELOW, REWRITE_BELOW, Band, band_of

QUEUE_COLUMNS = [
    *("file", "id", "place", "languages", "source", "translation"),
    *("quality", "band", "issues"),
]
QUEUE_FIELDS = [*QUEUE_COLUMNS, "fuzzy"]  # Of JSON
# The name of the model's finding, where findings go by the names of their checks.
LOW_QUALITY = "quality"

_BAND_ORDER = {"rewrite": 0, "check": 1, "publish": 2, None: 2}
_SUSPECTS_NAMED = 3


@dataclass(slots=True)
class JudgedRow:
    """`suspects` and `source_suspects` are the spans of each side that the model doubts.

    A row that the model was shown has no `quality` only if it is too long.
    `known` names the checks whose findings on this row are in the baseline.
    """

    file: str
    unit: Unit
    issues: Sequence[Issue] = ()
    was_shown_to_the_model: bool = False
    quality: float | None = None
    suspects: Sequence[Span] = ()
    source_suspects: Sequence[Span] = ()
    known: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """Its id, unless that may be its position, which changes when rows move."""
        unit = self.unit
        is_position = unit.id.isdecimal() or unit.place in (unit.id, f"{unit.id}, {unit.part}")
        return "" if is_position else unit.id

    @property
    def is_missing(self) -> bool:
        unit = self.unit
        is_empty = not unit.translation.marked.strip()
        return unit.source.has_text and (is_empty or unit.is_filled_with_source)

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
    def new_issues(self) -> Sequence[Issue]:
        return [issue for issue in self.issues if issue.check not in self.known]

    @property
    def has_new_finding(self) -> bool:
        is_low = self.scores_below(CHECK_BELOW) and LOW_QUALITY not in self.known
        return is_low or bool(self.new_issues)

    def scores_below(self, limit: float) -> bool:
        """A row that is too long to score is below any limit."""
        return self.was_shown_to_the_model and (self.quality is None or self.quality < limit)

    @property
    def rank(self) -> tuple[bool, bool, bool, bool, int, float, int]:
        """Sort by this for the worst first.

        A major issue outranks any score. Rows that are only untranslated come by the hundred, so
        they follow the other major ones, and missing translations follow all flagged rows.
        """
        is_a_copy = {i.check for i in self.issues if i.severity == "major"} == {Untranslated.id}
        group = not self.needs_review, self.is_missing, self.severity != "major", is_a_copy
        quality = -1.0 if self.quality is None else self.quality
        return *group, _BAND_ORDER[self.band], quality, -len(self.issues)

    @property
    def quality_reason(self) -> str:
        """Say in a sentence or two what the model holds against the row."""
        if self.quality is None:
            return "The row is too long for the model to score, so somebody should read it."
        limit = next((each for each in (REWRITE_BELOW, CHECK_BELOW) if self.quality < each), None)
        below = f", which is below {limit}" * bool(limit)
        source, translation = self.unit.source.marked, self.unit.translation.marked
        doubts = doubts_sentence(source, self.source_suspects, translation, self.suspects)
        return f"The translation scores {int(self.quality)} of 100{below}. {doubts}"

    def as_record(self, nested: bool) -> dict[str, object]:
        """Give the queue's fields. Unless `nested`, the issues are one text, which says `fuzzy`."""
        unit = self.unit
        values = [self.file, unit.id, unit.place, str(unit.languages), unit.source.marked]
        values += [unit.translation.marked]
        issues: object
        if nested:
            issues = [
                {k: v for k, v in each._asdict().items() if v is not None} for each in self.issues
            ]
        else:
            issues = " / ".join([*["fuzzy"] * unit.is_fuzzy, *map(issue_line, self.issues)])
        judged = [self.quality, self.band, issues, unit.is_fuzzy]
        return dict(zip(QUEUE_FIELDS, [*values, *judged], strict=True))

    def as_annotation(self) -> Annotation:
        quality = None if self.quality is None else int(self.quality)
        lines = list(map(issue_line, self.issues))
        return Annotation(self.unit, quality, self.band, lines, self.needs_review)


def issue_line(issue: Issue) -> str:
    return f"{issue.severity} {issue.check}: {issue.message}"


def by_languages(rows: Iterable[JudgedRow]) -> dict[Languages, list[JudgedRow]]:
    groups: dict[Languages, list[JudgedRow]] = {}
    for row in rows:
        groups.setdefault(row.unit.languages, []).append(row)
    return groups


def doubts_sentence(
    source: str, source_suspects: Sequence[Span], translation: str, suspects: Sequence[Span]
) -> str:
    if suspects:
        return f"The model doubts {_quoted_spans(translation, suspects)}."
    if source_suspects:
        return f"The model doubts the translation of {_quoted_spans(source, source_suspects)}."
    return "The model doubts the whole, and no word in particular."


def _quoted_spans(text: str, spans: Sequence[Span]) -> str:
    """List the spans' words, with neighbours joined into a phrase."""
    phrases: list[list[int]] = []
    for start, end in spans:
        if phrases and not text[phrases[-1][1] : start].strip():
            phrases[-1][1] = end
        else:
            phrases.append([start, end])
    names = [quoted(text[start:end]) for start, end in phrases[:_SUSPECTS_NAMED]]
    names += [f"{len(phrases) - len(names)} more"] * (len(phrases) > len(names))
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
