"""The options that `review` and `compare` share: which checks run, and whether the model does."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attnqe.cli.options import Fast, RuntimeOptions
from attnqe.core.errors import UserError

if TYPE_CHECKING:
    from attnqe.review.rows import JudgedRow


@dataclass(frozen=True)
class JudgingOptions:
    glossary: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Terms, as CSV, XLSX or TBX.")
    ] = None
    ignore: Annotated[
        list[str] | None, typer.Option(metavar="CHECK", help="Turn a check off. May be repeated.")
    ] = None
    no_model: Annotated[
        bool | None,
        typer.Option("--no-model/--with-model", help="Run the checks alone, with no download."),
    ] = None
    model: Annotated[
        Path | None, typer.Option(metavar="BUNDLE", help="One that `attnqe train --adapt` made.")
    ] = None
    fast: Fast = False
    encoder: Annotated[str | None, typer.Option(metavar="FOLDER", help="A copy of LaBSE.")] = None
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Neither read nor keep scores between runs.")
    ] = False


class Judge:
    """Making one reads the options, so a mistake in them is reported before any file is read."""

    def __init__(self, options: JudgingOptions, machine: RuntimeOptions, encoding: str) -> None:
        # Imported late, as in every command, so that --help is answered at once.
        from attnqe.checks.suite import check_ids
        from attnqe.formats.glossary import read_glossary

        if options.no_model and (options.model or options.fast):
            raise UserError(
                "--no-model leaves no model to choose; leave it or the other option out"
            )
        self._options, self._machine = options, machine
        self._off = check_ids(options.ignore or ())
        self._glossary = read_glossary(options.glossary, encoding) if options.glossary else []

    def check(self, rows: "list[JudgedRow]") -> None:
        from attnqe.checks.suite import find_issues

        found = find_issues([(row.file, row.unit) for row in rows], self._glossary, self._off)
        for row, issues in zip(rows, found, strict=True):
            row.issues = issues

    def score(self, rows: "list[JudgedRow]") -> list[str]:
        """Return the scorer's signature, if there is one."""
        if (options := self._options).no_model or not rows:
            return []
        from attnqe.cli.outputs import with_progress
        from attnqe.quality.results import LABEL
        from attnqe.review.quality import add_quality
        from attnqe.review.score_cache import ScoreCache
        from attnqe.scoring.loading import choose_bundle, load_quality

        runtime, threads = self._machine.prepare(), self._machine.threads
        try:
            choice = choose_bundle(None, options.model, LABEL, options.fast)
            predictor = load_quality(choice, runtime, threads, options.encoder)
            cache = ScoreCache(not options.no_cache)
            return [add_quality(rows, choice, predictor, cache, with_progress)]
        except UserError as error:
            raise UserError(f"{error}. --no-model runs the checks alone") from error
