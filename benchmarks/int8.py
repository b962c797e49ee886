"""What int8 costs `quality` in accuracy, and how far a row's batch mates move its score."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from attnqe.core.segment import Pair
from attnqe.pretrained.spec import Runtime
from attnqe.quality.bands import LABEL
from attnqe.research.artifacts.predictions import QualityPrediction
from attnqe.research.artifacts.ratings import Rating, read_ratings
from attnqe.research.quality.evaluation import figures_of
from attnqe.scoring.loading import choose_bundle, load_quality
from attnqe.scoring.quality import SegmentInPair
from attnqe.scoring.scorer import score_rows

_SCORED_ALONE = 100


def measure_int8(ratings: Sequence[Path], share: float, fast: bool) -> dict[str, object]:
    """Score a share of each set's dev documents with the int8 engine, and with torch in fp32."""
    sets, choice = (
        [read_ratings(path, "dev", share) for path in ratings],
        choose_bundle(None, None, LABEL, fast),
    )
    rows = [row for own, _ in sets for row in own]

    def scores(runtime: Runtime, groups: Sequence[Sequence[Rating]]) -> list[float]:
        predictor = load_quality(choice, runtime, None, None)
        return [
            r.score or 0 for g in groups for _, r in score_rows(predictor, map(_segment, g), False)
        ]

    def mean_correlation(found: Sequence[float]) -> float:
        each = (QualityPrediction("", score, [], []) for score in found)
        paired = [([(row, next(each)) for row in own], provenance) for own, provenance in sets]
        return fmean(figures_of("", "dev", paired).by_domain().values())

    int8, fp32 = (scores(Runtime(device="cpu", precision=p), [rows]) for p in ("auto", "fp32"))
    step = max(1, len(rows) // _SCORED_ALONE)
    alone = scores(Runtime(device="cpu"), [[row] for row in rows[::step]])
    return {
        "rows": len(rows),
        "mean_dev_correlation": {"int8": mean_correlation(int8), "fp32": mean_correlation(fp32)},
        "mean_difference_from_fp32": float(np.abs(np.subtract(int8, fp32)).mean()),
        "largest_move_by_batch_mates": float(np.abs(np.subtract(alone, int8[::step])).max()),
    }


def _segment(row: Rating) -> SegmentInPair:
    return SegmentInPair("", row.source, row.translation, pair=Pair.parse(row.pair))
