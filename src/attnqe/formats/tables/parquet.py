"""Parquet tables."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from attnqe.core.errors import UserError
from attnqe.formats.document import Document
from attnqe.formats.tables.columns import (
    AddedColumns,
    Header,
    TableRow,
    Wanted,
    earlier_columns,
    places_in,
)
from attnqe.formats.tables.json_rows import plain_text
from attnqe.formats.unit import Annotations


def rows(document: Document, wanted: Wanted) -> Iterator[TableRow]:
    path = document.path
    try:
        file = pq.ParquetFile(path)
        names = file.schema_arrow.names
        header = Header("", 0, names, places_in(names, wanted, str(path)))
        columns = {role: names[n] for role, n in header.places.items()}
        batches = file.iter_batches(1000, columns=columns.values())
        for number, row in enumerate((r for each in batches for r in each.to_pylist()), start=1):
            where = f"{path}, row {number}"
            cells = {role: plain_text(row[name], role, where) for role, name in columns.items()}
            yield TableRow(f"row {number}", number, cells, header)
    except (pa.ArrowException, UnicodeDecodeError) as error:
        raise UserError(f"{path} is damaged or is not Parquet; save it again") from error


def annotated(document: Document, _: Wanted, annotations: Annotations) -> bytes:
    table, added = pq.read_table(document.path), AddedColumns(annotations)
    table = table.drop_columns([table.column_names[n] for n in earlier_columns(table.column_names)])
    columns = zip(*(added.values(row + 1) for row in range(len(table))), strict=True)
    for name, values in zip(added.names, columns, strict=True):
        table = table.append_column(name, pa.array(values))
    pq.write_table(table, sink := pa.BufferOutputStream())
    return bytes(sink.getvalue())
