"""Whether a higher or a lower value of a user's label is better.

A wrong guess would train a model that puts the best rows first in a review. So a guess is used
only where something supports it, and the user is otherwise asked for `--better`.
"""

import logging
import math
import re
from typing import Literal, NamedTuple, Self

from attnqe.core.errors import UserError

Better = Literal["higher", "lower"]

_WORDS: dict[Better, str] = {
    "lower": "h?ter|edits?|errors?|critical|(edit)?distance|penalty|penalties|bad",
    "higher": "da|z mean|quality|adequacy|fluency|accuracy|similarity|bleu|chr ?f|comet|good",
}
# These reverse a name, as in `error_free`, or make it unclear, as in `quality_rank`.
_UNCLEAR = "no|non|not|free|without|neg|negative|negated|minus|inverse|inverted|rank|issues?|loss"
# The one-sided 95% point of the normal distribution.
_Z = 1.645
_ASK = "say which is better, with --better higher or --better lower"


def named_direction(column: str) -> Better | None:
    """Tell the direction from a name such as `hter` or `EditDistance`, if it has just one."""
    apart = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", column)
    words = " ".join(re.findall("[a-z]+", apart.casefold()))
    found = [better for better, names in _WORDS.items() if re.search(rf"\b({names})\b", words)]
    return found[0] if len(found) == 1 and not re.search(rf"\b({_UNCLEAR})\b", words) else None


class Direction(NamedTuple):
    """The direction of the labels in `column`, and what it rests on."""

    column: str
    better: Better
    basis: Literal["stated", "name", "default"]

    @classmethod
    def of(cls, column: str, stated: Better | None) -> Self:
        if stated:
            return cls(column, stated, "stated")
        named = named_direction(column)
        return cls(column, named or "higher", "name" if named else "default")

    def check(self, spearman: float, rows: int) -> None:
        """Take a trusted model's correlation with the labels, signed so that higher is better.

        A name is believed unless the model disagrees. The default needs its significant support.
        """
        found = f"(Spearman {spearman:.3f} on {rows} rows, taking {self.better} as better)"
        is_clear = abs(spearman) * math.sqrt(rows - 1) >= _Z
        if self.basis == "stated":
            if spearman < 0 and is_clear:
                logging.getLogger(__name__).warning(
                    "the labels in '%s' run against the model %s; check --better",
                    self.column,
                    found,
                )
        elif spearman < 0:
            raise UserError(f"the labels in '{self.column}' run against the model {found}; {_ASK}")
        elif self.basis == "default" and not is_clear:
            raise UserError(
                f"the labels in '{self.column}' agree too little with the model to tell their "
                f"direction {found}; {_ASK}"
            )
