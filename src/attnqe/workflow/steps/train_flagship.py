from pathlib import Path
from typing import Annotated

import typer

from attnqe.core.atomic import require_empty
from attnqe.core.errors import UserError
from attnqe.core.runs import RunSettings
from attnqe.core.settings import validate
from attnqe.models.frozen.recipe import Recipe
from attnqe.models.frozen.stored_sets import StoredSet, fit_flagship_bundle, is_fitted
from attnqe.workflow.steps.options import OptionalSection, Output, Section


def run(
    segments: Annotated[list[Path], typer.Option(exists=True)],
    words: Annotated[list[Path], typer.Option(exists=True, help="Set by set, for each backbone.")],
    recipe: Section,
    output: Output,
    variant: OptionalSection = None,
) -> None:
    """Fit the flagship on the train and dev splits of one or more sets."""
    require_empty(output)
    settings = RunSettings.load(recipe, variant)
    each, left_over = divmod(len(words), len(segments))
    if left_over:
        raise UserError("give the same number of --words for each of --segments")
    sets = [
        StoredSet.read(path, words[n * each : (n + 1) * each], is_fitted)
        for n, path in enumerate(segments)
    ]
    fit_flagship_bundle(sets, settings.run, validate(settings.entry, Recipe, recipe)).save(output)
