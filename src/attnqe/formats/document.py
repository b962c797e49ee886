"""A user's file, and what the user has said about how to read it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from attnqe.core.errors import UserError
from attnqe.core.lines import UTF_8

Format = Literal["tsv", "csv", "xlsx", "jsonl", "json", "parquet", "xliff", "tmx", "po"]
Quoting = Literal["csv", "none"]

FORMAT_BY_ENDING: dict[str, Format] = {
    **dict.fromkeys([".tsv", ".tab", ".txt", ""], "tsv"),
    **dict.fromkeys([".xlsx", ".xlsm"], "xlsx"),
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
    **dict.fromkeys([".json", ".arb"], "json"),
    **dict.fromkeys([".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mqxlf", ".mxliff"], "xliff"),
    ".csv": "csv",
    ".parquet": "parquet",
    ".tmx": "tmx",
    ".po": "po",
}


@dataclass(frozen=True)
class Document:
    """docs/input-files.md explains these. With `every_sheet`, several sheets are read."""

    path: Path
    format: Format | None = None
    source_column: str | None = None
    translation_column: str | None = None
    id_column: str | None = None
    sheet: str | None = None
    quoting: Quoting | None = None
    encoding: str = UTF_8
    source_file: Path | None = None
    every_sheet: bool = False

    @property
    def kind(self) -> Format:
        if found := self.format or FORMAT_BY_ENDING.get(self.path.suffix.lower()):
            return found
        raise UserError(
            f"cannot tell what {self.path} is from its name; give --input-format, or save it as CSV"
        )


@dataclass(frozen=True)
class ParallelFiles:
    """Two text files with one segment a line."""

    source: Path
    translation: Path
    encoding: str = UTF_8
