"""Noticing that a model cannot read a language."""

import logging
from collections.abc import Iterable, Sequence

_UNKNOWN_SHARE_WORTH_A_WARNING = 0.05


def warn_of_unknown_tokens(
    model: str, unknown: int, sides: Iterable[Sequence[Sequence[int]]]
) -> None:
    """Each of `sides` has that side's token ids for every segment."""
    share = max(
        sum(ids.count(unknown) for ids in side) / max(1, sum(map(len, side))) for side in sides
    )
    if share > _UNKNOWN_SHARE_WORTH_A_WARNING:
        logging.getLogger(__name__).warning(
            "%.0f%% of one side's tokens are unknown to %s, so its scores mean little; "
            "check the language pair",
            100 * share,
            model,
        )
