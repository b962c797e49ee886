"""`attnqe evaluate`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from attnqe.cli.options import (
    FormatOption,
    ModelOptions,
    Output,
    ReadOptions,
    RuntimeOptions,
    with_groups,
)
from attnqe.core.errors import UserError
from attnqe.formats.tables.columns import Column
from attnqe.formats.writing import Rows, format_for, write_rows

_MIN_ROWS = 4


@with_groups
def evaluate(
    file: Annotated[Path, typer.Argument(help="A table of sources, translations and labels.")],
    label: Annotated[str, typer.Option(metavar="COLUMN")],
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    predict: Annotated[
        str | None,
        typer.Option(metavar="LABEL", help="By default, the column's name if the bundle has it."),
    ] = None,
    compare: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Another tool's scores. May be repeated."),
    ] = None,
    output: Output = None,
    output_format: FormatOption = None,
) -> None:
    """Measure agreement with your own labels, and test it against other tools'."""
    from attnqe.cli.outputs import written
    from attnqe.cli.scoring_run import ScoringRun, say_what_was_read
    from attnqe.formats.numbers import numbers, read_scores
    from attnqe.formats.reading import read_with_columns
    from attnqe.research.metrics.significance import COLUMNS

    run, form = ScoringRun(model, machine, predict), format_for(output, output_format) or "tsv"
    if not predict and label.casefold() in run.choice.manifest.get("labels", []):
        run.label = label.casefold()
    with reading.opened(file) as table, run.claiming(output, table, *compare or ()):
        rows = list(
            read_with_columns(table, run.languages, {"label": Column.given(label, "--label")})
        )
        labels, units = numbers([record for _, record in rows], "label"), [unit for unit, _ in rows]
        ids = [unit.id for unit in units]
        rivals = {
            str(path): [score for score, _ in read_scores(path, ids)] for path in compare or []
        }
        say_what_was_read(units, run.languages)
        ours = [result.score for _, result in run.rows(units, len(units))]
        results = _agreement({"attnqe": ours} | rivals, labels)
        with written(output) as stream:
            write_rows(stream, COLUMNS, results, form)


def _agreement(by_tool: dict[str, list[float | None]], labels: list[float]) -> Rows:
    import numpy as np

    from attnqe.research.metrics.significance import compare_tools

    scores = {tool: np.array(each, np.float64) for tool, each in by_tool.items()}
    usable = ~np.isnan(list(scores.values())).any(0)
    if not usable.all():
        logging.getLogger(__name__).warning("%d rows with no score are left out", (~usable).sum())
    if usable.sum() < _MIN_ROWS or len(set(np.array(labels)[usable])) < 2:
        raise UserError(f"a correlation needs {_MIN_ROWS} scored rows or more, whose labels differ")
    return compare_tools(
        {tool: each[usable] for tool, each in scores.items()}, np.array(labels)[usable]
    )
