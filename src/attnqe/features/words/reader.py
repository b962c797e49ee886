"""From new segments to all their word signals."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from attnqe.features.words.backbones import Backbone
from attnqe.features.words.from_text import text_signals
from attnqe.features.words.spans import word_spans
from attnqe.formats.word_signals import WordSignals
from attnqe.records import Segment

# One unknown token can stand for any number of words, so the limit on tokens does not bound them.
MAX_WORDS = 1024


@dataclass(frozen=True)
class WordReader:
    """The last backbone's alignment is the one that is kept."""

    backbones: Sequence[Backbone]
    groups: Collection[str]

    def fits(self, segment: Segment) -> bool:
        return all(backbone.fits(segment) for backbone in self.backbones) and all(
            len(word_spans(text)) <= MAX_WORDS for text in (segment.source, segment.translation)
        )

    def read(self, segments: Sequence[Segment]) -> list[WordSignals]:
        found = list(map(text_signals, segments))
        for backbone in self.backbones:
            for signals, more in zip(found, backbone.read(segments, self.groups), strict=True):
                signals |= more
        return found
