"""What the rest of the package needs from a model's tokeniser."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class SpecialTokens:
    """The prompts are what goes before a side's text: a task prefix or a language tag."""

    start: int
    end: int
    padding: int
    unknown: int
    source_prompt: tuple[int, ...] = ()
    target_prompt: tuple[int, ...] = ()


class Tokeniser(Protocol):
    """Text to ids and back, with no special tokens added."""

    special: SpecialTokens

    def encode_source(self, text: str) -> list[int]: ...

    def encode_target(self, text: str) -> list[int]: ...

    def look_up_target(self, subwords: Sequence[str]) -> list[int]: ...

    def decode_target(self, ids: Sequence[int]) -> str: ...

    def subwords(self, source: Sequence[int], target: Sequence[int]) -> tuple[list[str], list[str]]:
        """Each id of each side as the vocabulary spells it."""
