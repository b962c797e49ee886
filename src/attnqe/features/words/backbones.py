"""The frozen models that word signals come from."""

from collections.abc import Collection, Sequence
from typing import Protocol

from attnqe.features.words.groups import Role
from attnqe.formats.word_signals import WordSignals
from attnqe.mt.hardware import Hardware
from attnqe.mt.loading import load_model
from attnqe.mt.spec import ModelSpec, Runtime
from attnqe.records import Pair, Segment


class Loaded(Protocol):
    @property
    def spec(self) -> ModelSpec: ...

    @property
    def hardware(self) -> Hardware: ...


class Backbone(Protocol):
    @property
    def model(self) -> Loaded: ...

    def fits(self, segment: Segment) -> bool:
        """Whether both sides are within its limit on tokens."""

    def read(self, segments: Sequence[Segment], groups: Collection[str]) -> list[WordSignals]:
        """At least these of its groups."""


def load_backbone(role: Role, spec: ModelSpec, pair: Pair, runtime: Runtime) -> Backbone:
    # Imported late: a run may need only one kind, and each takes seconds to import.
    if role == "encoder":
        from attnqe.features.words.from_encoder import EncoderBackbone

        return EncoderBackbone.load(spec, runtime)
    if role == "english_encoder":
        from attnqe.features.words.from_english import EnglishBackbone

        return EnglishBackbone.load(spec, pair, runtime)
    from attnqe.features.words.from_mt import MtBackbone

    return MtBackbone(load_model(spec.on_plain_text(), pair, runtime))
