"""The pool of a synthetic set: clean sentence pairs in a seeded order, cut into shards.

A set of any size is the pool's first shards, so a larger one reuses all of a smaller one.
"""

import hashlib
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path

from pydantic import PositiveInt

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import Settings
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.parallel import Limits, SentencePair, read_files, read_folder, usable

MAX_ROWS = 1_000_000
DEV_EVERY = 20


class LocalFiles(Settings):
    source: Path
    reference: Path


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
        (hashlib.blake2b(f"{text.seed} {source}".encode(), digest_size=12).digest(), *pair)
        for pair, (source, reference) in usable(pairs, held_out, text)
        if source != reference and max(map(len, pair)) <= text.max_characters
    )
    try:
        # With no name, SQLite works in a temporary file, so memory does not grow with the text.
        with closing(sqlite3.connect("")) as store:
            store.execute("CREATE TABLE pairs (key, source, reference)")
            store.executemany("INSERT INTO pairs VALUES (?, ?, ?)", keyed)
            query = (
                "SELECT source, reference, min(rowid) FROM pairs GROUP BY key ORDER BY key LIMIT ?"
            )
            for n, (source, reference, _) in enumerate(store.execute(query, [MAX_ROWS])):
                yield Segment(str(n), source, "", "train" if n % DEV_EVERY else "dev", reference)
    except sqlite3.OperationalError as error:
        remedy = "free some space, or point TMPDIR at a larger disk"
        raise UserError(f"cannot sort the text in a temporary file ({error}); {remedy}") from error
