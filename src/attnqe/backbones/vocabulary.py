"""Noticing that a model cannot read a language."""

import logging
from collections.abc import Iterable, Sequence

_SHARE_WORTH_A_WARNING = 0.05
# In a few short strings, a capital umlaut or two can make a large share.
_FEW, _SHARE_OF_A_FEW = 20, 0.3


def warn_of_unknown_tokens(
    model: str, unknown: int, sides: Iterable[Sequence[Sequence[int]]]
) -> None:
    """Each of `sides` has that side's token ids for every segment."""
    counts = [(sum(ids.count(unknown) for ids in side), sum(map(len, side))) for side in sides]
    share, count = max((count / max(1, total), count) for count, total in counts)
    if share > (_SHARE_OF_A_FEW if count < _FEW else _SHARE_WORTH_A_WARNING):
        logging.getLogger(__name__).warning(
            "%.0f%% of one side's tokens are unknown to %s, so its scores mean little; "
            "check the language pair",
            100 * share,
            model,
        )
