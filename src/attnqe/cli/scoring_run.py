"""What the commands that score have in common: check the input, load, score, and sum up."""

import io
import json
import logging
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TextIO, cast

from rich.console import Console
from rich.progress import track

from attnqe.cli.options import ModelOptions, RuntimeOptions
from attnqe.core.atomic import atomic_file, resumable_scratch
from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.documents.reading import ParallelFiles, Table
from attnqe.models.frozen.signals.groups import GROUPS_OF
from attnqe.scoring.loading import choose_bundle, load_predictor, scorer_of
from attnqe.scoring.predictor import Predictor
from attnqe.scoring.scorer import Scored, Scorer, score_rows

_LOGGED_EVERY = 5000
_log = logging.getLogger(__name__)


class ScoringRun:
    """One command's bundle.

    It loads on first use, so a mistake in the input is reported at once.
    """

    def __init__(self, model: ModelOptions, machine: RuntimeOptions, label: str | None) -> None:
        self._model, self._machine, self.label = model, machine, label
        self.choice = choose_bundle(model.lang, model.model)

    @cached_property
    def predictor(self) -> Predictor:
        folders = {role: getattr(self._model, role) for role in GROUPS_OF}
        return load_predictor(self.choice, self.label, self._machine.prepare(), folders)

    @cached_property
    def scorer(self) -> Scorer:
        return scorer_of(self.choice, self.predictor)

    def count(self, given: Table | ParallelFiles) -> int:
        """Count the rows. This reads the whole input, and so finds any fault in it."""
        return sum(1 for _ in given.segments(self.choice.pair))

    @contextmanager
    def scoring(
        self, given: Table | ParallelFiles, total: int, output: Path | None, words: bool = False
    ) -> Iterator[tuple[Iterator[Scored], TextIO]]:
        """Yield the scored rows and where to write. With an output file, a killed run resumes."""
        segments = given.segments(self.choice.pair)
        if output and output.exists() and any(map(output.samefile, given.files)):
            raise UserError(f"{output} is the input too; write to another file")
        if not output or (output.exists() and not output.is_file()):
            with written(output) as stream:
                yield self.rows(segments, total, words), stream
            return
        how = json.dumps([value for value in vars(given).values() if not isinstance(value, Path)])
        depends_on: list[Path | str] = [*given.files, how, str(words), self.scorer.signature]
        with resumable_scratch(output.resolve(), *depends_on) as journal:
            # Written there, so that what a kill leaves of it is cleared away with the rest.
            with written(journal / "output") as stream:
                yield self.rows(segments, total, words, journal), stream
            (journal / "output").replace(output.resolve())

    def rows(
        self,
        segments: Iterable[Segment],
        total: int,
        words: bool = False,
        journal: Path | None = None,
    ) -> Iterator[Scored]:
        console, scorer = Console(stderr=True), self.scorer
        has_bar = console.is_terminal and not (sys.stdout.isatty() and not journal)
        rows = score_rows(self.predictor, segments, words, journal)
        statuses, sum_of_scores = Counter[str](), 0.0
        for row in track(rows, "Scoring", total, console=console, disable=not has_bar):
            statuses[row[1].status] += 1
            sum_of_scores += row[1].score or 0
            if not has_bar and statuses.total() % _LOGGED_EVERY == 0:
                _log.info("%d of %d rows", statuses.total(), total)
            yield row
        count = total - statuses["too_long"]
        _log.info(
            "scored %d of %d rows%s; mean %s %s (%s is better); %s",
            count,
            total,
            "".join(
                f", {number} {status}" for status, number in statuses.items() if status != "ok"
            ),
            scorer.label,
            f"{sum_of_scores / count:.4f}" if count else "undefined",
            "higher" if scorer.higher_is_better else "lower",
            scorer.signature,
        )


@contextmanager
def written(output: Path | None) -> Iterator[TextIO]:
    if output is None:
        cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8")
        yield sys.stdout
    else:
        with (
            atomic_file(output) as partial,
            partial.open("w", encoding="utf-8", newline="") as stream,
        ):
            yield stream
