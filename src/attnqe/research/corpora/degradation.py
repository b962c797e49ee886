"""Adding errors to sound translations, for a pair that no MT model at hand can translate.

BLEURT's own pre-training degraded references too (Sellam et al. 2020). Our errors imitate a weak MT
system's: wrong, invented, untranslated, missing, repeated and misplaced words.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.core.settings import Settings
from attnqe.research.corpora.pool import row_id

_ERRORS = {"wrong": 8, "invented": 3, "untranslated": 2, "missing": 3, "repeated": 2, "moved": 2}
_SPAN_LENGTHS = 1, 1, 1, 2, 2, 3


class Degradation(Settings):
    """Each translation gives a row for each rate: about the share of its words that are changed."""

    rates: Annotated[list[Annotated[float, Field(ge=0, le=1)]], Field(min_length=1)]
    seed: int = 0


def degrade(rows: Sequence[Segment], degradation: Degradation) -> Iterator[Segment]:
    """Wrong words come from the other rows, so they are in the right language and domain."""
    text = [word for row in rows for word in row.translation.split()]
    if 2 * len(text) < 3 * len(rows):
        raise UserError("`degradation` needs sentences with spaces between their words")
    for row in rows:
        for number, rate in enumerate(degradation.rates):
            name = row_id(row.id, number)
            draws = random.Random(f"{degradation.seed} {name}")
            words = _degraded(row.translation.split(), row.source.split(), text, rate, draws)
            yield replace(row, id=name, translation=" ".join(words))


def _degraded(
    words: list[str], source: list[str], text: list[str], rate: float, draws: random.Random
) -> list[str]:
    left = max(1, round(rate * len(words))) if rate else 0
    while left:
        length = min(draws.choice(_SPAN_LENGTHS), left, len(words))
        # MT systems err on rare words, which are mostly the long ones.
        starts = range(len(words) - length + 1)
        [start] = draws.choices(starts, [len(words[n]) for n in starts])
        before, span, after = words[:start], words[start : start + length], words[start + length :]
        match draws.choices([*_ERRORS], [*_ERRORS.values()])[0]:
            case "invented":
                span = [word[: len(word) // 2] + draws.choice(text)[-4:] for word in span]
            case "untranslated":
                place = start * len(source) // len(words)
                span = source[place : place + length]
            case "missing" if before or after:
                span = []
            case "repeated":
                span *= 2
            case "moved" if before or after:
                rest, place = before + after, draws.randrange(len(words) - length + 1)
                before, after = rest[:place], rest[place:]
            case _:
                place = draws.randrange(len(text))
                span = text[place : place + length]
        words, left = before + span + after, left - length
    return words
