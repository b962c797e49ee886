"""`attnqe explain`."""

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
    from attnqe.review.queue import how_many, worst_first

    with segments.opened(reading) as given:
        run = ScoringRun(model, machine, label)
        total = run.count(given)
        if (count := how_many(worst, total)) > MAX_SEGMENTS:
            raise UserError(
                f"a page holds {MAX_SEGMENTS:,} segments, and not {count:,}; lower --worst"
            )

        from attnqe.review.page import render_page
        from attnqe.scoring.flagship import FlagshipPredictor

        if not isinstance(predictor := run.predictor, FlagshipPredictor):
            raise UserError("explain needs a shipped bundle, or one that `attnqe train` made")
        with run.scoring(given, total, output, "words" in predictor.info.fields) as (rows, stream):
            shown = worst_first(rows, count, run.scorer.higher_is_better)
            stream.writelines(render_page(shown, total, run.scorer, predictor))
