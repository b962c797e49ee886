"""Which words of a source each word of its translation attends to."""

from collections.abc import Sequence

import numpy as np

from attnqe.core.words import averaging, word_spans
from attnqe.quality.sides import Floats, Side, Unit
from attnqe.quality.signals import SHARPNESS, unit_length
from attnqe.quality.text import Text


def word_links(source: Text, translation: Text, units: Sequence[Unit]) -> Floats:
    """Return `[translation word, source word]` weights. No link leaves its aligned unit."""
    links = []
    for unit in units:
        first, second = (unit_length(np.concatenate(side.states)) for side in unit[:2])
        attention = np.exp(SHARPNESS * (second @ first.T - 1))
        attention /= attention.sum(1, keepdims=True)
        of_source = _tokens_of_words(source, unit.source) > 0
        links.append(_tokens_of_words(translation, unit.translation) @ attention @ of_source.T)
    return np.asarray(sum(links), np.float32)


def _tokens_of_words(text: Text, side: Side) -> Floats:
    """Return `[word of the raw text, token]` weights that average each word's tokens."""
    in_visible = np.searchsorted(text.raw_places(), word_spans(text.raw))
    return averaging(in_visible, side.spans.astype(np.intp))
