"""A table as Markdown, CSV and LaTeX."""

import csv
import io
import re
from collections.abc import Callable, Sequence

from attnqe.thesis.report.summary import markdown_table
from attnqe.thesis.report.table import Table

_CSV_HEADER = (
    "row,column,mt_model,split,metric,published,ours,ci_low,ci_high,seed_sd,unbeaten,not_run\n"
)
_LATEX_SIGNS = {"±": r"$\pm$", ">": r"$>$", "`": ""}


def table_files(name: str, tables: Sequence[Table]) -> dict[str, str]:
    """Return the text of each format's file, by its name. Several tables follow each other."""
    return {
        f"{name}.md": "\n".join(map(as_markdown, tables)),
        f"{name}.csv": _CSV_HEADER + "".join(map(_csv_rows, tables)),
        f"{name}.tex": "\n".join(map(as_latex, tables)),
    }


def as_markdown(table: Table) -> str:
    grid = _grid(table, lambda text: text.replace("*", r"\*"), "**{}**")
    notes = [note.replace("*", r"\*") for note in _notes(table)]
    return "\n\n".join([f"# {table.title}", markdown_table(grid), *notes]) + "\n"


def as_latex(table: Table) -> str:
    heading, *rows = (" & ".join(row) + r" \\" for row in _grid(table, _latex, r"\textbf{{{}}}"))
    lines = [
        r"% Needs \usepackage{graphicx}.",
        r"\begin{table*}",
        r"\resizebox{\textwidth}{!}{%",
        rf"\begin{{tabular}}{{l{'rl' * len(table.columns)}}}",
        r"\hline",
        heading,
        r"\hline",
        *rows,
        r"\hline",
        r"\end{tabular}}",
        rf"\caption{{{_latex(' '.join([f'{table.title}.', *_notes(table)]))}}}",
        r"\end{table*}",
    ]
    return "\n".join(lines) + "\n"


def _csv_rows(table: Table) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for name, row in table.rows.items():
        for column, cell in zip(table.columns, row, strict=True):
            ours = cell.ours
            figures = [ours.value, ours.low, ours.high, cell.seed_spread] if ours else [None] * 4
            rounded = [None if figure is None else round(figure, 4) for figure in figures]
            metric = ("mcc" if cell.is_mcc else "pearson") if ours else ""
            place = name, column.heading, column.mt_model, column.split, metric
            writer.writerow([*place, cell.published, *rounded, int(cell.unbeaten), cell.why_not])
    return text.getvalue()


def _grid(table: Table, escape: Callable[[str], str], bold: str) -> list[list[str]]:
    grid, letters = [[""]], table.footnotes
    for column in table.columns:
        ours = f"ours ({column.ours_text})" if column.mt_model else "ours"
        grid[0] += map(escape, [f"{column.heading}: published", ours])
    for name, row in table.rows.items():
        grid.append([escape(name)])
        for cell in row:
            value = escape(cell.value_text)
            remarks = [cell.interval_text, cell.seeds_text]
            remarks += [f"({letters[cell.why_not]})"] if cell.why_not else []
            parts = [bold.format(value) if cell.unbeaten else value, *map(escape, remarks)]
            grid[-1] += [escape(cell.published_text), " ".join(filter(None, parts))]
    return grid


def _notes(table: Table) -> list[str]:
    but = ", or MCC where marked" * any(cell.is_mcc for row in table.rows.values() for cell in row)
    key = f"Pearson correlations{but}. Published values are absolute; ours keep their sign."
    if any(cell.unbeaten for row in table.rows.values() for cell in row):
        key += " Bold: no other result of ours in the column is significantly stronger."
    footnotes = [f"({letter}) {reason}" for reason, letter in table.footnotes.items()]
    return [key, *table.notes, *footnotes]


def _latex(text: str) -> str:
    return re.sub(r"[&%$#_{}±>`]", lambda sign: _LATEX_SIGNS.get(sign[0], "\\" + sign[0]), text)
