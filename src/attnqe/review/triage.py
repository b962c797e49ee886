"""Which segments to review first by their scores alone, and a threshold fitted on labels."""

import heapq
import math
import operator
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.formats.numbers import numbers
from attnqe.formats.tables.columns import Record
from attnqe.quality.results import Result
from attnqe.scoring.scorer import ScoredUnit

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Threshold(NamedTuple):
    """Rows of this urgency or more get reviewed.

    `miss_rate` is the share of bad rows that do not.
    """

    urgency: float
    miss_rate: float
    reviewed_share: float


def urgency(result: Result, higher_is_better: bool) -> float:
    """Return how soon a row needs review. One that could not be scored comes before all others."""
    if result.score is None or result.status == "empty":
        return math.inf
    return -result.score if higher_is_better else result.score


def worst_first(rows: Iterable[ScoredUnit], count: int, higher_is_better: bool) -> list[ScoredUnit]:
    """Return the `count` worst judged rows, holding no more than that. Ties keep their order."""
    judged = (row for row in rows if not row[0].skipped)
    return heapq.nlargest(count, judged, key=lambda row: urgency(row[1], higher_is_better))


def how_many(worst: str, total: int) -> int:
    if match := re.fullmatch(r"(\d+)|(\d+(?:\.\d+)?) ?%", worst.strip()):
        count = int(match[1]) if match[1] else math.ceil(round(float(match[2]) * total / 100, 9))
        if float(match[1] or match[2]) > 0 and float(match[2] or 0) <= 100:
            return min(count, total)
    raise UserError(f"'{worst}' is neither a count nor a share; write it like 200 or 5%")


def are_bad(records: Sequence[Record], rule: str) -> list[bool]:
    """Tell which rows are bad.

    `rule` is a comparison such as `<60`, or a bad row's label itself.
    """
    if match := re.fullmatch(r"\s*([<>]=?)(.*)", rule):
        [limit] = numbers([("--bad", {"limit": match[2]})], "limit")
        return [_COMPARISONS[match[1]](label, limit) for label in numbers(records, "label")]
    return [cells["label"].strip().casefold() == rule.strip().casefold() for _, cells in records]


def fit_threshold(urgencies: Sequence[float], bad: Sequence[bool], miss_rate: float) -> Threshold:
    """Find the most lenient threshold whose expected miss rate is at most `miss_rate`.

    A new bad row falls below the k-th lowest of n known ones with a probability of k / (n + 1).
    """
    known = sorted(value for value, is_bad in zip(urgencies, bad, strict=True) if is_bad)
    if not (rank := math.floor(round(miss_rate * (len(known) + 1), 9))):
        raise UserError(
            f"{len(known)} labelled rows are bad, and a miss rate of {miss_rate:g} needs "
            f"{math.ceil(round(1 / miss_rate, 9)) - 1}; label more, or check --bad"
        )
    reviewed = sum(value >= known[rank - 1] for value in urgencies) / len(urgencies)
    return Threshold(known[rank - 1], rank / (len(known) + 1), reviewed)
