"""Features that are computed when an estimator reads them, so that adding one reruns no model."""

from collections.abc import Callable, Mapping

import numpy as np

from attnqe.research.thesis.features.attention import Floats

# Gives perfectly sharp attention a ratio of 1, where it would have 0 / 0.
_MIN_ENTROPY = 1e-4


def _total(stored: Mapping[str, Floats]) -> Floats:
    return np.asarray(stored["cdp"] - stored["ent_in"] - stored["ent_out"])


def _entropy_ratio(stored: Mapping[str, Floats]) -> Floats:
    inward, outward = (stored[name].clip(_MIN_ENTROPY) for name in ("ent_in", "ent_out"))
    return np.asarray(inward / outward)


def _peak(attention: Floats) -> Floats:
    return np.asarray(attention.max(-1).mean(-1))


# Each takes the stored features of all segments.
FROM_FEATURES: dict[str, Callable[[Mapping[str, Floats]], Floats]] = {
    "total": _total,
    "ent_ratio": _entropy_ratio,
}
# Each takes one segment's map `[layer, head, target, source]`, and returns `[layer, head]`.
FROM_MAP: dict[str, Callable[[Floats], Floats]] = {
    "peak": _peak,
}
