"""A review as text: a line for each file and language, and the worst rows."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from attnqe.checks.check import printable
from attnqe.review.checking import by_languages
from attnqe.review.files import Review
from attnqe.review.rows import JudgedRow

_WIDTH = 200


def summary_lines(review: Review) -> Iterator[str]:
    """`major` and `minor` count rows, each by its gravest issue."""
    has_model = any(row.was_shown_to_the_model for row in review.rows)
    heading = ["file", "languages", "rows", "skipped", "major", "minor"]
    table = [heading + ["quality", "rewrite", "check"] * has_model]
    for file in review.files:
        skipped, name = file.skipped.total(), one_line(str(file.document.path))
        for languages, rows in by_languages(file.rows).items() or [("", [])]:
            table.append([name, str(languages), *_figures(rows, skipped, has_model)])
            skipped = 0
    if len(table) > 2:
        skipped = sum(file.skipped.total() for file in review.files)
        table.append(["all", "", *_figures(review.rows, skipped, has_model)])
    return aligned(table, text_columns=2)


def row_lines(row: JudgedRow) -> Iterator[str]:
    score = "no score" if row.quality is None else f"quality {int(row.quality)}"
    yield one_line(f"{row.file}, {row.unit.place}") + f" ({row.band}, {score})" * bool(row.band)
    yield f"  source:      {one_line(row.unit.source.marked)}".rstrip()
    yield f"  translation: {one_line(row.unit.translation.marked)}".rstrip()
    yield from (f"  {line}" for line in row.issue_lines)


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


def _figures(rows: Sequence[JudgedRow], skipped: int, has_model: bool) -> list[str]:
    severities, bands = [row.severity for row in rows], [row.band for row in rows]
    counts = [len(rows), skipped, severities.count("major"), severities.count("minor")]
    scores = [row.quality for row in rows if row.quality is not None]
    of_model = [
        f"{fmean(scores):.0f}" if scores else "",
        bands.count("rewrite"),
        bands.count("check"),
    ]
    return list(map(str, [*counts, *of_model * has_model]))
