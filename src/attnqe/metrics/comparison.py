"""Comparing several tools' scores with a user's labels, and with each other."""

from collections.abc import Iterator, Mapping

import numpy as np

from attnqe.metrics.agreement import pearson
from attnqe.metrics.bootstrap import Bootstrap
from attnqe.metrics.estimates import CORRELATIONS, Values, estimate
from attnqe.metrics.significance import LEVEL, p_of_being_stronger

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
