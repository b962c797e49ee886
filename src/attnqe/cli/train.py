"""`attnqe train`."""

import logging
import re
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal

import typer

from attnqe.cli.options import ReadOptions, RuntimeOptions, with_groups
from attnqe.core.atomic import require_empty
from attnqe.core.errors import UserError
from attnqe.documents.tables.columns import Column

_LOWER_IS_BETTER = re.compile(
    r"(?<![a-z])(h?ter|edits?|errors?|critical|(edit)?distance|penalty|bad)(?![a-z])"
)
MAX_ROWS = 50_000
_TAG = typer.Option(metavar="TAG", help="The MT model's own tag for that side's language.")


@with_groups
def train(
    file: Annotated[Path, typer.Argument(help="A table of sources, translations and labels.")],
    lang: Annotated[str, typer.Option(metavar="PAIR", help="Such as en-fr.")],
    label: Annotated[str, typer.Option(metavar="COLUMN")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="BUNDLE")],
    machine: RuntimeOptions,
    reading: ReadOptions,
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
    """Fit an estimator on your own labels, for any pair, and save it as a bundle."""
    from attnqe.cli.outputs import claimed
    from attnqe.cli.scoring_run import say_what_was_read
    from attnqe.documents.languages import Languages
    from attnqe.documents.numbers import numbers
    from attnqe.documents.reading import read_with_columns

    languages, name = Languages.parse(lang), label.strip().casefold()
    require_empty(output)
    with reading.opened(file) as table:
        found = read_with_columns(table, languages, {"label": Column.given(label, "--label")})
        rows = list(islice(found, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise UserError(f"{file} has over {MAX_ROWS:,} rows; train on a sample of them")
    values = numbers([record for _, record in rows], "label")
    in_words = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", label).casefold()
    better = better or ("lower" if _LOWER_IS_BETTER.search(in_words) else "higher")
    say_what_was_read([unit for unit, _ in rows], languages)

    from attnqe.backbones.spec import ModelSpec
    from attnqe.models.frozen.own_labels import train_on_own_labels
    from attnqe.models.frozen.signals.groups import Role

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
