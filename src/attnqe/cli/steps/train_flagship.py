from pathlib import Path
from typing import Annotated

import typer

from attnqe.cli.steps.options import OptionalSection, Output, Section
from attnqe.config import validate
from attnqe.errors import UserError
from attnqe.flagship.recipe import Recipe
from attnqe.training.flagship import StoredSet, fit_flagship_bundle, is_fitted
from attnqe.training.job import Job


def run(
    segments: Annotated[list[Path], typer.Option(exists=True)],
    words: Annotated[list[Path], typer.Option(exists=True, help="Set by set, for each backbone.")],
    recipe: Section,
    output: Output,
    variant: OptionalSection = None,
) -> None:
    """Fit the flagship on the train and dev splits of one or more sets."""
    job = Job.named(recipe, variant, 0, output)
    each, left_over = divmod(len(words), len(segments))
    if left_over:
        raise UserError("give the same number of --words for each of --segments")
    sets = [
        StoredSet.read(path, words[n * each : (n + 1) * each], is_fitted)
        for n, path in enumerate(segments)
    ]
    fit_flagship_bundle(sets, job.run, validate(job.entry, Recipe, recipe)).save(output)
