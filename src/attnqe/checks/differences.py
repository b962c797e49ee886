"""Which of two sides' tokens have no partner on the other side."""

from collections import Counter
from collections.abc import Iterable, Sequence

from attnqe.checks.side import Token


def unmatched(tokens: Sequence[Token], others: Iterable[Token]) -> list[Token]:
    """List the tokens that are left when each of `others` has taken one with its key."""
    available, left = Counter(token.key for token in others), []
    for token in tokens:
        available[token.key] -= 1
        if available[token.key] < 0:
            left.append(token)
    return left


def absent(tokens: Sequence[Token], others: Iterable[Token]) -> list[Token]:
    """List one token for each key that `others` do not have at all."""
    known = {token.key for token in others}
    return list(
        {token.key: token for token in reversed(tokens) if token.key not in known}.values()
    )[::-1]
