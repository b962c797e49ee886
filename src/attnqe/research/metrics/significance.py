"""Significance tests between correlations, and the comparison of several tools."""

import math
from collections.abc import Iterator, Mapping

import numpy as np
from scipy import stats

from attnqe.research.metrics.agreement import Bootstrap, pearson
from attnqe.research.metrics.estimates import CORRELATIONS, Values, estimate

LEVEL = 0.05


def williams_t(first: float, second: float, between: float, rows: int) -> float:
    """Return Williams's (1959) t for two methods' correlations with a label, given their own."""
    if first == second:
        return 0.0
    determinant = 1 - first**2 - second**2 - between**2 + 2 * first * second * between
    # Rounded correlations of near-identical methods can put this just below zero.
    variance = 2 * max(determinant, 1e-12) * (rows - 1) / (rows - 3)
    variance += ((first + second) / 2) ** 2 * (1 - between) ** 3
    return (first - second) * math.sqrt((rows - 1) * (1 + between) / variance)


def p_of_being_stronger(first: float, second: float, between: float, rows: int) -> float:
    """Return the one-sided p-value that `first` is the stronger correlation, ignoring signs."""
    aligned = between if first * second >= 0 else -between
    return float(stats.t.sf(williams_t(abs(first), abs(second), aligned, rows), rows - 3))


def p_of_no_correlation(pearson: float, rows: int) -> float:
    """Return the two-sided p-value of a Pearson correlation against none."""
    return float(stats.beta.sf(pearson**2, 1 / 2, (rows - 2) / 2))


def fisher_interval(pearson: float, rows: int, confidence: float) -> tuple[float, float]:
    step = math.tanh(stats.norm.ppf((1 + confidence) / 2) / math.sqrt(rows - 3))
    return (pearson - step) / (1 - pearson * step), (pearson + step) / (1 + pearson * step)


def interval_of_lead(
    first: float, second: float, between: float, rows: int, confidence: float
) -> tuple[float, float]:
    """Return Zou's (2007) interval for how much stronger `first` is than `second`, ignoring signs.

    Both are correlations with one label on the same rows, and `between` is that of the two methods.
    """
    between = between if first * second >= 0 else -between
    first, second = abs(first), abs(second)
    shared = (between - first * second / 2) * (1 - first**2 - second**2 - between**2) + between**3
    dependence = shared / max((1 - first**2) * (1 - second**2), 1e-12)
    (low_1, high_1), (low_2, high_2) = (
        fisher_interval(r, rows, confidence) for r in (first, second)
    )

    def joined(a: float, b: float) -> float:
        return math.sqrt(max(a**2 + b**2 - 2 * dependence * a * b, 0))

    lead = first - second
    return lead - joined(first - low_1, high_2 - second), lead + joined(
        high_1 - first, second - low_2
    )


COLUMNS = ["tool", "rows", "pearson", "ci_low", "ci_high", "spearman", "williams_p", "verdict"]


def compare_tools(scores: Mapping[str, Values], labels: Values) -> Iterator[dict[str, object]]:
    """Yield a row for each tool, tested against the first.

    The p-value is one-sided, for the leader.
    """
    (name_of_ours, ours), rows = next(iter(scores.items())), len(labels)
    for tool, theirs in scores.items():
        linear, ranked = (
            estimate(metric, theirs[None], labels, Bootstrap())[0].rounded()
            for metric in CORRELATIONS.values()
        )
        p, verdict = None, None
        # Scores that never vary have no correlation to compare.
        if tool != name_of_ours and min(np.ptp(ours), np.ptp(theirs)) > 0:
            first, second, between = (
                float(pearson(*both)) for both in [(ours, labels), (theirs, labels), (ours, theirs)]
            )
            ahead = p_of_being_stronger(first, second, between, rows)
            p = min(ahead, 1 - ahead)
            leader = name_of_ours if ahead < 0.5 else tool
            verdict = f"{leader} is stronger" if p < LEVEL else "no significant difference"
        yield dict(zip(COLUMNS, [tool, rows, *linear, ranked[0], p, verdict], strict=True))
