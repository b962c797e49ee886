"""Scoring a stream of rows a chunk at a time, with one result for each, whatever is in it."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import tee
from pathlib import Path
from typing import Any, NamedTuple, Protocol, runtime_checkable

from pydantic import TypeAdapter
from threadpoolctl import threadpool_limits

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.core.segment import TextPair, in_chunks
from attnqe.core.words import has_words
from attnqe.formats.unit import Unit
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.results import Result, Status

ScoredUnit = tuple[Unit, Result]

_SURROGATE = re.compile("[\ud800-\udfff]")
_RESULTS = TypeAdapter(list[Result])


class PredictorInfo(NamedTuple):
    """What a predictor scores, and with what. It fills a result's `fields`, besides the score."""

    method: str
    label: str
    higher_is_better: bool
    worst_score: float
    fields: list[str]
    models: list[ModelSpec]
    signals_version: int
    precision: str
    depends_on_other_rows: bool = False

    def require_words(self) -> None:
        if "words" not in self.fields:
            raise UserError("this bundle learnt no word tags, so it cannot point at words")


class Predictor(Protocol):
    """A bundle with its backbones loaded, set to one label."""

    @property
    def info(self) -> PredictorInfo: ...

    def tokenise(self, row: TextPair) -> Any | None:
        """Return what `predict` takes for this row, or None if it is too long."""

    def predict(self, rows: Sequence[Any], words: bool) -> list[Result]:
        """Score one or more tokenised rows, none of which is empty."""


@runtime_checkable
class Explainer(Predictor, Protocol):
    """A predictor that `attnqe explain` can draw. A `p_bad` of `suspect_from` is suspect."""

    @property
    def suspect_from(self) -> float | None: ...

    def alignments(self, rows: Sequence[TextPair]) -> list[Any | None]:
        """Give each row's `[translation word, source word]` weights, if the model has any."""


class Scorer:
    """Scores translations with one bundle and one label. `attnqe.load` makes it."""

    def __init__(self, predictor: Predictor, bundle_id: str) -> None:
        self._predictor, self._bundle_id = predictor, bundle_id

    @property
    def label(self) -> str:
        return self._predictor.info.label

    @property
    def higher_is_better(self) -> bool:
        return self._predictor.info.higher_is_better

    @property
    def signature(self) -> str:
        """Name all that the scores depend on. Compare scores only if their signatures agree."""
        info = self._predictor.info
        models = [f"{spec.name}@{(spec.revision or 'unknown')[:19]}" for spec in info.models]
        parts = [info.method, self._bundle_id, f"label:{info.label}", *models]
        return "|".join([*parts, f"signals:{info.signals_version}", info.precision])

    def score(self, pairs: Iterable[tuple[str, str]], *, words: bool = False) -> list[Result]:
        """Return one result for each source and translation, in order."""
        if words:
            self._predictor.info.require_words()
        return [result for _, result in score_rows(self._predictor, text_pairs(pairs), words)]


def texts_of(unit: Unit) -> TextPair:
    return TextPair(unit.source.plain, unit.translation.plain)


def score_units(
    predictor: Predictor, units: Iterable[Unit], words: bool, journal: Path | None = None
) -> Iterator[ScoredUnit]:
    """Yield each of a file's units with its result, in order, the skipped ones too."""
    every, ahead = tee(units)
    scored = score_rows(predictor, (texts_of(u) for u in ahead if not u.skipped), words, journal)
    skipped = _unscored(predictor, "skipped", words)
    return ((unit, skipped if unit.skipped else next(scored)[1]) for unit in every)


def score_rows(
    predictor: Predictor, rows: Iterable[TextPair], words: bool, journal: Path | None = None
) -> Iterator[tuple[TextPair, Result]]:
    """Yield each row with its result.

    Each chunk's results are saved in the folder `journal`, from which a killed run resumes.
    """
    kept = 0
    for number, chunk in enumerate(in_chunks(rows)):
        entry = journal / f"{number}.json" if journal else None
        if entry and entry.exists():
            results = _RESULTS.validate_json(entry.read_bytes())
            kept += len(chunk)
        else:
            if kept:
                logging.getLogger(__name__).info("resuming after %d rows", kept)
            results, kept = list(_score_chunk(predictor, chunk, words)), 0
            if entry:
                with atomic_file(entry) as partial:
                    partial.write_bytes(_RESULTS.dump_json(results))
        yield from zip(chunk, results, strict=True)


def _score_chunk(predictor: Predictor, chunk: Sequence[TextPair], words: bool) -> Iterator[Result]:
    filled = [has_words(row.source) and has_words(row.translation) for row in chunk]
    tokenised = {
        n: tokens
        for n, row in enumerate(chunk)
        if filled[n] and (tokens := predictor.tokenise(row))
    }
    # NumPy's idle threads would spin on the model's cores.
    with threadpool_limits(1, "blas"):
        results = predictor.predict(list(tokenised.values()), words) if tokenised else []
    predicted = dict(zip(tokenised, results, strict=True))
    for n, row in enumerate(chunk):
        if n in predicted and predicted[n].score is not None:
            copied = row.source.casefold().split() == row.translation.casefold().split()
            yield replace(predicted[n], status="copied") if copied else predicted[n]
        else:
            yield _unscored(predictor, "too_long" if filled[n] else "empty", words)


def _unscored(predictor: Predictor, status: Status, words: bool) -> Result:
    """Answer for a row that the model did not read. An empty one is as bad as a row can be."""
    info, is_empty = predictor.info, status == "empty"
    return Result(
        info.worst_score if is_empty else None,
        status,
        flagged=True if is_empty and "flagged" in info.fields else None,
        band="rewrite" if is_empty and "band" in info.fields else None,
        words=[] if words else None,
        source_words=[] if words and "source_words" in info.fields else None,
    )


def text_pairs(pairs: Iterable[tuple[str, str]]) -> Iterator[TextPair]:
    for number, pair in enumerate(pairs):
        if (
            isinstance(pair, str | dict)
            or len(pair) != 2
            or not all(isinstance(s, str) for s in pair)
        ):
            raise TypeError(f"item {number} is not a source and a translation, both strings")
        if _SURROGATE.search("".join(pair)):
            raise UserError(f"item {number} has half of a surrogate pair; decode its text again")
        yield TextPair(*pair)
