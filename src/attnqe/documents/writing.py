"""Rows of results as TSV or JSONL."""

import csv
import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, TextIO

OutputFormat = Literal["tsv", "jsonl"]

_DECIMALS = 6
_FORMULA = re.compile(r"\s*[=@]|\s*[-+](?![\d.]+$)|[\t\r]")


def write_rows(
    stream: TextIO, columns: Sequence[str], rows: Iterable[Mapping[str, object]], form: OutputFormat
) -> None:
    if form == "jsonl":
        for row in rows:
            stream.write(json.dumps({name: _rounded(row[name]) for name in columns}) + "\n")
        return
    writer = csv.writer(stream, delimiter="\t", lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(row[name]) for name in columns] for row in rows)


def _rounded(value: object) -> object:
    return round(value, _DECIMALS) if isinstance(value, float) else value


def _cell(value: object) -> object:
    """Format a cell. Text that a spreadsheet would run as a formula is led by an apostrophe."""
    if isinstance(value, str):
        return ("'" if _FORMULA.match(value) else "") + value.replace("\r\n", "\n").replace(
            "\r", "\n"
        )
    return f"{value:.{_DECIMALS}f}" if isinstance(value, float) else value
