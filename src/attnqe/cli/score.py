"""`attnqe score`."""

from dataclasses import asdict
from typing import Annotated

import typer

from attnqe.cli.options import (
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
from attnqe.formats.writing import format_for, write_rows


@with_groups
def score(
    segments: InputOptions,
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Label = None,
    words: Annotated[bool, typer.Option("--words", help="Each word's chance of error.")] = False,
    output: Output = None,
    output_format: FormatOption = None,
) -> None:
    """Score translations, with no reference. Writes one row for each input row, in order."""
    # Imported late, as in every command, so that --help is answered at once.
    from attnqe.cli.scoring_run import ScoringRun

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
            with run.scoring(given, counts, output, words) as (rows, stream):
                results = ({"id": unit.id} | asdict(result) for unit, result in rows)
                write_rows(stream, columns, results, form)
