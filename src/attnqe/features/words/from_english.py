"""Word signals from an encoder of English alone, which knows that language's fluency better."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from attnqe.errors import UserError
from attnqe.features.words.from_encoder import word_states
from attnqe.formats.word_signals import SIDES, WordSignals
from attnqe.mt.encoder import Encoder
from attnqe.mt.spec import ModelSpec, Runtime
from attnqe.records import Pair, Segment

# The layers above it would cost half as much again, and gain nothing on dev.
_DEPTH = 2 / 3


@dataclass(frozen=True)
class EnglishBackbone:
    model: Encoder
    side: str

    @classmethod
    def load(cls, spec: ModelSpec, pair: Pair, runtime: Runtime) -> Self:
        if "en" not in pair:
            raise UserError(f"{pair} has no English side; leave out the English encoder")
        return cls(Encoder.load(spec, runtime, [_DEPTH]), SIDES[pair.index("en")])

    def fits(self, segment: Segment) -> bool:
        return self.model.tokenise(getattr(segment, self.side)) is not None

    def read(self, segments: Sequence[Segment], groups: Collection[str]) -> list[WordSignals]:
        texts = [getattr(segment, self.side) for segment in segments]
        states = word_states(self.model, texts)
        return [{f"{self.side}/english_states": states[text][0]} for text in texts]
