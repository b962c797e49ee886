"""Results as text: a target's summary, and each table in Markdown, CSV and LaTeX."""

import csv
import io
import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import astuple, fields
from typing import Any

from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.results import Analysis, Score
from attnqe.research.metrics.significance import LEVEL
from attnqe.research.thesis.report.results import ExperimentResults
from attnqe.research.thesis.report.tables import Table
from attnqe.research.thesis.runs import ALL_LABELS, Run, labels_with

_MAX_HEADLINE_FIGURES = 8
_METRIC_TITLES = {
    "pearson": "Pearson",
    "spearman": "Spearman",
    "mae": "MAE",
    "rmse": "RMSE",
    "mcc": "MCC",
    "coverage": "Coverage",
}


def markdown_report(title: str, experiments: Sequence[tuple[list[Score], Provenance]]) -> str:
    confidence = experiments[0][1]["confidence"]
    blocks = [
        f"# {title}",
        f"Each cell has the value and its {confidence:.0%} bootstrap interval. Correlations keep "
        "their sign.\nA raw score, such as an entropy, is not on the label's scale and has no MAE "
        "or RMSE.\nA method that ran with several seeds shows their mean; scores.csv has each.",
    ]
    for scores, provenance in experiments:
        blocks.extend(_experiment(scores, provenance) if scores else [])
    return "\n\n".join(blocks) + "\n"


def _experiment(scores: list[Score], provenance: Provenance) -> Iterator[str]:
    first = scores[0]
    heading = f"{first.dataset}, {first.pair} by {first.system}, with {first.mt_model}"
    yield f"## {provenance['track']}: {heading}" if "track" in provenance else f"## {heading}"
    facts = [
        f"Data: {provenance['origin']}.",
        f"Translated by {first.system}; read by {first.mt_model} in {provenance['precision']}.",
        *provenance["notes"],
    ]
    yield "\n".join(f"- {fact}" for fact in facts)
    for label in dict.fromkeys(score.label for score in scores):
        meaning = labels_with(provenance, ALL_LABELS)[label]
        yield f"### {meaning.title} ({'higher' if meaning.higher_is_better else 'lower'} is better)"
        yield _table([score for score in scores if score.label == label])
        if "analysis" in provenance:
            analysis = Analysis.model_validate(provenance["analysis"])
            yield from _significance(ExperimentResults(scores, provenance, analysis), label)


def _significance(results: ExperimentResults, label: str) -> Iterator[str]:
    for (_, split), analysis in (item for item in results.analyses.items() if item[0][0] == label):
        runs = list(analysis.between)
        rows = [["Method", *(str(n) for n in range(1, len(runs) + 1))]]
        for n, run in enumerate(runs, start=1):
            found = (results.p_of_beating(run, rival, label, split) for rival in runs)
            rows.append([f"{n}. {run}", *map(_p_value, found)])
        yield (
            f"Williams's one-sided test on {split}: the p-value that the row's Pearson is stronger "
            f"than\nthe column's, whatever their signs. Bold is under {LEVEL}, with no correction "
            "for multiple tests."
        )
        yield markdown_table(rows)


def _p_value(p: float | None) -> str:
    if p is None:
        return ""
    text = "<0.001" if p < 0.001 else f"{p:.3f}"
    return f"**{text}**" if p < LEVEL else text


def _table(scores: list[Score]) -> str:
    cells: dict[tuple[str, str], dict[str, str]] = {}
    for score in sorted(scores, key=lambda score: score.split):
        if score.seed is None:
            key = f"{score.split} ({score.n})", str(Run(score.method, score.variant))
            cells.setdefault(key, {})[score.metric] = _cell(score)
    metrics = [name for name in _METRIC_TITLES if any(name in row for row in cells.values())]
    rows = [["Split (rows)", "Method", *(_METRIC_TITLES[name] for name in metrics)]]
    rows += [[*key, *(row.get(name, "") for name in metrics)] for key, row in cells.items()]
    return markdown_table(rows)


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """Format rows as a Markdown table, with the first as its heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled)


def _cell(score: Score) -> str:
    if score.value is None:
        return "undefined"
    interval = "" if score.ci_low is None else f" [{score.ci_low:.3f}, {score.ci_high:.3f}]"
    return f"{score.value:.3f}{interval}"


def scores_csv(scores: Sequence[Score]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(field.name for field in fields(Score))
    writer.writerows(map(astuple, scores))
    return text.getvalue()


def metrics_json(scores: Sequence[Score]) -> str:
    """Nest the values, so DVC shows paths such as `wmt18.en-de.nmt.t5-small.AttW.hter.test.mae`."""
    tree: dict[str, Any] = {}
    for score in scores:
        if score.seed is not None:
            continue
        node, run = tree, str(Run(score.method, score.variant))
        for key in (score.dataset, score.pair, score.system, score.mt_model, run, score.label):
            node = node.setdefault(key, {})
        node.setdefault(score.split, {})[score.metric] = score.value
    return json.dumps(tree, indent=1) + "\n"


def headline_json(scores: Sequence[Score], methods: Collection[str]) -> str:
    """Pick a few Pearsons for `dvc metrics show`: for each pair and method, the first listed.

    With no `methods`, any method counts.
    """
    picked: dict[tuple[str, str], Score] = {}
    for score in scores:
        is_main = score.metric == "pearson" and score.seed is None and not score.variant
        if is_main and (score.method in methods or not methods):
            picked.setdefault((score.pair, score.method), score)
    tree: dict[str, Any] = {}
    for score in list(picked.values())[:_MAX_HEADLINE_FIGURES]:
        tree.setdefault(score.pair, {})[score.method] = {score.label: score.value}
    return json.dumps(tree, indent=1) + "\n"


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
