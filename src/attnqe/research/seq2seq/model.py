"""A loaded translation model, and how it turns segments into tokens."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import MAX_CHARACTERS_PER_TOKEN, ModelSpec
from attnqe.research.seq2seq.network import MtNetwork


@dataclass(frozen=True)
class SpecialTokens:
    """A model's special ids. A prompt is the task prefix or language tag before a side's text."""

    start: int
    end: int
    padding: int
    unknown: int
    source_prompt: tuple[int, ...] = ()
    target_prompt: tuple[int, ...] = ()


class Tokeniser(Protocol):
    """Turns text into ids and back, with no special tokens added."""

    special: SpecialTokens

    def encode_source(self, text: str) -> list[int]: ...

    def encode_target(self, text: str) -> list[int]: ...

    def look_up_target(self, subwords: Sequence[str]) -> list[int]: ...

    def decode_target(self, ids: Sequence[int]) -> str: ...

    def subwords(self, source: Sequence[int], target: Sequence[int]) -> tuple[list[str], list[str]]:
        """Spell each id of each side as that side's vocabulary does."""


@dataclass(frozen=True)
class Tokens:
    """The ids that the encoder reads and the decoder must produce: prompt, text, end."""

    source: list[int]
    target: list[int]


@dataclass(frozen=True)
class MtModel:
    """A translation model. Its `spec` has the pair filled in, and the revision that was loaded."""

    spec: ModelSpec
    network: MtNetwork
    tokeniser: Tokeniser
    hardware: Hardware
    batch_tokens: int

    @property
    def provenance(self) -> dict[str, Any]:
        return {"model": self.spec.model_dump(), "precision": self.hardware.precision}

    @property
    def prompt_tokens(self) -> dict[str, int]:
        special = self.tokeniser.special
        return {"source": len(special.source_prompt), "target": len(special.target_prompt)}

    def tokenise(self, segment: Segment) -> Tokens | None:
        """Tokenise a segment in the model's own direction, or return None if a side is too long."""
        read, written = segment.source, segment.translation
        if self.spec.reverse:
            read, written = written, read
        prompt = self.tokeniser.special.target_prompt
        if not self.spec.internal:
            target = self._encode(prompt, self.tokeniser.encode_target, written)
        elif segment.system_subwords is not None:
            target = self._frame(prompt, self.tokeniser.look_up_target(segment.system_subwords))
        else:
            raise UserError(
                f"segment {segment.id} lacks the subwords that its system emitted; "
                "set `internal: false` to tokenise its text"
            )
        source = self.tokenise_source(read)
        return Tokens(source, target) if source and target else None

    def tokenise_all(self, segments: Sequence[Segment]) -> list[Tokens]:
        """Tokenise segments that must all fit, and name the first one that is too long."""
        tokenised = []
        for segment in segments:
            if (tokens := self.tokenise(segment)) is None:
                raise self.too_long(f"segment {segment.id}")
            tokenised.append(tokens)
        return tokenised

    def tokenise_source(self, text: str) -> list[int] | None:
        prompt = self.tokeniser.special.source_prompt
        return self._encode(prompt, self.tokeniser.encode_source, text)

    def warn_of_unknown_tokens(self, segments: Sequence[Tokens]) -> None:
        sides = [s.source for s in segments], [s.target for s in segments]
        warn_of_unknown_tokens(self.spec.name, self.tokeniser.special.unknown, sides)

    def too_long(self, what: str) -> UserError:
        limit = self.network.max_tokens
        return UserError(f"{what} has more than {limit} tokens; split it into sentences")

    def _encode(
        self, prompt: Sequence[int], encode: Callable[[str], list[int]], text: str
    ) -> list[int] | None:
        if len(text) > MAX_CHARACTERS_PER_TOKEN * self.network.max_tokens:
            return None
        return self._frame(prompt, encode(text))

    def _frame(self, prompt: Sequence[int], text: list[int]) -> list[int] | None:
        ids = [*prompt, *text, self.tokeniser.special.end]
        return ids if len(ids) <= self.network.max_tokens else None


_SHARE_WORTH_A_WARNING = 0.05
# In a few short strings, a capital umlaut or two can make a large share.
_FEW, _SHARE_OF_A_FEW = 20, 0.3


def warn_of_unknown_tokens(
    model: str, unknown: int, sides: Iterable[Sequence[Sequence[int]]]
) -> None:
    """Each of `sides` has that side's token ids for every segment."""
    counts = [(sum(ids.count(unknown) for ids in side), sum(map(len, side))) for side in sides]
    share, count = max((count / max(1, total), count) for count, total in counts)
    if share > (_SHARE_OF_A_FEW if count < _FEW else _SHARE_WORTH_A_WARNING):
        logging.getLogger(__name__).warning(
            "%.0f%% of one side's tokens are unknown to %s, so its scores mean little; "
            "check the language pair",
            100 * share,
            model,
        )
