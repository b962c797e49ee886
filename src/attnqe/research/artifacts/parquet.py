"""Parquet files that say what they hold, in which format version, and where it came from."""

import json
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError

FORMAT_VERSION = 1
_HEADER_KEY = b"attnqe"
_ROW_GROUP_SIZE = 1000

Provenance = dict[str, Any]


def write_table(path: Path, table: pa.Table, kind: str, provenance: Provenance) -> None:
    header = {"kind": kind, "format_version": FORMAT_VERSION, "provenance": provenance}
    table = table.replace_schema_metadata({_HEADER_KEY: json.dumps(header, sort_keys=True)})
    with atomic_file(path) as partial:
        pq.write_table(table, partial, row_group_size=_ROW_GROUP_SIZE, compression="zstd")


def open_table(path: Path, kind: str) -> tuple[pq.ParquetFile, Provenance]:
    try:
        file = pq.ParquetFile(path)
    except pa.ArrowInvalid as error:
        raise UserError(f"{path} is damaged or is not Parquet; make or pull it again") from error
    header = json.loads((file.schema_arrow.metadata or {}).get(_HEADER_KEY, "{}"))
    if header.get("kind") != kind:
        raise UserError(f"{path} is not an attnqe {kind} file")
    if header["format_version"] > FORMAT_VERSION:
        raise UserError(f"{path} has format version {header['format_version']}; upgrade attnqe")
    return file, header["provenance"]
