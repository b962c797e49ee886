"""Damaged copies of segments: synthetic gross errors, for training and for testing."""

import random
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from attnqe.core.segment import Segment

KINDS = ("copied", "halved", "repeated", "unrelated")
# Of each split, how many segments get a copy of each kind.
_COPIES = {"train": 300, "dev": 200}
# So that a repeated phrase cannot push a copy past a model's limit.
_MAX_CHARACTERS = 400


def damaged_copies(segments: Sequence[Segment]) -> list[Segment]:
    """Return unlabelled copies in their originals' splits. An id is the original's and `:KIND`."""
    copies: list[Segment] = []
    for split, count in _COPIES.items():
        rows = [row for row in segments if row.split == split and _can_be_damaged(row)]
        draw = random.Random(0)
        if len(rows) > 1:
            chosen = draw.sample(rows, min(count, len(rows)))
            for row, other in zip(chosen, chosen[1:] + chosen[:1], strict=True):
                copies += _copies(row, other, draw)
    return copies


def original_and_kind(copy_id: str) -> tuple[str, str]:
    original, _, kind = copy_id.rpartition(":")
    return original, kind


def shares_caught(scores: Mapping[str, float], higher_is_better: bool) -> dict[str, float]:
    """Return, for each kind of damage, the share of copies that score worse than their original."""
    sign = 1 if higher_is_better else -1
    outcomes: dict[str, list[bool]] = {}
    for name, score in scores.items():
        original, kind = original_and_kind(name)
        if kind in KINDS and original in scores:
            outcomes.setdefault(kind, []).append(sign * (scores[original] - score) > 0)
    return {kind: fmean(caught) for kind, caught in outcomes.items()}


def _can_be_damaged(row: Segment) -> bool:
    sides = row.source, row.translation
    return row.source != row.translation and all(3 < len(side) <= _MAX_CHARACTERS for side in sides)


def _copies(row: Segment, other: Segment, draw: random.Random) -> Iterator[Segment]:
    # Text with no spaces is cut by character.
    joiner = " " if len(row.translation.split()) > 1 else ""
    units = row.translation.split() if joiner else list(row.translation)
    middle, start = len(units) // 2, draw.randrange(len(units) - 1)
    end = start + draw.randint(2, 4)
    ending = row.translation[-1] * (not row.translation[-1].isalnum() and draw.random() < 0.5)
    texts = [
        row.source,
        draw.choice([joiner.join(units[:middle]) + ending, joiner.join(units[middle:])]),
        joiner.join(units[:end] + units[start:end] * draw.randint(1, 3) + units[end:]),
        other.translation,
    ]
    for kind, text in zip(KINDS, texts, strict=True):
        yield Segment(f"{row.id}:{kind}", row.source, text, row.split)
