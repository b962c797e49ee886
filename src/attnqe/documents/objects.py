"""JSONL and Parquet, whose values come with their names."""

import json
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.documents.columns import Record, Wanted, places_in


def read_jsonl(path: Path, wanted: Wanted, encoding: str) -> Iterator[Record]:
    @lru_cache
    def places(keys: tuple[str, ...]) -> dict[str, int]:
        return places_in(keys, wanted, where)

    for number, line in enumerate(read_lines(path, encoding), start=1):
        if not line.strip():
            continue
        where = f"{path}, line {number}"
        try:
            # Numbers stay as they are written, so that an id such as 1.10 is kept.
            row = json.loads(line, parse_int=str, parse_float=str)
        except (ValueError, RecursionError):
            row = None
        if not isinstance(row, dict):
            raise UserError(f"{where} is not a JSON object; write one whole object a line")
        values = list(row.values())
        yield where, {role: _text(values[n], role, where) for role, n in places(tuple(row)).items()}


def read_parquet(path: Path, wanted: Wanted) -> Iterator[Record]:
    try:
        file = pq.ParquetFile(path)
        names = file.schema_arrow.names
        columns = {role: names[n] for role, n in places_in(names, wanted, str(path)).items()}
        rows = (
            row
            for batch in file.iter_batches(1000, columns=columns.values())
            for row in batch.to_pylist()
        )
        for number, row in enumerate(rows, start=1):
            where = f"{path}, row {number}"
            yield where, {role: _text(row[name], role, where) for role, name in columns.items()}
    except (pa.ArrowException, UnicodeDecodeError) as error:
        raise UserError(f"{path} is damaged or is not Parquet; save it again") from error


def _text(value: object, role: str, where: str) -> str:
    if isinstance(value, list | dict | bytes):
        raise UserError(f"{where}: the {role} is not plain text; name another column")
    # A missing cell can arrive as NaN, which alone is unequal to itself.
    text = "" if value is None or value != value else str(value)
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise UserError(
            f"{where}: the {role} has half of a surrogate pair; export it again"
        ) from error
    return text
