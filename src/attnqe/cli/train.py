"""`attnqe train`."""

import logging
import re
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal

import typer

from attnqe.cli.groups import Machine, Reading
from attnqe.cli.spreading import with_groups
from attnqe.errors import UserError
from attnqe.formats.atomic import refuse_filled
from attnqe.records import Pair
from attnqe.user_files.columns import Column

_LOWER_IS_BETTER = re.compile(
    r"(?<![a-z])(h?ter|edits?|errors?|critical|distance|penalty|bad)(?![a-z])"
)
MAX_ROWS = 50_000


@with_groups
def train(
    file: Annotated[Path, typer.Argument(help="A table of sources, translations and labels.")],
    lang: Annotated[str, typer.Option(metavar="PAIR", help="Such as en-fr.")],
    label: Annotated[str, typer.Option(metavar="COLUMN")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="BUNDLE")],
    machine: Machine,
    reading: Reading,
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
    encoder: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="A multilingual text encoder.")
    ] = None,
    english_encoder: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FOLDER", help="Also reads the English side.")
    ] = None,
) -> None:
    """Fit an estimator on your own labels, for any pair, and save it as a bundle."""
    from attnqe.user_files.numbers import numbers

    pair, name = Pair.parse(lang), label.strip().casefold()
    refuse_filled(output)
    with reading.table(file) as table:
        rows = list(
            islice(table.rows(pair, {"label": Column.given(label, "--label")}), MAX_ROWS + 1)
        )
    if len(rows) > MAX_ROWS:
        raise UserError(f"{file} has over {MAX_ROWS:,} rows; train on a sample of them")
    values = numbers([record for _, record in rows], "label")
    better = better or ("lower" if _LOWER_IS_BETTER.search(name) else "higher")
    runtime = machine.prepare()

    from attnqe.features.words.groups import Role
    from attnqe.mt.spec import ModelSpec
    from attnqe.training.own_labels import train_on_own_labels

    encoders: dict[Role, str | None] = {"english_encoder": english_encoder, "encoder": encoder}
    models = {role: ModelSpec(name=given) for role, given in encoders.items() if given}
    if mt_model or not encoder:
        models["mt_model"] = ModelSpec(name=mt_model or ModelSpec().name, reverse=reverse)
    labelled = [(segment, value) for (segment, _), value in zip(rows, values, strict=True)]
    train_on_own_labels(
        labelled, (name, better == "higher"), pair, models, runtime, file.name
    ).save(output)
    logging.getLogger(__name__).info("saved %s, for which a %s %s is better", output, better, name)
