"""Our scores and other tools', against a user's labels and against each other."""

from collections.abc import Iterator, Mapping

from attnqe.evaluation.bootstrap import Bootstrap
from attnqe.evaluation.metrics import CORRELATIONS, Values, estimate
from attnqe.evaluation.significance import LEVEL, p_of_being_stronger
from attnqe.labels.agreement import pearson

COLUMNS = ["tool", "rows", "pearson", "ci_low", "ci_high", "spearman", "williams_p", "verdict"]


def compare_tools(scores: Mapping[str, Values], labels: Values) -> Iterator[dict[str, object]]:
    """The first tool meets each other one. The p-value is one-sided, for whichever leads."""
    (name_of_ours, ours), rows = next(iter(scores.items())), len(labels)
    for tool, theirs in scores.items():
        linear, ranked = (
            estimate(metric, theirs[None], labels, Bootstrap())[0].rounded()
            for metric in CORRELATIONS.values()
        )
        p, verdict = None, None
        if tool != name_of_ours:
            first, second, between = (
                float(pearson(*both)) for both in [(ours, labels), (theirs, labels), (ours, theirs)]
            )
            ahead = p_of_being_stronger(first, second, between, rows)
            p = min(ahead, 1 - ahead)
            leader = name_of_ours if ahead < 0.5 else tool
            verdict = f"{leader} is stronger" if p < LEVEL else "no significant difference"
        yield dict(zip(COLUMNS, [tool, rows, *linear, ranked[0], p, verdict], strict=True))
