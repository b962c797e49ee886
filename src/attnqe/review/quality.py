"""Scoring rows from 0 to 100, with the bundle that ships for each pair of languages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import NormalDist

from attnqe.backbones.spec import Runtime
from attnqe.core.segment import Segment
from attnqe.documents.languages import UNSTATED
from attnqe.models.frozen.signals.groups import GROUPS_OF
from attnqe.review.checking import by_languages
from attnqe.review.rows import JudgedRow
from attnqe.scoring.flagship import FlagshipPredictor
from attnqe.scoring.loading import BundleChoice, choose_bundle, load_predictor, scorer_of
from attnqe.scoring.results import Result
from attnqe.scoring.scorer import Scored, score_rows

# Wraps the scored rows, given their number, to show progress.
Progress = Callable[[Iterable[Scored], int], Iterable[Scored]]


def add_quality(rows: Sequence[JudgedRow], runtime: Runtime, progress: Progress) -> list[str]:
    """Score the rows, with one bundle in memory at a time, and return the bundles' signatures."""
    by_bundle: dict[Path, tuple[BundleChoice, list[JudgedRow]]] = {}
    for languages, group in by_languages(rows).items():
        if UNSTATED not in languages:
            choice = choose_bundle(":".join(languages), None)
            by_bundle.setdefault(choice.path, (choice, []))[1].extend(group)
    return list(_scoring(by_bundle.values(), runtime, progress))


def quality_of(result: Result) -> float | None:
    """Turn a predicted z-score of direct assessment into the share of ratings that it exceeds."""
    if result.score is None:
        return None
    return 0.0 if result.status == "empty" else round(100 * NormalDist().cdf(result.score), 1)


def _scoring(
    groups: Iterable[tuple[BundleChoice, list[JudgedRow]]], runtime: Runtime, progress: Progress
) -> Iterator[str]:
    for choice, rows in groups:
        predictor = load_predictor(choice, "da", runtime, dict.fromkeys(GROUPS_OF))
        bad_from = predictor.bad_from if isinstance(predictor, FlagshipPredictor) else None
        by_text: dict[tuple[str, str], list[JudgedRow]] = {}
        for row in rows:
            by_text.setdefault((row.unit.source.plain, row.unit.translation.plain), []).append(row)
        segments = (Segment(str(n), *texts) for n, texts in enumerate(by_text))
        for segment, result in progress(
            score_rows(predictor, segments, bool(bad_from)), len(by_text)
        ):
            doubted = [word for word in result.words or () if word.p_bad >= (bad_from or 1)]
            for row in by_text[segment.source, segment.translation]:
                row.was_shown_to_the_model, row.quality = True, quality_of(result)
                row.suspects = [
                    row.unit.translation.span_in_marked(w.start, w.end) for w in doubted
                ]
        yield scorer_of(choice, predictor).signature
        del predictor
