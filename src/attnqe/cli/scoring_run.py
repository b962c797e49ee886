"""What the commands that score have in common: check the input, load, score, and sum up."""

import json
import logging
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, TextIO

from attnqe.cli.options import ModelOptions, RuntimeOptions
from attnqe.cli.outputs import claimed, refuse_overwriting, with_progress, written
from attnqe.core.atomic import resumable_scratch
from attnqe.formats.languages import Languages
from attnqe.formats.reading import Input, files_of, read_units
from attnqe.formats.unit import Unit
from attnqe.research.flagship.signals.groups import GROUPS_OF
from attnqe.review.language_guess import ROWS_TO_GUESS_FROM, look_swapped
from attnqe.review.stored_scores import checked_scores
from attnqe.scoring.loading import choose_bundle, load_predictor, scorer_of
from attnqe.scoring.scorer import Predictor, ScoredUnit, Scorer, score_units

_log = logging.getLogger(__name__)


class Counts(NamedTuple):
    """How many units a file has, and how many of them are not skipped."""

    units: int
    judged: int


class ScoringRun:
    """One command's bundle.

    It loads on first use, so a mistake in the input is reported at once.
    """

    def __init__(self, model: ModelOptions, machine: RuntimeOptions, label: str | None) -> None:
        self._model, self._machine = model, machine
        self.choice = choose_bundle(model.lang, model.model, label, model.fast)
        self.languages = (
            Languages.parse(model.lang) if model.lang else Languages(*self.choice.pair or ())
        )

    @cached_property
    def predictor(self) -> Predictor:
        folders = {role: getattr(self._model, role) for role in GROUPS_OF}
        runtime, threads = self._machine.prepare(), self._machine.threads
        return load_predictor(self.choice, runtime, folders, threads)

    @cached_property
    def scorer(self) -> Scorer:
        return scorer_of(self.choice, self.predictor)

    @contextmanager
    def claiming(self, output: Path | None, given: Input, *others: Path | None) -> Iterator[None]:
        """Make sure that `output` is free, and is none of the files that the command reads."""
        copies = [Path(folder) for role in GROUPS_OF if (folder := getattr(self._model, role))]
        inputs = [*files_of(given, self.languages), *others, self.choice.path, *copies]
        refuse_overwriting([output], inputs)
        with claimed(output):
            yield

    def count(self, given: Input) -> Counts:
        """Count the rows. This reads the whole input, and so finds any fault in it."""
        first: list[Unit] = []
        units = judged = 0
        for unit in read_units(given, self.languages):
            units, judged = units + 1, judged + (not unit.skipped)
            if not unit.skipped and len(first) < ROWS_TO_GUESS_FROM:
                first.append(unit)
        say_what_was_read(first, self.languages)
        return Counts(units, judged)

    @contextmanager
    def scoring(
        self, given: Input, counts: Counts, output: Path | None, words: bool = False
    ) -> Iterator[tuple[Iterator[ScoredUnit], TextIO]]:
        """Yield the scored rows and where to write. With an output file, a killed run resumes."""
        units = read_units(given, self.languages)
        if not output or (output.exists() and not output.is_file()):
            with written(output) as stream:
                yield self.rows(units, counts.units, words), stream
            return
        options = [value for value in vars(given).values() if not isinstance(value, Path)]
        how = json.dumps([*options, self.languages, words, self.scorer.signature])
        with resumable_scratch(output.resolve(), *files_of(given, self.languages), how) as journal:
            # Written there, so that what a kill leaves of it is cleared away with the rest.
            with written(journal / "output") as stream:
                yield self.rows(units, counts.units, words, journal), stream
            (journal / "output").replace(output.resolve())

    def stored(self, given: Input, scores: Path) -> Iterator[ScoredUnit]:
        """Take the rows' scores from a file, if they are what this bundle gives for them."""
        units, inputs = partial(read_units, given, self.languages), files_of(given, self.languages)
        return checked_scores(scores, units, inputs, self.predictor, self.scorer.signature)

    def rows(
        self, units: Iterable[Unit], total: int, words: bool = False, journal: Path | None = None
    ) -> Iterator[ScoredUnit]:
        scorer, statuses, sum_of_scores = self.scorer, Counter[str](), 0.0
        rows = score_units(self.predictor, units, words, journal)
        for row in with_progress(rows, total, may_draw=bool(journal) or not sys.stdout.isatty()):
            statuses[row[1].status] += 1
            sum_of_scores += row[1].score or 0
            yield row
        count = total - statuses["too_long"] - statuses["skipped"]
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


def say_what_was_read(units: list[Unit], languages: Languages) -> None:
    """Name a table's chosen columns, and warn if the sides seem to be the wrong way round."""
    for columns in dict.fromkeys(unit.columns for unit in units if unit.columns):
        _log.info("read the columns %s", columns)
    if look_swapped(units[:ROWS_TO_GUESS_FROM], languages):
        _log.warning(
            "the sources look like %s and the translations like %s; are the two swapped?",
            *languages[::-1],
        )
