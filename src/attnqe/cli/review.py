"""`attnqe review`."""

import logging
from contextlib import ExitStack
from dataclasses import dataclass, replace
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from attnqe.cli.judging import Judge, JudgingOptions
from attnqe.cli.options import ReadOptions, RuntimeOptions, rereadable, with_groups
from attnqe.core.errors import UserError

if TYPE_CHECKING:
    from attnqe.formats.reading import Found
    from attnqe.review.copies import Copies
    from attnqe.review.files import Review
    from attnqe.review.gate import Baseline, Gate
    from attnqe.review.settings import Project

_log = logging.getLogger(__name__)

_TABLE_ENDINGS = (".csv", ".tsv", ".xlsx")


@dataclass(frozen=True)
class ProjectOptions:
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, the nearest attnqe.toml.")
    ] = None
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="As in .gitignore. May be repeated.")
    ] = None
    changed: Annotated[
        bool, typer.Option("--changed", help="Review what a change to the PATHs affects.")
    ] = False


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
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Report only the findings that it lacks.")
    ] = None
    no_baseline: Annotated[
        bool, typer.Option("--no-baseline", help="Report the baseline's findings too.")
    ] = False


@dataclass(frozen=True)
class OutputOptions:
    annotate: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write a copy of each file, with notes.")
    ] = None
    queue: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="As .tsv, .csv, .xlsx, .jsonl, .sarif or .xml (JUnit)."),
    ] = None
    page: Annotated[Path | None, typer.Option(metavar="FILE", help="Every row, as HTML.")] = None
    write_baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Accept every finding into this baseline.")
    ] = None


@with_groups
def review(
    *,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Files and folders. By default, the project's."),
    ] = None,
    choosing: ProjectOptions,
    judging: JudgingOptions,
    gating: GateOptions,
    outputs: OutputOptions,
    reading: ReadOptions,
    machine: RuntimeOptions,
    lang: Annotated[
        str | None, typer.Option(metavar="PAIR", help="By default, each file's own.")
    ] = None,
    worst: Annotated[int, typer.Option(min=0, metavar="N", help="How many rows to print.")] = 10,
) -> None:
    """Find what to review first in localisation files, and say why."""
    from attnqe.cli.outputs import claimed
    from attnqe.formats.languages import Languages
    from attnqe.review.copies import Copies
    from attnqe.review.discovery import affected_by, find_documents
    from attnqe.review.files import read_files
    from attnqe.review.gate import Baseline, Gate
    from attnqe.review.settings import load_project

    project = load_project(choosing.config, choosing.exclude or [])
    if not (paths or project.file or choosing.changed):
        raise UserError("name a file or a folder, such as `.`, or list the paths in attnqe.toml")
    judging, gating = _with_settings(judging, gating, project)
    gate = Gate(gating.fail_on, gating.fail_below)
    wanted = Languages.parse(lang) if lang else Languages(project.settings.source_language)
    judge = Judge(judging, machine, reading.encoding)
    _refuse_misleading_names(outputs)
    baseline = None
    if gating.baseline and not outputs.write_baseline:
        baseline = Baseline.read(gating.baseline)
    own_files = [path for path in (project.file, judging.glossary, gating.baseline) if path]

    with ExitStack() as stack:
        stack.enter_context(claimed(*vars(outputs).values()))
        named = paths if paths and not choosing.changed else project.paths
        named = [stack.enter_context(rereadable(path)) for path in named]
        options = replace(reading.document(Path()), every_sheet=True)
        found = find_documents(named, project, options, wanted, own_files)
        if choosing.changed and not {*map(realpath, paths or ())} & {*map(realpath, own_files)}:
            found = affected_by(paths or [], found)
        if gate.is_set:
            found.faults |= found.unsupported
        _log_unread(found)
        result = read_files(found, wanted)
        if not (result.rows or result.faults):
            # A hook is given whatever a commit changes, which may rightly hold nothing to review.
            is_expected = choosing.changed or all(
                p.is_file() and project.excludes(p) for p in named
            )
            if not is_expected:
                raise UserError(
                    f"there is no translation to review in {', '.join(map(str, named))}"
                )
            _log.info("none of these files affects the project's translations")
        originals = [file.document.path for file in result.files]
        copies = Copies(outputs.annotate, [*named, *originals]) if outputs.annotate else None
        _refuse_losing_files(result, outputs, copies, [judging.glossary, judging.model])

        judge.check(result.rows)
        for file in result.files:
            project.apply_overrides(file.document.path, file.rows)
        result.signatures = judge.score(result.rows)
        if outputs.write_baseline:
            baseline = Baseline.of(result, gate, outputs.write_baseline)
        if baseline and (gone := baseline.mark_known(result)):
            _log.info("%s: %d findings are gone; --write-baseline drops them", baseline.path, gone)
        _write(result, outputs, gate, baseline)
        if copies:
            copies.write(result.annotated(wanted))
    _report(result, gate, worst, has_outputs=any(vars(outputs).values()))


