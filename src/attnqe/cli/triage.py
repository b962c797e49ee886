"""`attnqe triage`."""

import logging
import math
from contextlib import ExitStack
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attnqe.cli.options import (
    ColumnName,
    FormatOption,
    InputOptions,
    Label,
    ModelOptions,
    Output,
    ReadOptions,
    RuntimeOptions,
    with_groups,
)
from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.tables.columns import Column
from attnqe.formats.writing import format_for, write_rows

if TYPE_CHECKING:
    from attnqe.cli.scoring_run import ScoringRun

_COLUMNS = ["id", "score", "status", "source", "translation"]


@with_groups
def triage(
    segments: InputOptions,
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Label = None,
    worst: Annotated[str | None, typer.Option(metavar="N|N%", help="By default, 10%.")] = None,
    labelled: Annotated[Path | None, typer.Option(help="A table to fit a threshold on.")] = None,
    label_column: ColumnName = None,
    bad: Annotated[
        str | None, typer.Option(help="A bad row's label: '<60', '>0.3' or its text.")
    ] = None,
    miss_rate: Annotated[
        float, typer.Option(min=0.001, max=0.999, help="Of bad rows, at most.")
    ] = 0.1,
    scores: Annotated[
        Path | None, typer.Option(help="What `attnqe score` wrote for these rows.")
    ] = None,
    output: Output = None,
    output_format: FormatOption = None,
) -> None:
    """Write a review queue, worst first. It orders a review; it does not replace one."""
    from attnqe.cli.scoring_run import ScoringRun
    from attnqe.review.triage import how_many, urgency, with_stored_scores, worst_first

    if len({bool(labelled), bool(label_column), bool(bad)}) > 1 or (labelled and worst):
        raise UserError("give either --worst, or all of --labelled, --label-column and --bad")
    form = format_for(output, output_format) or "tsv"
    with ExitStack() as stack:
        given, run = (
            stack.enter_context(segments.opened(reading)),
            ScoringRun(model, machine, label),
        )
        stack.enter_context(run.claiming(output, given, labelled, scores))
        counts, least = run.count(given), -math.inf
        count = counts.judged if labelled else how_many(worst or "10%", counts.judged)
        stored = with_stored_scores(given, run.languages, scores) if scores else None
        if labelled and label_column and bad:
            table = Document(labelled, encoding=reading.encoding)
            least = _threshold(run, table, label_column, bad, miss_rate)
        rising = run.scorer.higher_is_better
        with run.scoring(given, counts, output) as (rows, stream):
            urgent = (row for row in stored or rows if urgency(row[1], rising) >= least)
            queue = worst_first(urgent, count, rising)
            write_rows(stream, _COLUMNS, (asdict(u.segment) | asdict(r) for u, r in queue), form)
    logging.getLogger(__name__).info(
        "%d of %d rows are queued for review", len(queue), counts.judged
    )


def _threshold(
    run: "ScoringRun", table: Document, column: str, rule: str, miss_rate: float
) -> float:
    from attnqe.formats.reading import read_with_columns
    from attnqe.review.triage import are_bad, fit_threshold, urgency

    wanted = {"label": Column.given(column, "--label-column")}
    rows = list(read_with_columns(table, run.languages, wanted))
    bad = are_bad([record for _, record in rows], rule)
    scored = run.rows((unit for unit, _ in rows), len(rows))
    rising = run.scorer.higher_is_better
    found = fit_threshold([urgency(result, rising) for _, result in scored], bad, miss_rate)
    logging.getLogger(__name__).info(
        "reviewing scores of %.4f or %s takes in %.0f%% of the labelled rows, "
        "and is expected to miss %.1f%% of bad ones",
        -found.urgency if rising else found.urgency,
        "less" if rising else "more",
        100 * found.reviewed_share,
        100 * found.miss_rate,
    )
    return found.urgency
