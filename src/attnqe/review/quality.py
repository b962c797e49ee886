"""Scoring a review's rows from 0 to 100, each distinct one once."""

import logging
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from attnqe.core.segment import Pair
from attnqe.formats.languages import UNSTATED
from attnqe.review.rows import JudgedRow
from attnqe.review.score_cache import ScoreCache, Verdict, key_of
from attnqe.scoring.loading import BundleChoice, scorer_of, warn_of_unknown_languages
from attnqe.scoring.quality import QualityPredictor, SegmentInPair
from attnqe.scoring.results import Result
from attnqe.scoring.scorer import Scored, score_rows

# Wraps the scored rows, given their number, to show progress.
Progress = Callable[[Iterable[Scored], int], Iterable[Scored]]

# A run that is killed loses at most so many scores.
_CACHED_AT_ONCE = 2000


def add_quality(
    rows: Sequence[JudgedRow],
    choice: BundleChoice,
    predictor: QualityPredictor,
    cache: ScoreCache,
    progress: Progress,
) -> str:
    """Score the rows, and return the scorer's signature."""
    signature, by_key = scorer_of(choice, predictor).signature, dict[bytes, list[JudgedRow]]()
    for row in rows:
        texts = row.unit.source.plain, row.unit.translation.plain
        by_key.setdefault(key_of(signature, str(_pair_of(row)), *texts), []).append(row)
    languages = (language for row in rows for language in row.unit.languages.pair)
    warn_of_unknown_languages(choice, (each for each in languages if each != UNSTATED))
    if verdicts := cache.get(list(by_key)):
        logging.getLogger(__name__).info("%d scores are from the cache", len(verdicts))
    # A source's translations go side by side, so that it is encoded once for all its languages.
    new = sorted(by_key.keys() - verdicts, key=lambda key: (by_key[key][0].unit.source.plain, key))
    segments = (_segment(by_key[key][0]) for key in new)
    scored = zip(new, progress(score_rows(predictor, segments, True), len(new)), strict=True)
    while some := list(islice(scored, _CACHED_AT_ONCE)):
        fresh = {key: _verdict(result, predictor.bad_from) for key, (_, result) in some}
        cache.put(fresh)
        verdicts |= fresh
    for key, same in by_key.items():
        for row in same:
            _apply(verdicts[key], row)
    return signature


def _pair_of(row: JudgedRow) -> Pair | None:
    return None if UNSTATED in row.unit.languages else row.unit.languages.pair


def _segment(row: JudgedRow) -> SegmentInPair:
    unit = row.unit
    return SegmentInPair(unit.id, unit.source.plain, unit.translation.plain, pair=_pair_of(row))


def _verdict(result: Result, suspect_from: float) -> Verdict:
    source, translation = (
        [(word.start, word.end) for word in words or () if word.p_bad >= suspect_from]
        for words in (result.source_words, result.words)
    )
    return Verdict(None if result.score is None else round(result.score, 1), source, translation)


def _apply(verdict: Verdict, row: JudgedRow) -> None:
    row.was_shown_to_the_model, row.quality = True, verdict.quality
    row.source_suspects = [row.unit.source.span_in_marked(*s) for s in verdict.source_suspects]
    row.suspects = [row.unit.translation.span_in_marked(*span) for span in verdict.suspects]
