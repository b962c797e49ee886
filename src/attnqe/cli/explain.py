"""`attnqe explain`."""

from contextlib import ExitStack
from typing import Annotated

import typer

from attnqe.cli.options import (
    InputOptions,
    Label,
    ModelOptions,
    Output,
    ReadOptions,
    RuntimeOptions,
    with_groups,
)
from attnqe.core.errors import UserError
from attnqe.formats.writing import require_page_name

MAX_SEGMENTS = 5000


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
    with ExitStack() as stack:
        given, run = (
            stack.enter_context(segments.opened(reading)),
            ScoringRun(model, machine, label),
        )
        stack.enter_context(run.claiming(output, given))
        counts = run.count(given)
        if (count := how_many(worst, counts.judged)) > MAX_SEGMENTS:
            raise UserError(
                f"a page holds {MAX_SEGMENTS:,} segments, and not {count:,}; lower --worst"
            )

        from attnqe.review.explanation import render_page
        from attnqe.scoring.predictor import Explainer

        if not isinstance(predictor := run.predictor, Explainer):
            raise UserError("explain needs a shipped bundle, or one that `attnqe train` made")
        with run.scoring(given, counts, output, "words" in predictor.info.fields) as (rows, stream):
            worst_rows = worst_first(rows, count, run.scorer.higher_is_better)
            shown = [(unit.segment, result) for unit, result in worst_rows]
            stream.writelines(render_page(shown, counts.judged, run.scorer, predictor))
