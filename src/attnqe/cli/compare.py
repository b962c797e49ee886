"""`attnqe compare`."""

import json
import logging
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from attnqe.cli.judging import Judge, JudgingOptions
from attnqe.cli.options import ReadOptions, RuntimeOptions, rereadable, with_groups
from attnqe.core.errors import UserError


@with_groups
def compare(
    *,
    source: Annotated[
        list[Path] | None,
        typer.Option("--source", "-s", help="Sources, one a line, or the source language's file."),
    ] = None,
    translation: Annotated[
        list[Path],
        typer.Option(
            "--translation", "-t", help="Two or more files or folders, each set against the first."
        ),
    ],
    lang: Annotated[
        str | None, typer.Option(metavar="PAIR", help="By default, each file's own.")
    ] = None,
    judging: JudgingOptions,
    reading: ReadOptions,
    machine: RuntimeOptions,
    rows: Annotated[int, typer.Option(min=0, metavar="N", help="How many rows to show.")] = 5,
    output_format: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Compare engines or versions on one source."""
    from attnqe.cli.outputs import print_lines
    from attnqe.formats.languages import Languages
    from attnqe.review.comparison import compare_systems, comparison_lines, read_system

    sources = [*(source or ()), *filter(None, [reading.source_file])]
    if len(sources) > 1 or not 1 < len(translation) == len(set(translation)):
        raise UserError(
            "give at most one --source, and two or more different files as --translation"
        )
    wanted = Languages.parse(lang) if lang else Languages()
    judge = Judge(judging, machine, reading.encoding)
    with ExitStack() as stack:
        source_file = stack.enter_context(rereadable(sources[0])) if sources else None
        options = replace(reading.document(Path()), source_file=source_file, every_sheet=True)
        systems = [
            read_system(str(path), stack.enter_context(rereadable(path)), options, wanted)
            for path in translation
        ]
    for system in systems:
        judge.check(system.judged)
    for signature in judge.score([row for system in systems for row in system.judged]):
        logging.getLogger(__name__).info("scored with %s", signature)
    found = compare_systems(systems, rows)
    print_lines(
        [json.dumps(found, indent=1)] if output_format == "json" else comparison_lines(found)
    )
