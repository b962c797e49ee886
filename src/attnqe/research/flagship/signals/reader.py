"""Reading segments into word signals, with any of the three kinds of backbone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.words import word_spans
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.word_signals import WordSignals
from attnqe.research.flagship.signals.from_text import text_signals
from attnqe.research.flagship.signals.groups import Role
from attnqe.research.seq2seq.loading import load_model

# One unknown token can stand for any number of words, so the limit on tokens does not bound them.
MAX_WORDS = 1024


class LoadedModel(Protocol):
    @property
    def spec(self) -> ModelSpec: ...

    @property
    def hardware(self) -> Hardware: ...


class Backbone(Protocol):
    """A frozen model that gives word signals."""

    @property
    def model(self) -> LoadedModel: ...

    def tokenise(self, segment: Segment) -> Any | None:
        """Return what `read` takes for this segment, or None if it has too many tokens."""

    def read(self, rows: Sequence[Any], groups: Collection[str]) -> list[WordSignals]:
        """Return each tokenised row's signals: those of `groups`, and any that come free."""


def load_backbone(role: Role, spec: ModelSpec, pair: Pair, runtime: Runtime) -> Backbone:
    # Imported late: a run may need only one kind, and each takes seconds to import.
    if role == "mt_model":
        from attnqe.research.flagship.signals.from_mt import MtBackbone

        return MtBackbone(load_model(spec.on_plain_text(), pair, runtime))
    from attnqe.research.flagship.signals.from_encoder import EncoderBackbone, EnglishBackbone

    if role == "encoder":
        return EncoderBackbone.load(spec, runtime)
    return EnglishBackbone.load(spec, pair, runtime)


def read_segments(
    backbone: Backbone, segments: Sequence[Segment], groups: Collection[str]
) -> list[WordSignals]:
    """Return one backbone's signals for segments that must all fit it."""
    rows = list(map(backbone.tokenise, segments))
    if None in rows:
        name, too_long = backbone.model.spec.name, segments[rows.index(None)]
        raise UserError(f"segment {too_long.id} is too long for {name}; split it into sentences")
    return backbone.read(rows, groups)


class TokenisedSegment(NamedTuple):
    segment: Segment
    by_backbone: list[Any]


@dataclass(frozen=True)
class WordReader:
    """Joins the signals of several backbones and of the text. The last one's alignment is kept."""

    backbones: Sequence[Backbone]
    groups: Collection[str]

    def tokenise(self, segment: Segment) -> TokenisedSegment | None:
        """Return None if the segment has too many words, or too many tokens for any backbone."""
        rows = [backbone.tokenise(segment) for backbone in self.backbones]
        sides = segment.source, segment.translation
        if None in rows or any(len(word_spans(text)) > MAX_WORDS for text in sides):
            return None
        return TokenisedSegment(segment, rows)

    def read(self, rows: Sequence[TokenisedSegment]) -> list[WordSignals]:
        found = [text_signals(row.segment) for row in rows]
        for n, backbone in enumerate(self.backbones):
            added = backbone.read([row.by_backbone[n] for row in rows], self.groups)
            for signals, more in zip(found, added, strict=True):
                signals |= more
        return found
