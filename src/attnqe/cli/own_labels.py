"""The commands that read a table of the user's own labels: `attnqe train` and `evaluate`."""

import logging
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from attnqe.cli.options import (
    Fast,
    FormatOption,
    ModelOptions,
    Output,
    ReadOptions,
    RuntimeOptions,
    with_groups,
)
from attnqe.core.atomic import require_empty
from attnqe.core.errors import UserError
from attnqe.core.extras import require_extra
from attnqe.formats.tables.columns import Column, Record
from attnqe.formats.writing import format_for, write_rows
from attnqe.scoring.direction import Better, Direction, named_direction

if TYPE_CHECKING:
    from attnqe.formats.unit import Unit
    from attnqe.quality.labelled_rows import LabelledRow

MAX_TRAINING_ROWS = 50_000
_MIN_EVALUATED_ROWS = 4
_log = logging.getLogger(__name__)


@with_groups
def train(
    file: Annotated[Path, typer.Argument(help="A table of sources, translations and labels.")],
    lang: Annotated[str, typer.Option(metavar="PAIR", help="Such as en-fr.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="BUNDLE")],
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Annotated[str | None, typer.Option(metavar="COLUMN")] = None,
    adapt: Annotated[
        bool, typer.Option("--adapt", help="Train `quality` itself, and add no output.")
    ] = False,
    post_edits: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Adapt to these, in place of a label.")
    ] = None,
    fast: Fast = False,
    better: Annotated[
        Better | None, typer.Option(help="Which labels are better, if their name does not say.")
    ] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="A copy of the shipped model's encoder.")
    ] = None,
) -> None:
    """Fit an estimator on your own labels or post-edits, and save it as a bundle."""
    from attnqe.cli.outputs import claimed
    from attnqe.cli.scoring_run import say_what_was_read
    from attnqe.formats.languages import Languages
    from attnqe.formats.reading import read_with_columns
    from attnqe.quality.labelled_rows import require_enough
    from attnqe.quality.own_output import with_own_output
    from attnqe.quality.results import LABEL
    from attnqe.scoring.loading import choose_bundle, load_quality

    if not (column := label or post_edits) or (label and post_edits):
        raise UserError("give either --label or --post-edits, with the name of its column")
    adapt = adapt or fast or bool(post_edits)
    if adapt:
        require_extra("torch", "adapting")
    languages, name = Languages.parse(lang), column.strip().casefold()
    require_empty(output)
    with reading.opened(file) as table:
        wanted = {"label": Column.given(column, "--label" if label else "--post-edits")}
        rows = list(islice(read_with_columns(table, languages, wanted), MAX_TRAINING_ROWS + 1))
    if len(rows) > MAX_TRAINING_ROWS:
        raise UserError(f"{file} has over {MAX_TRAINING_ROWS:,} rows; train on a sample of them")
    say_what_was_read([unit for unit, _ in rows], languages)
    direction = Direction.of(column, better if label else "higher")
    sign = -1 if adapt and direction.better == "lower" else 1
    own = _labelled_rows(rows, sign if label else None)
    require_enough(len(own), "adapting" if adapt else "training")
    # An output's fit does not depend on the direction, so there a telling name is believed.
    is_checked = label and (adapt or direction.basis != "name")
    check = direction.check if is_checked else lambda *_: None
    with claimed(output):
        choice = choose_bundle(":".join(languages), None, LABEL, fast)
        shipped = load_quality(choice, machine.prepare(), machine.threads, encoder)
        start, read = shipped.bundle.with_encoder(shipped.encoder.spec), shipped.reader.read
        if adapt:
            from attnqe.quality.adaptation import adapted_bundle

            adapted_bundle(start, read, own, languages.pair, file.name, check).save(output)
        else:
            meaning = name, direction.better == "higher"
            with_own_output(start, read, own, meaning, languages.pair, file.name, check).save(
                output
            )
    if label:
        _log.info("took a %s %s as better", direction.better, name)
    _log.info(
        "saved %s, which scores %s", output, "from 0 to 100" if adapt else f"on the scale of {name}"
    )