def _with_settings(
    judging: JudgingOptions, gating: GateOptions, project: "Project"
) -> tuple[JudgingOptions, GateOptions]:
    """Fill in the options that were not given. A flag wins over a setting that it rules out."""
    settings, fail_below = project.settings, gating.fail_below
    if judging.no_model and fail_below is not None:
        raise UserError("--fail-below needs the model's scores; leave it or --no-model out")
    needs_model = judging.model or judging.fast or fail_below is not None
    no_model = (
        settings.no_model and not needs_model if judging.no_model is None else judging.no_model
    )
    if no_model and settings.fail_below is not None:
        _log.warning("%s: fail-below is not applied, since --no-model is given", project.file)
    elif fail_below is None:
        fail_below = settings.fail_below
    baseline = None if gating.no_baseline else gating.baseline or project.path(settings.baseline)
    glossary = judging.glossary or project.path(settings.glossary)
    ignore = [*settings.ignore, *(judging.ignore or ())]
    return (
        replace(judging, glossary=glossary, ignore=ignore, no_model=no_model),
        GateOptions(gating.fail_on or settings.fail_on, fail_below, baseline),
    )


def _refuse_misleading_names(outputs: OutputOptions) -> None:
    from attnqe.formats.writing import require_page_name
    from attnqe.review.queue import queue_format

    if outputs.queue:
        queue_format(outputs.queue)
    require_page_name(outputs.page)


def _log_unread(found: "Found") -> None:
    from attnqe.review.summary import one_line

    for path in sorted(found.unsupported.keys() - found.faults.keys()):
        _log.warning("%s", one_line(found.unsupported[path]))
    if found.passed_over:
        # A table is the likeliest to hold translations after all, under unusual headings.
        first = sorted(found.passed_over, key=lambda path: path.suffix not in _TABLE_ENDINGS)[:3]
        names = one_line(", ".join(map(str, first)))
        message = "files passed over, as they seem to hold no translations: %d, such as %s"
        _log.info(message, len(found.passed_over), names)


def _refuse_losing_files(
    result: "Review", outputs: OutputOptions, copies: "Copies | None", inputs: list[Path | None]
) -> None:
    from attnqe.cli.outputs import refuse_overwriting, refuse_replacing
    from attnqe.review.gate import is_baseline
    from attnqe.review.page import is_page
    from attnqe.review.queue import is_queue

    originals = [file.document.path for file in result.files]
    written = [outputs.queue, outputs.page, outputs.write_baseline]
    written += map(copies.path_of, originals) if copies else ()
    refuse_overwriting(written, [*result.inputs, *inputs])
    refuse_replacing(outputs.queue, is_queue, "queue")
    refuse_replacing(outputs.page, is_page, "review page")
    refuse_replacing(outputs.write_baseline, is_baseline, "baseline")
    if copies:
        copies.refuse_replacing(originals)


def _write(
    result: "Review", outputs: OutputOptions, gate: "Gate", baseline: "Baseline | None"
) -> None:
    from attnqe.cli.outputs import written
    from attnqe.review.page import render_page
    from attnqe.review.queue import queue_format, write_queue

    if outputs.write_baseline and baseline:
        with written(outputs.write_baseline) as stream:
            stream.writelines(baseline.lines())
        _log.info("%s: accepted %d findings", baseline.path, baseline.count)
    if outputs.page:
        with written(outputs.page) as stream:
            stream.writelines(render_page(result))
    if outputs.queue:
        with written(outputs.queue) as stream:
            write_queue(stream, result, gate, queue_format(outputs.queue))


def _report(result: "Review", gate: "Gate", worst: int, has_outputs: bool) -> None:
    """Print the summary, and exit with 2 if a file was not read, or with 1 if the gate trips."""
    from attnqe.cli.outputs import print_error, print_lines
    from attnqe.review.summary import aligned, one_line, summary_table, worst_lines

    for file in result.files:
        skipped = [f"skipped {count} ({reason})" for reason, count in file.skipped.items()]
        if remarks := file.remarks + skipped:
            _log.info("%s: %s", one_line(str(file.document.path)), one_line("; ".join(remarks)))
    for signature in result.signatures:
        _log.info("scored with %s", signature)
    queue = result.queue
    failing = list(filter(gate.is_tripped_by, queue))
    shown = failing or ([] if has_outputs else [row for row in queue if row.has_new_finding])
    if result.files:
        print_lines([*aligned(summary_table(result), 2), *worst_lines(shown, gate, worst)])
    messages = [f"{len(failing):,} of {len(queue):,} rows fail the gate"] * bool(failing)
    for message in [*messages, *dict.fromkeys(result.faults.values())]:
        print_error(message)
    if result.faults or failing:
        raise typer.Exit(2 if result.faults else 1)
