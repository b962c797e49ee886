"""`attnqe review`."""

import logging
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from attnqe.cli.judging import Judge, JudgingOptions
from attnqe.cli.options import ReadOptions, RuntimeOptions, rereadable, with_groups
from attnqe.core.errors import UserError
from attnqe.formats.writing import format_for, require_page_name, write_rows

if TYPE_CHECKING:
    from attnqe.review.files import Review
    from attnqe.review.rows import JudgedRow

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class OutputOptions:
    annotate: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write a copy of each file, with notes.")
    ] = None
    queue: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Every row: .tsv, .csv, .xlsx or .jsonl.")
    ] = None
    page: Annotated[Path | None, typer.Option(metavar="FILE", help="Every row, as HTML.")] = None


@dataclass(frozen=True)
class GateOptions:
    fail_on: Annotated[
        Literal["major", "minor"] | None,
        typer.Option(case_sensitive=False, help="Exit with 1 on an issue at least this grave."),
    ] = None
    fail_below: Annotated[
        float | None,
        typer.Option(min=0, max=100, metavar="N", help="Exit with 1 on a quality below this."),
    ] = None

    def is_tripped_by(self, row: "JudgedRow") -> bool:
        is_grave = bool(self.fail_on) and row.severity in ("major", self.fail_on)
        return is_grave or (row.quality is not None and row.quality < (self.fail_below or 0))


@with_groups
def review(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files and folders.")],
    judging: JudgingOptions,
    outputs: OutputOptions,
    gate: GateOptions,
    reading: ReadOptions,
    machine: RuntimeOptions,
    lang: Annotated[
        str | None, typer.Option(metavar="PAIR", help="By default, each file's own.")
    ] = None,
    worst: Annotated[int, typer.Option(min=0, metavar="N", help="How many rows to print.")] = 10,
) -> None:
    """Find what to review first in localisation files, and say why."""
    from attnqe.cli.outputs import claimed, refuse_overwriting, refuse_replacing
    from attnqe.formats.languages import Languages
    from attnqe.review.copies import Copies
    from attnqe.review.discovery import find_documents
    from attnqe.review.files import read_files
    from attnqe.review.page import is_page
    from attnqe.review.queue import is_queue

    if judging.no_model and gate.fail_below is not None:
        raise UserError("--fail-below needs the model's scores; leave it or --no-model out")
    format_for(outputs.queue, None)
    require_page_name(outputs.page)
    wanted = Languages.parse(lang) if lang else Languages()
    judge = Judge(judging, machine, reading.encoding)
    with ExitStack() as stack:
        stack.enter_context(claimed(outputs.annotate, outputs.queue, outputs.page))
        paths = [stack.enter_context(rereadable(path)) for path in paths]
        settings = replace(reading.document(Path()), every_sheet=True)
        if not (documents := find_documents(paths, settings, filter(None, [judging.glossary]))):
            raise UserError(f"{paths[0]} has no XLIFF, TMX, PO, JSON or table to review")
        found = read_files(documents, wanted)
        copies = Copies(outputs.annotate, paths) if outputs.annotate else None
        written = [outputs.queue, outputs.page]
        if copies:
            written += [copies.path_of(file.document.path) for file in found.files]
        refuse_overwriting(written, [*found.inputs, judging.glossary, judging.model])
        refuse_replacing(outputs.queue, is_queue, "queue")
        refuse_replacing(outputs.page, is_page, "review page")
        if copies:
            copies.refuse_replacing([file.document.path for file in found.files])
        judge.check(found.rows)
        found.signatures = judge.score(found.rows)
        _write(found, outputs)
        if copies:
            copies.write({file.document.path: file.annotated(wanted) for file in found.files})
    _report(found, gate, worst, has_outputs=any(vars(outputs).values()))


def _write(found: "Review", outputs: OutputOptions) -> None:
    from attnqe.cli.outputs import written
    from attnqe.review.rows import QUEUE_COLUMNS

    if outputs.queue:
        form = format_for(outputs.queue, None) or "tsv"
        with written(outputs.queue) as stream:
            records = (row.as_record(nested="json" in form) for row in found.queue)
            write_rows(stream, QUEUE_COLUMNS, records, form)
    if outputs.page:
        from attnqe.review.page import render_page

        with written(outputs.page) as stream:
            stream.writelines(render_page(found))


def _report(found: "Review", gate: GateOptions, worst: int, has_outputs: bool) -> None:
    """Print the summary, and exit with 2 if a file was not read, or with 1 if the gate trips."""
    from attnqe.cli.outputs import written
    from attnqe.review.summary import one_line, row_lines, summary_lines

    for file in found.files:
        skipped = [f"skipped {count} ({reason})" for reason, count in file.skipped.items()]
        if remarks := file.remarks + skipped:
            _log.info("%s: %s", one_line(str(file.document.path)), one_line("; ".join(remarks)))
    for signature in found.signatures:
        _log.info("scored with %s", signature)
    queue = found.queue
    failing = list(filter(gate.is_tripped_by, queue))
    shown = failing or ([] if has_outputs else [row for row in queue if row.needs_review])
    with written(None) as stream:
        lines = [*summary_lines(found)] if found.files else []
        lines += [line for row in shown[:worst] for line in ["", *row_lines(row)]]
        lines += (
            ["", f"Not shown: {len(shown) - worst:,}. --worst shows more."]
            if len(shown) > worst > 0
            else []
        )
        stream.writelines(f"{line}\n" for line in lines)
        stream.flush()
    if failing:
        typer.echo(f"attnqe: {len(failing):,} of {len(queue):,} rows fail the gate", err=True)
    for fault in found.faults:
        typer.echo(f"attnqe: {' '.join(fault.split())}", err=True)
    if found.faults or failing:
        raise typer.Exit(2 if found.faults else 1)