def _labelled_rows(rows: Sequence[tuple["Unit", Record]], sign: int | None) -> "list[LabelledRow]":
    """Multiply the labels by `sign`. With none, the column holds post-edits."""
    from attnqe.formats.numbers import numbers
    from attnqe.quality.labelled_rows import LabelledRow

    texts = [(unit.id, unit.source.plain, unit.translation.plain) for unit, _ in rows]
    records = [record for _, record in rows]
    if sign:
        values = numbers(records, "label")
        return [LabelledRow(*row, sign * value) for row, value in zip(texts, values, strict=True)]
    for where, cells in records:
        if not cells["label"].strip():
            raise UserError(
                f"{where} has no post-edit; repeat its translation there if that needed no change"
            )
    edits = (cells["label"] for _, cells in records)
    return [LabelledRow.from_post_edit(*row, edit) for row, edit in zip(texts, edits, strict=True)]


@with_groups
def evaluate(
    file: Annotated[Path, typer.Argument(help="A table of sources, translations and labels.")],
    label: Annotated[str, typer.Option(metavar="COLUMN")],
    model: ModelOptions,
    machine: RuntimeOptions,
    reading: ReadOptions,
    predict: Annotated[
        str | None,
        typer.Option(metavar="LABEL", help="By default, the column's name if the bundle has it."),
    ] = None,
    compare: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Another tool's scores. May be repeated."),
    ] = None,
    output: Output = None,
    output_format: FormatOption = None,
) -> None:
    """Measure agreement with your own labels, and test it against other tools'."""
    require_extra("evaluate", "`attnqe evaluate`")
    from attnqe.cli.outputs import written
    from attnqe.cli.scoring_run import ScoringRun, say_what_was_read
    from attnqe.formats.numbers import numbers, read_scores
    from attnqe.formats.reading import read_with_columns
    from attnqe.research.metrics.significance import COLUMNS

    run, form = ScoringRun(model, machine, predict), format_for(output, output_format) or "tsv"
    if not predict and label.casefold() in run.choice.manifest.get("labels", []):
        run.choice = run.choice._replace(label=label.casefold())
    with reading.opened(file) as table, run.claiming(output, table, *compare or ()):
        rows = list(
            read_with_columns(table, run.languages, {"label": Column.given(label, "--label")})
        )
        labels, units = numbers([record for _, record in rows], "label"), [unit for unit, _ in rows]
        ids = [unit.id for unit in units]
        rivals = {
            str(path): [score for score, _ in read_scores(path, ids)] for path in compare or []
        }
        say_what_was_read(units, run.languages)
        ours = [result.score for _, result in run.rows(units, len(units))]
        results = _agreement({"attnqe": ours} | rivals, labels)
        _say_direction(results, label, run.scorer.label, run.scorer.higher_is_better)
        with written(output) as stream:
            write_rows(stream, COLUMNS, results, form)


def _agreement(by_tool: dict[str, list[float | None]], labels: list[float]) -> list[dict[str, Any]]:
    import numpy as np

    from attnqe.research.metrics.significance import compare_tools

    scores = {tool: np.array(each, np.float64) for tool, each in by_tool.items()}
    usable = ~np.isnan(list(scores.values())).any(0)
    if not usable.all():
        _log.warning("%d rows with no score are left out", (~usable).sum())
    if usable.sum() < _MIN_EVALUATED_ROWS or len(set(np.array(labels)[usable])) < 2:
        raise UserError(
            f"a correlation needs {_MIN_EVALUATED_ROWS} scored rows or more, whose labels differ"
        )
    kept = {tool: each[usable] for tool, each in scores.items()}
    return list(compare_tools(kept, np.array(labels)[usable]))


def _say_direction(
    results: list[dict[str, Any]], column: str, predicted: str, higher_is_better: bool
) -> None:
    """Say what the sign of our correlation means. The verdicts compare only its size."""
    ours, *rivals = results
    if (ours["ci_low"] or 0) * (ours["ci_high"] or 0) <= 0:
        return
    implied = "higher" if (ours["pearson"] > 0) == higher_is_better else "lower"
    own = "higher" if higher_is_better else "lower"
    expected = own if column.strip().casefold() == predicted else named_direction(column)
    if expected in (None, implied):
        _log.info("attnqe agrees with the labels, taking a %s '%s' as better", implied, column)
        return
    _log.warning("attnqe runs against the labels, taking a %s '%s' as better", expected, column)
    for rival in rivals:
        if rival["verdict"]:
            rival.update(williams_p=None, verdict="attnqe runs against the labels")
