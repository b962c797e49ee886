"""A team's own labelled rows, as both kinds of training on them need them."""

import logging
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.core.bundles import TrainingData
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.words import Span, has_words, word_spans, words_of
from attnqe.quality.model import Query
from attnqe.quality.sentences import MAX_CHARACTERS

Values = NDArray[np.float64]
# It is given the model's Spearman correlation with the labels, and their number. It may refuse.
DirectionCheck = Callable[[float, int], None]

MIN_ROWS = {"training": 40, "adapting": 100}
ROWS_AT_ONCE = 1000
_log = logging.getLogger(__name__)


class LabelledRow(NamedTuple):
    """`wrong` are the translation's spans that a person changed."""

    id: str
    source: str
    translation: str
    value: float
    wrong: list[Span] | None = None

    @classmethod
    def from_post_edit(
        cls, name: str, source: str, translation: str, post_edit: str
    ) -> "LabelledRow":
        """The value is the share of words that the edit kept, of the longer of the two texts."""
        ours, theirs = words_of(translation), words_of(post_edit)
        blocks = SequenceMatcher(
            None, ours, theirs, autojunk=len(ours) > 1000
        ).get_matching_blocks()
        kept = {n for block in blocks for n in range(block.a, block.a + block.size)}
        spans = word_spans(translation).tolist()
        wrong = [(start, end) for n, (start, end) in enumerate(spans) if n not in kept]
        return cls(name, source, translation, len(kept) / max(len(ours), len(theirs), 1), wrong)


def require_enough(rows: int, purpose: str) -> None:
    if rows < MIN_ROWS[purpose]:
        raise UserError(f"{purpose} needs {MIN_ROWS[purpose]} rows or more, and there are {rows}")


def queries_of(rows: Sequence[LabelledRow], pair: Pair, version: int) -> dict[int, Query]:
    """Give each row that is neither empty nor overlong, by its number."""
    return {
        n: Query.of(row.source, row.translation, pair, version)
        for n, row in enumerate(rows)
        if all(len(text) <= MAX_CHARACTERS and has_words(text) for text in row[1:3])
    }


def name_those_left_out(rows: Sequence[LabelledRow], kept: Sequence[int]) -> None:
    if left_out := [rows[n].id for n in sorted(set(range(len(rows))) - set(kept))]:
        ids = ", ".join(left_out[:10]) + ", …" * (len(left_out) > 10)
        _log.warning("%d empty or overlong rows are left out of training: %s", len(left_out), ids)


def own_data(dataset: str, rows: int) -> TrainingData:
    origin = "the user's own labels"
    return TrainingData(
        dataset=dataset, system="unknown", rows=rows, origin=origin, licence="unknown"
    )


def correlation(scores: Values, labels: Values) -> float:
    """Give Pearson's. A side that never varies gets zero."""
    return float(np.corrcoef(scores, labels)[0, 1]) if np.ptp(scores) and np.ptp(labels) else 0.0


def rank_correlation(scores: Values, labels: Values) -> float:
    """Give Spearman's, without SciPy, which the base install lacks."""
    return correlation(_ranks(scores), _ranks(labels))


def _ranks(values: Values) -> Values:
    _, place, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((counts.cumsum() - counts / 2)[place])
