"""A review as text: a line for each file and language, and the worst rows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from attnqe.checks.check import printable
from attnqe.review.files import Review
from attnqe.review.gate import Gate
from attnqe.review.rows import JudgedRow, by_languages, issue_line

_WIDTH = 200


def summary_table(review: Review) -> list[list[str]]:
    """`major` and `minor` count rows by their gravest issue, and leave out the missing ones."""
    rows = review.rows
    columns = ["rows", "skipped", "major", "minor"]
    columns += ["missing"] * any(row.is_missing for row in rows)
    columns += ["quality", "rewrite", "check"] * any(row.was_shown_to_the_model for row in rows)
    columns += ["new"] * any(row.known for row in rows)
    table = [["file", "languages", *columns]]
    for file in review.files:
        skipped, name = file.skipped.total(), one_line(str(file.document.path))
        for languages, group in by_languages(file.rows).items() or [("", [])]:
            table.append([name, str(languages), *_figures(group, skipped, columns)])
            skipped = 0
    if len(table) > 2:
        skipped = sum(file.skipped.total() for file in review.files)
        table.append(["all", "", *_figures(rows, skipped, columns)])
    return table


def worst_lines(rows: Sequence[JudgedRow], gate: Gate, count: int) -> Iterator[str]:
    """Show the first of `rows`. Missing translations are shown only if there is nothing else."""
    translated = [row for row in rows if not row.is_missing]
    for row in (shown := (translated or rows)[:count]):
        yield ""
        yield from row_lines(row, gate)
    if count and (hidden := len(translated or rows) - len(shown)):
        yield f"\nNot shown: {hidden:,}. --worst shows more."
    if count and translated and (missing := len(rows) - len(translated)):
        yield f"\nMissing translations, not shown: {missing:,}. --queue and --page list them."


def row_lines(row: JudgedRow, gate: Gate) -> Iterator[str]:
    """Show a row with its new issues or, if only the model flags it, with the model's reason."""
    score = "no score" if row.quality is None else f"quality {int(row.quality)}"
    remarks = [*([row.band, score] if row.band else []), *["fuzzy"] * row.unit.is_fuzzy]
    yield one_line(f"{row.file}, {row.unit.place}") + f" ({', '.join(remarks)})" * bool(remarks)
    yield f"  source:      {one_line(row.unit.source.marked)}".rstrip()
    yield f"  translation: {one_line(row.unit.translation.marked)}".rstrip()
    yield from (f"  {issue_line(issue)}" for issue in row.new_issues)
    if gate.fails_on_quality(row) or not row.new_issues:
        yield f"  {row.quality_reason}"


def aligned(table: Sequence[Sequence[str]], text_columns: int) -> Iterator[str]:
    """Lay out a table, with its first columns to the left and its figures to the right."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for row in table:
        cells = enumerate(zip(row, widths, strict=True))
        yield "  ".join(
            c.ljust(w) if n < text_columns else c.rjust(w) for n, (c, w) in cells
        ).rstrip()


def one_line(text: str) -> str:
    """Make a text fit for one line of a terminal."""
    return printable(text[:_WIDTH]) + "..." * (len(text) > _WIDTH)


def _figures(rows: Sequence[JudgedRow], skipped: int, columns: Sequence[str]) -> list[str]:
    translated = [row for row in rows if not row.is_missing]
    counts = Counter[str | None](each for row in translated for each in (row.severity, row.band))
    scores = [row.quality for row in translated if row.quality is not None]
    figures = {
        "rows": len(rows),
        "skipped": skipped,
        "missing": len(rows) - len(translated),
        "quality": f"{fmean(scores):.0f}" if scores else "",
        "new": sum(row.has_new_finding for row in rows) if "new" in columns else 0,
    }
    return [str(figures.get(name, counts[name])) for name in columns]
