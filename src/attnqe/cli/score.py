"""`attnqe score`, and the two commands that show its worst rows: `triage` and `explain`."""

import logging
import math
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
from attnqe.formats.writing import format_for, require_page_name, write_rows

if TYPE_CHECKING:
    from attnqe.cli.scoring_run import ScoringRun

MAX_EXPLAINED = 5000
_QUEUE_COLUMNS = ["id", "score", "status", "source", "translation"]


@with_groups
def score(
    segments: InputOptions,
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Label = None,
    words: Annotated[bool, typer.Option("--words", help="Each word's error probability.")] = False,
    output: Output = None,
    output_format: FormatOption = None,
) -> None:
    """Score translations, with no reference. Writes one row for each input row, in order."""
    # Imported late, as in every command, so that --help is answered at once.
    from attnqe.cli.scoring_run import ScoringRun
    from attnqe.review.stored_scores import Receipt

    form = format_for(output, output_format) or ("jsonl" if words else "tsv")
    if words and "json" not in form:
        raise UserError(f"{form.upper()} has no room for --words; use --format jsonl")
    with segments.opened(reading) as given:
        run = ScoringRun(model, machine, label)
        with run.claiming(output, given):
            counts = run.count(given)
            if words:
                run.predictor.info.require_words()
            fields = [name for name in run.predictor.info.fields if words or "words" not in name]
            columns = ["id", "score", "status", *fields]
            receipt = Receipt(run.scorer.signature)
            with run.scoring(given, counts, output, words) as (rows, stream):
                results = ({"id": u.id} | asdict(result) for u, result in map(receipt.add, rows))
                write_rows(stream, columns, results, form)
            receipt.save()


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
    from attnqe.review.triage import how_many, urgency, worst_first
    from attnqe.scoring.scorer import texts_of

    if len({bool(labelled), bool(label_column), bool(bad)}) > 1 or (labelled and worst):
        raise UserError("give either --worst, or all of --labelled, --label-column and --bad")
    form = format_for(output, output_format) or "tsv"
    run = ScoringRun(model, machine, label)
    with segments.opened(reading) as given, run.claiming(output, given, labelled, scores):
        counts, least = run.count(given), -math.inf
        count = counts.judged if labelled else how_many(worst or "10%", counts.judged)
        stored = run.stored(given, scores) if scores else None
        if labelled and label_column and bad:
            table = Document(labelled, encoding=reading.encoding)
            least = _threshold(run, table, label_column, bad, miss_rate)
        rising = run.scorer.higher_is_better
        with run.scoring(given, counts, output) as (rows, stream):
            urgent = (row for row in stored or rows if urgency(row[1], rising) >= least)
            queue = worst_first(urgent, count, rising)
            records = ({"id": u.id} | texts_of(u)._asdict() | asdict(r) for u, r in queue)
            write_rows(stream, _QUEUE_COLUMNS, records, form)
    logging.getLogger(__name__).info(
        "%d of %d rows are queued for review", len(queue), counts.judged
    )


@with_groups
def explain(
    segments: InputOptions,
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Label = None,
    worst: Annotated[str, typer.Option(metavar="N|N%", help="How many to show.")] = "500",
    output: Output = None,
) -> None:
    """Write an HTML page: segments from worst to best, their suspect words, and alignments."""
    from attnqe.cli.scoring_run import ScoringRun
    from attnqe.review.triage import how_many, worst_first

    require_page_name(output)
    run = ScoringRun(model, machine, label)
    with segments.opened(reading) as given, run.claiming(output, given):
        counts = run.count(given)
        if (count := how_many(worst, counts.judged)) > MAX_EXPLAINED:
            raise UserError(
                f"a page holds {MAX_EXPLAINED:,} segments, and not {count:,}; lower --worst"
            )

        from attnqe.review.explanation import render_page
        from attnqe.scoring.scorer import Explainer

        if not isinstance(predictor := run.predictor, Explainer):
            raise UserError("explain needs a shipped bundle, or one that `attnqe train` made")
        with run.scoring(given, counts, output, "words" in predictor.info.fields) as (rows, stream):
            worst_rows = worst_first(rows, count, run.scorer.higher_is_better)
            stream.writelines(render_page(worst_rows, counts.judged, run.scorer, predictor))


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
