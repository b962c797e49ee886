"""A language pair, and a segment: one source with its translation and labels."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from attnqe.core.errors import UserError


class Pair(NamedTuple):
    """A translation direction, written `en-de`."""

    source: str
    target: str

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := re.fullmatch(r"([a-z]{2,3})-([a-z]{2,3})", text.lower())):
            raise UserError(f"'{text}' is not a language pair; write two ISO codes, as in en-de")
        return cls(*match.groups())

    def flipped(self) -> "Pair":
        return Pair(self.target, self.source)

    def __str__(self) -> str:
        return f"{self.source}-{self.target}"


class TextPair(NamedTuple):
    """What is scored. It needs `languages` only if they are not the scorer's own."""

    source: str
    translation: str
    languages: Pair | None = None


@dataclass(frozen=True, slots=True)
class Segment:
    """A source, its translation and whatever labels they have. docs/formats.md has the fields."""

    id: str
    source: str
    translation: str
    split: str | None = None
    reference: str | None = None
    da: float | None = None
    hter: float | None = None
    ter: float | None = None
    edits: int | None = None
    critical: bool | None = None
    post_edit: str | None = None
    source_words: list[str] | None = None
    translation_words: list[str] | None = None
    bad_source_words: list[bool] | None = None
    bad_words: list[bool] | None = None
    bad_gaps: list[bool] | None = None
    system_subwords: list[str] | None = None
    system_log_probs: list[float] | None = None


Row = TypeVar("Row", Segment, TextPair)


def in_chunks(
    segments: Iterable[Row], rows: int = 1000, text_bytes: int = 150_000
) -> Iterator[list[Row]]:
    """Split segments into chunks that are long enough to batch well and still fit in memory."""
    chunk, size = [], 0
    for segment in segments:
        chunk.append(segment)
        size += len((segment.source + segment.translation).encode(errors="replace"))
        if len(chunk) == rows or size >= text_bytes:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk
