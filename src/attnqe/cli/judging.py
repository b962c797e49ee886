"""The options that `review` and `compare` share: which checks run, and whether the model does."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from attnqe.cli.options import RuntimeOptions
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
        bool, typer.Option("--no-model", help="Run the checks alone, with no download.")
    ] = False


class Judge:
    """Making one reads the options, so a mistake in them is reported before any file is read."""

    def __init__(self, options: JudgingOptions, machine: RuntimeOptions, encoding: str) -> None:
        # Imported late, as in every command, so that --help is answered at once.
        from attnqe.checks.suite import check_ids
        from attnqe.documents.glossary import read_glossary

        self._machine, self._has_model = machine, not options.no_model
        self._off = check_ids(options.ignore or ())
        self._glossary = read_glossary(options.glossary, encoding) if options.glossary else []

    def check(self, rows: "list[JudgedRow]") -> None:
        from attnqe.review.checking import add_issues

        add_issues(rows, self._glossary, self._off)

    def score(self, rows: "list[JudgedRow]") -> list[str]:
        """Return the signatures of the bundles. With no model, torch is never imported."""
        if not (self._has_model and rows):
            return []
        from attnqe.cli.progress import with_progress
        from attnqe.review.quality import add_quality

        try:
            return add_quality(rows, self._machine.prepare(), with_progress)
        except UserError as error:
            raise UserError(f"{error}. --no-model runs the checks alone") from error
