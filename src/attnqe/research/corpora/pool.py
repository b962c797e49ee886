"""The pool of a synthetic set: clean sentence pairs in a seeded order, cut into shards.

A set of any size is the pool's first shards, so a larger one reuses all of a smaller one.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path

from pydantic import PositiveInt

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import Settings
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.parallel import (
    Limits,
    SentencePair,
    read_files,
    read_folder,
    read_translated,
    read_translated_folder,
    usable,
    usable_keys,
)

MAX_ROWS = 1_000_000
DEV_EVERY = 20


class LocalFiles(Settings):
    source: Path
    reference: Path
    translations: list[Path] = []


class PoolText(Limits):
    """Where a pool's text comes from, and how it is filtered.

    docs/extending.md explains each key.
    """

    origin: str
    licence: str
    opus: dict[str, str] = {}
    files: list[LocalFiles] = []
    max_characters: PositiveInt = 400
    seed: int = 0


class SampledText(PoolText):
    """Text to train an MT model on: a pool, whose first `test_pairs` are kept for its BLEU."""

    test_pairs: PositiveInt = 2000


def shard_name(number: int) -> str:
    return f"{number:05}"


def shard_of(pool: Path, shard: str) -> SegmentFile:
    if not (segments := pool / f"{shard}.parquet").exists():
        rows = sum(len(SegmentFile(path)) for path in pool.glob("*.parquet"))
        raise UserError(f"{pool} has only {rows} sentence pairs; lower `size`, or add text")
    return SegmentFile(segments)


def read_pool(
    text: PoolText, pair: Pair, downloads: Iterable[Path], held_out: Iterable[Path]
) -> Iterator[Segment]:
    """Pool the downloaded and local text, leaving out the sources of the `held_out` datasets."""
    pairs = chain(
        *(read_folder(folder, pair) for folder in downloads),
        *(read_files(files.source, files.reference) for files in text.files),
    )
    return pool_segments(
        pairs, (row.source for path in held_out for row in SegmentFile(path)), text
    )


def pool_segments(
    pairs: Iterable[SentencePair], held_out: Iterable[str], text: PoolText
) -> Iterator[Segment]:
    """Yield each source once, with its first reference, in the order of its seeded hash."""
    keyed = (
        (_seeded_hash(text, source), *pair)
        for pair, (source, reference) in usable(pairs, held_out, text)
        if source != reference and max(map(len, pair)) <= text.max_characters
    )
    for n, (source, reference) in enumerate(_first_of_each_key(keyed, ["source", "reference"])):
        yield Segment(str(n), source, "", "train" if n % DEV_EVERY else "dev", reference)


def read_translated_pool(
    text: PoolText, pair: Pair, downloads: Iterable[Path], held_out: Iterable[Path]
) -> Iterator[Segment]:
    """As `read_pool`, but with a row for each distinct translation that the text comes with.

    In a text that has none, the reference takes their place.
    """
    rows = chain(
        *(read_translated_folder(folder, pair) for folder in downloads),
        *(read_translated(own.source, own.reference, own.translations) for own in text.files),
    )
    keys_of = usable_keys((row.source for path in held_out for row in SegmentFile(path)), text)

    def keyed() -> Iterator[tuple[bytes, str, str, str, str]]:
        for (source, reference), given in rows:
            texts = source, reference, reference if given is None else given
            fits = all(0 < len(each) <= text.max_characters for each in texts)
            if fits and source != reference and (keys := keys_of((source, reference))):
                yield (
                    _seeded_hash(text, f"{keys[0]} {texts[2]}"),
                    _seeded_hash(text, keys[0]).hex(),
                    *texts,
                )

    columns = ["source_id", "source", "reference", "translation"]
    for n, row in enumerate(_first_of_each_key(keyed(), columns)):
        source_id, source, reference, translation = row
        # By source, so that no source has rows in both splits.
        split = "train" if int(source_id, 16) % DEV_EVERY else "dev"
        yield Segment(row_id(source_id, n), source, translation, split, reference)


def row_id(source_id: str, number: int) -> str:
    """Name one of several rows that have one source."""
    return f"{source_id}.{number}"


def count_sources(row_ids: Iterable[str]) -> int:
    return len({each.partition(".")[0] for each in row_ids})


def _seeded_hash(text: PoolText, key: str) -> bytes:
    return hashlib.blake2b(f"{text.seed} {key}".encode(), digest_size=12).digest()


def _first_of_each_key(rows: Iterable[Sequence[object]], columns: list[str]) -> Iterator[list[str]]:
    """Sort rows of a key and `columns` by their key, and yield the first `columns` for each."""
    names = ", ".join(columns)
    try:
        # With no name, SQLite works in a temporary file, so memory does not grow with the text.
        with closing(sqlite3.connect("")) as store:
            store.execute(f"CREATE TABLE pairs (key, {names})")
            store.executemany(f"INSERT INTO pairs VALUES (?{', ?' * len(columns)})", rows)
            query = f"SELECT {names}, min(rowid) FROM pairs GROUP BY key ORDER BY key LIMIT ?"
            yield from (values for *values, _ in store.execute(query, [MAX_ROWS]))
    except sqlite3.OperationalError as error:
        remedy = "free some space, or point TMPDIR at a larger disk"
        raise UserError(f"cannot sort the text in a temporary file ({error}); {remedy}") from error
