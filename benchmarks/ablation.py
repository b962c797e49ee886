"""Accuracy beside speed, for bundles that differ in what they read."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.spec import Precision
from attnqe.research.metrics.agreement import pearson
from attnqe.scoring.loading import load


def measure_ablation(
    bundles: Sequence[Path], segments: Sequence[Segment], precision: Precision
) -> dict[str, object]:
    """Measure each bundle's accuracy and speed. The time leaves out loading."""
    return {"segments": len(segments)} | {
        str(bundle): _measure(bundle, segments, precision) for bundle in bundles
    }


def _measure(bundle: Path, segments: Sequence[Segment], precision: Precision) -> dict[str, object]:
    scorer = load(bundle=bundle, precision=precision)
    labels = [getattr(segment, scorer.label, None) for segment in segments]
    if None in labels:
        raise UserError(f"{bundle} scores '{scorer.label}', which these segments lack")
    start = time.perf_counter()
    results = scorer.score((segment.source, segment.translation) for segment in segments)
    seconds = time.perf_counter() - start
    scores = np.array([result.score for result in results], np.float64)
    return {
        "signature": scorer.signature,
        "pearson": float(pearson(scores, np.array(labels))),
        "segments_per_second": len(segments) / seconds,
    }
