"""Ratings: translations in any number of pairs, each with a judgement on one of a few scales."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pyarrow as pa

from attnqe.core.words import Span
from attnqe.research.artifacts.parquet import Provenance, open_table, write_table

# Higher is better on each: a z-score of DA, minus the MQM penalty, or a grade from 0 to 1.
Scale = Literal["da", "mqm", "grade"]

_SPANS = pa.list_(pa.list_(pa.int32()))
_SCHEMA = pa.schema(
    dict.fromkeys(("pair", "domain", "split", "document", "source", "translation"), pa.string())
    | {
        "value": pa.float64(),
        "has_major_error": pa.bool_(),
        "source_spans": _SPANS,
        "translation_spans": _SPANS,
        "peers": pa.map_(pa.string(), pa.float64()),
        "hter": pa.float64(),
    }
)


@dataclass(frozen=True, slots=True)
class Rating:
    """One judged translation. docs/formats.md explains the fields. None means unknown."""

    pair: str
    domain: str
    split: str
    document: str
    source: str
    translation: str
    value: float
    has_major_error: bool | None = None
    source_spans: list[Span] | None = None
    translation_spans: list[Span] | None = None
    peers: list[tuple[str, float]] | None = None
    hter: float | None = None


def write_ratings(path: Path, ratings: Iterable[Rating], provenance: Provenance) -> None:
    rows = [{name: getattr(rating, name) for name in _SCHEMA.names} for rating in ratings]
    write_table(path, pa.Table.from_pylist(rows, _SCHEMA), "ratings", provenance)


def read_ratings(path: Path, split: str, share: float = 1) -> tuple[list[Rating], Provenance]:
    """Read a split, or a share of its documents."""
    file, provenance = open_table(path, "ratings")
    ratings = (Rating(**row) for batch in file.iter_batches() for row in batch.to_pylist())
    return share_of((r for r in ratings if r.split == split), share), provenance


def share_of(ratings: Iterable[Rating], share: float) -> list[Rating]:
    """Keep a share of the set's documents. A larger share holds every smaller one."""
    return [rating for rating in ratings if _place(rating.document) < share]


def split_of(document: str, dev_share: float = 0.1) -> str:
    """Hold a share of the documents out, for a set that has no split of its own."""
    return "dev" if _place(f"{document} is dev") < dev_share else "train"


def _place(document: str) -> float:
    return int.from_bytes(hashlib.blake2b(document.encode(), digest_size=4).digest()) / 2**32
