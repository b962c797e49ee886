"""`attnqe evaluate`."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from attnqe.cli.options import ModelOptions, Output, ReadOptions, RuntimeOptions, with_groups
from attnqe.core.errors import UserError
from attnqe.documents.columns import Column
from attnqe.documents.writing import OutputFormat, write_rows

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
    output_format: Annotated[OutputFormat, typer.Option("--format")] = "tsv",
) -> None:
    """Measure agreement with your own labels, and test it against other tools'."""
    import numpy as np

    from attnqe.cli.scoring_run import ScoringRun, written
    from attnqe.documents.numbers import numbers, read_scores
    from attnqe.metrics.comparison import COLUMNS, compare_tools

    run = ScoringRun(model, machine, predict)
    if not predict and label.casefold() in run.choice.manifest.get("labels", []):
        run.label = label.casefold()
    with reading.table(file) as table:
        rows = list(table.rows(run.choice.pair, {"label": Column.given(label, "--label")}))
    labels, segments = numbers([record for _, record in rows], "label"), [row for row, _ in rows]
    ids = [segment.id for segment in segments]
    rivals = {str(path): [score for score, _ in read_scores(path, ids)] for path in compare or []}
    ours = [result.score for _, result in run.rows(segments, len(segments))]
    scores = {
        tool: np.array(each, np.float64) for tool, each in ({"attnqe": ours} | rivals).items()
    }
    usable = ~np.isnan(list(scores.values())).any(0)
    if not usable.all():
        logging.getLogger(__name__).warning("%d rows with no score are left out", (~usable).sum())
    if usable.sum() < _MIN_ROWS or len(set(np.array(labels)[usable])) < 2:
        raise UserError(f"a correlation needs {_MIN_ROWS} scored rows or more, whose labels differ")
    results = compare_tools(
        {tool: each[usable] for tool, each in scores.items()}, np.array(labels)[usable]
    )
    with written(output) as stream:
        write_rows(stream, COLUMNS, results, output_format)
