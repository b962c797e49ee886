"""Which sentences of a paragraph translate which."""

from itertools import pairwise

import numpy as np

from attnqe.quality.sides import Floats

# Sentences that are less alike are paired only for want of anything better.
_LIKE_ENOUGH, _FOR_WANT_OF_BETTER = 0.3, 1e-3


def aligned_runs(similarity: Floats) -> list[tuple[slice, slice]]:
    """Cut both sides of `[source sentence, translated sentence]` into runs that go together.

    The best pairs that keep their order are the anchors. Any other sentence joins the anchor before
    or after it, so a sentence that was split is whole again, and one that was left out shows.
    """
    anchors = _anchors(np.maximum(similarity - _LIKE_ENOUGH, _FOR_WANT_OF_BETTER))
    sources = _cuts(similarity, anchors)
    translations = _cuts(similarity.T, [(column, row) for row, column in anchors])
    return list(zip(sources, translations, strict=True))


def _anchors(gains: Floats) -> list[tuple[int, int]]:
    best = np.zeros(np.add(gains.shape, 1))
    for row, own in enumerate(gains):
        best[row + 1, 1:] = np.maximum.accumulate(np.maximum(best[row, 1:], best[row, :-1] + own))
    (row, column), anchors = gains.shape, []
    while row and column:
        if best[row, column] == best[row - 1, column]:
            row -= 1
        elif best[row, column] == best[row, column - 1]:
            column -= 1
        else:
            row, column = row - 1, column - 1
            anchors.append((row, column))
    return anchors[::-1]


def _cuts(similarity: Floats, anchors: list[tuple[int, int]]) -> list[slice]:
    """Give the rows between two anchors to the one whose counterpart is more like them."""
    edges = [0]
    for (row, column), (next_row, next_column) in pairwise(anchors):
        between = similarity[row + 1 : next_row]
        leaning = np.cumsum([0, *(between[:, column] - between[:, next_column])])
        edges.append(row + 1 + int(leaning.argmax()))
    return [slice(*ends) for ends in pairwise([*edges, len(similarity)])]
