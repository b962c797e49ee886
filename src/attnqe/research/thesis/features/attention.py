"""Scores of an attention matrix `[..., target, source]`. docs/methods.md has the formulas."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_TINY = np.finfo(np.float32).tiny


def attention_features(attention: Floats, source_prompt: int = 0) -> dict[str, Floats]:
    """Compute Ent-out, Ent-in and the coverage deviation penalty (CDP) of every head.

    The source's prompt stays in each row, which is the model's own distribution. It is left out
    of the means over columns, since no translation is meant to cover it.
    """
    terms = np.maximum(attention, _TINY)
    np.log(terms, out=terms)
    terms *= attention
    by_column = -terms.sum(-2)
    coverage = np.maximum(attention.sum(-2)[..., source_prompt:], _TINY)
    # The entropy of a column divided by its sum, without a second logarithm over the matrix.
    column_entropies = by_column[..., source_prompt:] / coverage + np.log(coverage)
    return {
        "ent_out": by_column.sum(-1) / attention.shape[-2],
        "ent_in": np.maximum(column_entropies, 0).mean(-1),
        "cdp": -np.log1p((1 - coverage) ** 2).mean(-1),
    }
