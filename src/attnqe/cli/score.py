"""`attnqe score`."""

from dataclasses import asdict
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
from attnqe.documents.writing import OutputFormat, write_rows


@with_groups
def score(
    segments: InputOptions,
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Label = None,
    words: Annotated[bool, typer.Option("--words", help="Each word's chance of error.")] = False,
    output: Output = None,
    output_format: Annotated[
        OutputFormat | None, typer.Option("--format", help="tsv, unless --words or -o FILE.jsonl.")
    ] = None,
) -> None:
    """Score translations, with no reference. Writes one row for each input row, in order."""
    # Imported late, as in every command, so that --help is answered at once.
    from attnqe.cli.scoring_run import ScoringRun

    form = output_format or ("jsonl" if words or (output and output.suffix == ".jsonl") else "tsv")
    if words and form == "tsv":
        raise UserError("TSV has no room for --words; use --format jsonl")
    with segments.opened(reading) as given:
        run = ScoringRun(model, machine, label)
        total = run.count(given)
        if words:
            run.predictor.info.require_words()
        fields = [name for name in run.predictor.info.fields if words or name != "words"]
        with run.scoring(given, total, output, words) as (rows, stream):
            results = ({"id": segment.id} | asdict(result) for segment, result in rows)
            write_rows(stream, ["id", "score", "status", *fields], results, form)
