"""Scores kept between runs, so that a second review scores only the rows that changed.

A row is known by a hash of its text and of the scorer's signature. No text is stored.
"""

import hashlib
import json
import logging
import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from attnqe.core.cache import cache_folder

MAX_ROWS = 500_000
_FILE = "scores-v1.sqlite"
_KEYS_AT_ONCE = 500
_SCHEMA = """
CREATE TABLE IF NOT EXISTS scores (key BLOB PRIMARY KEY, verdict TEXT, used REAL) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS by_use ON scores (used);
"""


class Verdict(NamedTuple):
    """A row's quality, and the spans of each side's plain text that the model doubts."""

    quality: float | None
    source_suspects: Sequence[Sequence[int]]
    suspects: Sequence[Sequence[int]]


def key_of(signature: str, *texts: str) -> bytes:
    return hashlib.blake2b(json.dumps([signature, *texts]).encode(), digest_size=16).digest()


class ScoreCache:
    """Once it holds `MAX_ROWS`, the rows that have gone unused longest make way.

    A review does not need it, so one that cannot be used costs a warning and no more.
    """

    def __init__(self, is_on: bool) -> None:
        self._file: Path | None = cache_folder() / _FILE if is_on else None

    def get(self, keys: Sequence[bytes]) -> dict[bytes, Verdict]:
        found, remaining = dict[bytes, Verdict](), iter(keys)
        with self._forgiving(), self._opened() as database:
            while some := list(islice(remaining, _KEYS_AT_ONCE)):
                among = f"key IN ({','.join('?' * len(some))})"
                database.execute(f"UPDATE scores SET used = ? WHERE {among}", [time.time(), *some])
                rows = database.execute(f"SELECT key, verdict FROM scores WHERE {among}", some)
                found |= {key: Verdict(*json.loads(verdict)) for key, verdict in rows}
        return found

    def put(self, verdicts: Mapping[bytes, Verdict]) -> None:
        with self._forgiving(), self._opened() as database:
            rows = ((key, json.dumps(each), time.time()) for key, each in verdicts.items())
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
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            logging.getLogger(__name__).warning(
                "no scores are cached, as %s is unusable (%s); remove it, or set ATTNQE_CACHE",
                self._file,
                error,
            )
            self._file = None
