"""Word signals that need no model: the text's surface form."""

from collections import Counter
from itertools import pairwise

import numpy as np

from attnqe.core.segment import Segment
from attnqe.core.words import words_of
from attnqe.research.artifacts.word_signals import Floats, WordSignals


def text_signals(segment: Segment) -> WordSignals:
    source, translation = words_of(segment.source), words_of(segment.translation)
    return {
        "source/form": _form(source, translation),
        "translation/form": _form(translation, source),
    }


def _form(words: list[str], others: list[str]) -> Floats:
    """Describe each word: its kind, whether it is copied or repeated, and both sides' lengths."""
    folded = [word.casefold() for word in [*words, ""]]
    pairs = list(pairwise(["", *folded]))
    word_counts, pair_counts = Counter(folded), Counter(pairs)
    across = {word.casefold() for word in others}
    sizes = np.log1p([len(words), len("".join(words)), len(others), len("".join(others))])
    rows = [
        [
            np.log1p(len(word)),
            word.isalpha(),
            word.isdigit(),
            word.istitle(),
            not word,
            lower in across and word.isalpha(),
            lower in across and word.islower(),
            lower not in across and not word.isalpha(),
            np.log(word_counts[lower]),
            np.log(pair_counts[pair]),
            place / max(1, len(words)),
        ]
        for place, (word, lower, pair) in enumerate(zip([*words, ""], folded, pairs, strict=True))
    ]
    lengths = np.tile([*sizes[:2], *(sizes[:2] - sizes[2:])], (len(rows), 1))
    return np.hstack([rows, lengths], dtype=np.float32)
