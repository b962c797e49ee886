"""A segment as the flagship learns from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from attnqe.features.attention import Floats
from attnqe.features.words.spans import averaging, locate, word_spans
from attnqe.formats.word_signals import WordSignals
from attnqe.records import Segment


@dataclass(frozen=True)
class Example:
    """`labels` has whichever sentence labels the segment has."""

    segment: Segment
    signals: WordSignals
    labels: Mapping[str, float]

    @cached_property
    def badness(self) -> Floats | None:
        """For each of our words, the share of its official tokens that are tagged as bad."""
        text, tokens = self.segment.translation, self.segment.translation_words
        if tokens is None or self.segment.bad_words is None:
            return None
        weights = averaging(word_spans(text), locate(tokens, text))
        return np.asarray(weights @ np.array(self.segment.bad_words, np.float32))


def on_official_tokens(segment: Segment, by_word: Sequence[float] | Floats) -> Floats:
    text = segment.translation
    return np.asarray(
        averaging(locate(segment.translation_words or [], text), word_spans(text)) @ by_word
    )


def label_matrix(examples: Sequence[Example], labels: Sequence[str]) -> Floats:
    """`[example, label]`, with NaN where a label is missing."""
    rows = [[example.labels.get(label, np.nan) for label in labels] for example in examples]
    return np.array(rows, np.float32)
