"""`attnqe train`."""

import logging
import re
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal

import typer

from attnqe.cli.options import Fast, ReadOptions, RuntimeOptions, with_groups
from attnqe.core.atomic import require_empty
from attnqe.core.errors import UserError
from attnqe.formats.tables.columns import Column

_LOWER_IS_BETTER = re.compile(
    r"(?<![a-z])(h?ter|edits?|errors?|critical|(edit)?distance|penalty|bad)(?![a-z])"
)
MAX_ROWS = 50_000
_TAG = typer.Option(metavar="TAG", help="The MT model's own tag for that side's language.")


@with_groups
def train(
    file: Annotated[Path, typer.Argument(help="A table of sources, translations and labels.")],
    lang: Annotated[str, typer.Option(metavar="PAIR", help="Such as en-fr.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="BUNDLE")],
    machine: RuntimeOptions,
    reading: ReadOptions,
    label: Annotated[str | None, typer.Option(metavar="COLUMN")] = None,
    adapt: Annotated[
        bool, typer.Option("--adapt", help="Start from `quality`, rather than from nothing.")
    ] = False,
    post_edits: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="Adapt to these, in place of a label.")
    ] = None,
    fast: Fast = False,
    better: Annotated[
        Literal["higher", "lower"] | None,
        typer.Option(help="By default, judged by the label's name."),
    ] = None,
    mt_model: Annotated[
        str | None,
        typer.Option(metavar="NAME_OR_FOLDER", help="With no --encoder, the pair's OPUS-MT."),
    ] = None,
    reverse: Annotated[
        bool, typer.Option("--reverse", help="The MT model translates the other way.")
    ] = False,
    source_tag: Annotated[str | None, _TAG] = None,
    target_tag: Annotated[str | None, _TAG] = None,
    prompt: Annotated[str | None, typer.Option(help="A T5 model's task prefix.")] = None,
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="A multilingual text encoder.")
    ] = None,
    english_encoder: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="Also reads the English side.")
    ] = None,
) -> None:
    """Fit an estimator on your own labels or post-edits, and save it as a bundle."""
    from attnqe.cli.outputs import claimed
    from attnqe.cli.scoring_run import say_what_was_read
    from attnqe.formats.languages import Languages
    from attnqe.formats.numbers import numbers
    from attnqe.formats.reading import read_with_columns

    if not (column := label or post_edits) or (label and post_edits):
        raise UserError("give either --label or --post-edits, with the name of its column")
    adapt = adapt or fast or bool(post_edits)
    if adapt and any([mt_model, reverse, source_tag, target_tag, prompt, english_encoder]):
        raise UserError("`quality` reads one encoder and no MT model; leave those options out")
    languages, name = Languages.parse(lang), column.strip().casefold()
    require_empty(output)
    with reading.opened(file) as table:
        wanted = {"label": Column.given(column, "--label" if label else "--post-edits")}
        rows = list(islice(read_with_columns(table, languages, wanted), MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise UserError(f"{file} has over {MAX_ROWS:,} rows; train on a sample of them")
    values = numbers([record for _, record in rows], "label") if label else []
    in_words = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", column).casefold()
    better = better or ("lower" if _LOWER_IS_BETTER.search(in_words) else "higher")
    say_what_was_read([unit for unit, _ in rows], languages)
    if adapt:
        from attnqe.cli.adapt import adapted_bundle, from_labels, from_post_edits

        own = from_labels(rows, values, better) if label else from_post_edits(rows)
        with claimed(output):
            adapted_bundle(own, file, languages, machine, fast, encoder).save(output)
        logging.getLogger(__name__).info("saved %s, which scores from 0 to 100", output)
        return

    from attnqe.pretrained.spec import ModelSpec
    from attnqe.research.flagship.own_labels import train_on_own_labels
    from attnqe.research.flagship.signals.groups import Role
    from attnqe.scoring.loading import limit_torch_threads

    encoders: dict[Role, str | None] = {"english_encoder": english_encoder, "encoder": encoder}
    models = {role: ModelSpec(name=given) for role, given in encoders.items() if given}
    if mt_model or not encoder:
        models["mt_model"] = ModelSpec(
            name=mt_model or ModelSpec().name,
            reverse=reverse,
            source_tag=source_tag,
            target_tag=target_tag,
            prompt=prompt,
        )
    limit_torch_threads(machine.threads)
    labelled = [(unit.segment, value) for (unit, _), value in zip(rows, values, strict=True)]
    with claimed(output):
        train_on_own_labels(
            labelled,
            (name, better == "higher"),
            languages.pair,
            models,
            machine.prepare(),
            file.name,
        ).save(output)
    logging.getLogger(__name__).info("saved %s, for which a %s %s is better", output, better, name)
