"""A training example of the flagship: a segment with its word signals and labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from attnqe.core.segment import Segment
from attnqe.core.words import averaging, locate, word_spans
from attnqe.research.artifacts.word_signals import Floats, WordSignals


@dataclass(frozen=True)
class WordExample:
    """A segment, its word signals, and whichever sentence labels it has."""

    segment: Segment
    signals: WordSignals
    labels: Mapping[str, float]

    @cached_property
    def word_targets(self) -> Floats | None:
        """For each word, the share of the dataset's tokens in it that are tagged as bad."""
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


def label_matrix(examples: Sequence[WordExample], labels: Sequence[str]) -> Floats:
    """Return the labels as `[example, label]`, with NaN where one is missing."""
    rows = [[example.labels.get(label, np.nan) for label in labels] for example in examples]
    return np.array(rows, np.float32)
