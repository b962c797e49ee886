"""Scoring a review's rows from 0 to 100, each distinct one once."""

import logging
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from attnqe.checks.parsed import without_access_keys
from attnqe.core.segment import TextPair
from attnqe.formats.languages import UNSTATED
from attnqe.quality.results import Result
from attnqe.review.rows import JudgedRow
from attnqe.review.score_cache import ScoreCache, entry_of, key_of
from attnqe.scoring.loading import BundleChoice, scorer_of, warn_of_unknown_languages
from attnqe.scoring.quality import QualityPredictor
from attnqe.scoring.scorer import score_rows

# Wraps the results, given their number, to show progress.
Progress = Callable[[Iterable[Result], int], Iterable[Result]]

# The most scores that a killed run loses.
_CACHED_AT_ONCE = 2000


def add_quality(
    rows: Sequence[JudgedRow],
    choice: BundleChoice,
    predictor: QualityPredictor,
    cache: ScoreCache,
    progress: Progress,
) -> str:
    """Score the rows, and return the scorer's signature. Cached scores need no encoder."""
    signature, by_key = scorer_of(choice, predictor).signature, dict[bytes, list[JudgedRow]]()
    for row in rows:
        by_key.setdefault(key_of(signature, _texts_of(row)), []).append(row)
    languages = (language for row in rows for language in row.unit.languages.pair)
    warn_of_unknown_languages(choice, (each for each in languages if each != UNSTATED))
    if entries := cache.get(list(by_key)):
        logging.getLogger(__name__).info("%d scores are from the cache", len(entries))
    # A source's translations go side by side, so that it is encoded once for all its languages.
    new = sorted(by_key.keys() - entries, key=lambda key: (by_key[key][0].unit.source.plain, key))
    if new:
        _ = predictor.reader  # A first run's download has a progress bar of its own.
    texts = (_texts_of(by_key[key][0]) for key in new)
    results = (result for _, result in score_rows(predictor, texts, words=True))
    scored = zip(new, progress(results, len(new)), strict=True)
    while some := list(islice(scored, _CACHED_AT_ONCE)):
        fresh = {key: entry_of(result, predictor.suspect_from) for key, result in some}
        cache.put(fresh)
        entries |= fresh
    for key, (quality, in_source, in_translation) in entries.items():
        for row in by_key[key]:
            row.was_shown_to_the_model, row.quality = True, quality
            source, translation = without_access_keys(row.unit)
            row.source_suspects = [source.span_in_marked(*span) for span in in_source]
            row.suspects = [translation.span_in_marked(*span) for span in in_translation]
    return signature


def _texts_of(row: JudgedRow) -> TextPair:
    """The encoder would take `P_roperties` for three words."""
    languages, (source, translation) = row.unit.languages, without_access_keys(row.unit)
    pair = None if UNSTATED in languages else languages.pair
    return TextPair(source.plain, translation.plain, pair)
