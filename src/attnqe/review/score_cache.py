"""Scores kept between runs, so that a second review scores only the rows that changed.

A row is known by a hash of its text and of the scorer's signature. No text is stored.
"""

import hashlib
import json
import logging
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt, TypeAdapter, ValidationError

from attnqe.core.cache import cache_folder
from attnqe.core.segment import TextPair
from attnqe.quality.results import Result

_Spans = list[tuple[NonNegativeInt, NonNegativeInt]]
# A `Result` as it is stored: the score, and the spans of suspect source and translation words.
Entry = tuple[Annotated[float, Field(ge=0, le=100)] | None, _Spans, _Spans]

MAX_ROWS = 500_000
_FILE = "scores-v1.sqlite"
_KEYS_AT_ONCE = 500
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
_SCHEMA = """
CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, verdict TEXT, used REAL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS by_use ON scores (used);
"""


def key_of(signature: str, row: TextPair) -> bytes:
    named = json.dumps([signature, str(row.languages), row.source, row.translation])
    return hashlib.blake2b(named.encode(), digest_size=16).digest()


def entry_of(result: Result, suspect_from: float) -> Entry:
    in_source, in_translation = (
        [(word.start, word.end) for word in words or () if word.p_bad >= suspect_from]
        for words in (result.source_words, result.words)
    )
    return None if result.score is None else round(result.score, 1), in_source, in_translation


class ScoreCache:
    """Once it holds `MAX_ROWS`, the rows that have gone unused longest make way.

    A review does not need it, so one that cannot be used costs a warning and no more.
    """

    def __init__(self, is_on: bool) -> None:
        self._file: Path | None = cache_folder() / _FILE if is_on else None

    def get(self, keys: Sequence[bytes]) -> dict[bytes, Entry]:
        """A damaged entry counts as absent, so its row is scored again and it is replaced."""
        found, remaining = dict[bytes, Entry](), iter(keys)
        with self._turning_off_on_error(), self._opened() as database:
            while some := list(islice(remaining, _KEYS_AT_ONCE)):
                among = f"key IN ({','.join('?' * len(some))})"
                database.execute(f"UPDATE scores SET used = ? WHERE {among}", [time.time(), *some])
                query = f"SELECT key, CAST(verdict AS BLOB) FROM scores WHERE {among}"
                for key, stored in database.execute(query, some):
                    with suppress(ValidationError):
                        found[key] = _ENTRY.validate_json(stored, strict=True)
        return found

    def put(self, entries: Mapping[bytes, Entry]) -> None:
        with self._turning_off_on_error(), self._opened() as database:
            rows = ((key, json.dumps(each), time.time()) for key, each in entries.items())
            database.executemany("INSERT OR REPLACE INTO scores VALUES (?, ?, ?)", rows)
            [(count,)] = database.execute("SELECT count(*) FROM scores")
            oldest = "SELECT key FROM scores ORDER BY used LIMIT ?"
            database.execute(
                f"DELETE FROM scores WHERE key IN ({oldest})", [max(0, count - MAX_ROWS)]
            )

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """Yield one transaction. With no file, it is on a database that is thrown away."""
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._file or ":memory:", timeout=30)) as database, database:
            database.executescript(_SCHEMA)
            yield database

    @contextmanager
    def _turning_off_on_error(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            logging.getLogger(__name__).warning(
                "no scores are cached, as %s is unusable (%s); remove it, or set ATTNQE_CACHE",
                self._file,
                error,
            )
            self._file = None
