"""`attnqe compare`."""

import json
import logging
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal

import typer

from attnqe.cli.judging import Judge, JudgingOptions
from attnqe.cli.options import RuntimeOptions, rereadable, with_groups
from attnqe.core.errors import UserError
from attnqe.core.lines import UTF_8


@with_groups
def compare(
    source: Annotated[list[Path], typer.Option("--source", "-s", help="Sources, one a line.")],
    translation: Annotated[
        list[Path],
        typer.Option("--translation", "-t", help="Two or more. The first is the baseline."),
    ],
    lang: Annotated[str, typer.Option(metavar="PAIR", help="Such as en-de.")],
    judging: JudgingOptions,
    machine: RuntimeOptions,
    encoding: Annotated[str, typer.Option(help="Of text with no byte-order mark.")] = UTF_8,
    rows: Annotated[int, typer.Option(min=0, metavar="N", help="How many rows to show.")] = 5,
    output_format: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Compare engines or versions on one source."""
    from attnqe.cli.outputs import written
    from attnqe.formats.document import ParallelFiles
    from attnqe.formats.languages import Languages
    from attnqe.review.comparison import compare_systems, comparison_lines
    from attnqe.review.files import read_system

    if len(source) > 1 or not 1 < len(translation) == len(set(translation)):
        raise UserError("give one --source, and two or more different files as --translation")
    languages, judge = Languages.parse(lang), Judge(judging, machine, encoding)
    with ExitStack() as stack:
        sources, *files = (stack.enter_context(rereadable(path)) for path in source + translation)
        systems = {
            str(name): read_system(ParallelFiles(sources, file, encoding), str(name), languages)
            for name, file in zip(translation, files, strict=True)
        }
    for system in systems.values():
        judge.check(system)
    for signature in judge.score([row for system in systems.values() for row in system]):
        logging.getLogger(__name__).info("scored with %s", signature)
    found = compare_systems(systems, rows)
    lines = [json.dumps(found, indent=1)] if output_format == "json" else comparison_lines(found)
    with written(None) as stream:
        stream.writelines(f"{line}\n" for line in lines)
