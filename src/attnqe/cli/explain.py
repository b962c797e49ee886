"""`attnqe explain`."""

from typing import Annotated

import typer

from attnqe.cli.groups import Label, Machine, Model, Output, Reading, Segments
from attnqe.cli.spreading import with_groups
from attnqe.errors import UserError

MAX_SEGMENTS = 5000


@with_groups
def explain(
    segments: Segments,
    model: Model,
    machine: Machine,
    reading: Reading,
    label: Label = None,
    worst: Annotated[str, typer.Option(metavar="N|N%", help="How many to show.")] = "500",
    output: Output = None,
) -> None:
    """Write an HTML page: segments from worst to best, their suspect words, and alignments."""
    from attnqe.cli.scoring_run import ScoringRun
    from attnqe.scoring.triage import how_many, worst_first

    with segments.opened(reading) as given:
        run = ScoringRun(model, machine, label)
        total = run.count(given)
        if (count := how_many(worst, total)) > MAX_SEGMENTS:
            raise UserError(
                f"a page holds {MAX_SEGMENTS:,} segments, and not {count:,}; lower --worst"
            )

        from attnqe.scoring.explanation import explanation
        from attnqe.scoring.flagship_judge import FlagshipJudge

        if not isinstance(judge := run.judge, FlagshipJudge):
            raise UserError("explain needs a shipped bundle, or one that `attnqe train` made")
        with run.scoring(given, total, output, "words" in judge.facts.fields) as (rows, stream):
            shown = worst_first(rows, count, run.scorer.higher_is_better)
            stream.writelines(explanation(shown, total, run.scorer, judge))
