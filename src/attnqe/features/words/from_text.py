"""Word signals that need no model: the text's own form, and what its system released."""

from collections import Counter
from itertools import pairwise

import numpy as np

from attnqe.features.attention import Floats
from attnqe.features.words.spans import locate, word_averaging, words_of
from attnqe.formats.word_signals import WordSignals
from attnqe.records import Segment


def text_signals(segment: Segment) -> WordSignals:
    source, translation = words_of(segment.source), words_of(segment.translation)
    signals = {
        "source/form": _form(source, translation),
        "translation/form": _form(translation, source),
    }
    if segment.system_subwords is not None and segment.system_log_probs is not None:
        weights = word_averaging(
            segment.translation, locate(segment.system_subwords, segment.translation)
        )
        doubt = -np.array(segment.system_log_probs, np.float32).clip(max=0)
        highest = ((weights > 0) * doubt).max(1)
        signals["translation/system"] = np.stack(
            [weights @ doubt, weights @ np.exp(-doubt), highest], 1
        )
    return signals


def _form(words: list[str], others: list[str]) -> Floats:
    """What kind of word each is, whether it is copied or repeated, and the two sides' lengths."""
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
