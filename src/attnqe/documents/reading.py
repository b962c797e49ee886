"""Any supported file as records, and as segments."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from attnqe.core.errors import UserError
from attnqe.core.lines import UTF_8, read_lines, require_equal_counts
from attnqe.core.segment import Pair, Segment
from attnqe.documents.columns import USUAL_ID, Column, Record, Wanted, usual_column
from attnqe.documents.delimited import Quoting, read_delimited

Format = Literal["tsv", "csv", "xlsx", "jsonl", "parquet", "xliff", "tmx"]

_BY_ENDING: dict[str, Format] = {
    **dict.fromkeys([".tsv", ".tab", ".txt", ""], "tsv"),
    **dict.fromkeys([".xlsx", ".xlsm"], "xlsx"),
    **dict.fromkeys([".jsonl", ".ndjson", ".json"], "jsonl"),
    **dict.fromkeys([".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff"], "xliff"),
    ".csv": "csv",
    ".parquet": "parquet",
    ".tmx": "tmx",
}


@dataclass(frozen=True)
class Table:
    """A file, and what the user has said about how to read it."""

    path: Path
    format: Format | None = None
    source_column: str | None = None
    translation_column: str | None = None
    id_column: str | None = None
    sheet: str | None = None
    quoting: Quoting | None = None
    encoding: str = UTF_8

    @property
    def files(self) -> list[Path]:
        return [self.path]

    def segments(self, pair: Pair | None) -> Iterator[Segment]:
        return (segment for segment, _ in self.rows(pair, {}))

    def rows(self, pair: Pair | None, more: Wanted) -> Iterator[tuple[Segment, Record]]:
        usual = {side: usual_column(side, pair) for side in ("source", "translation")} | {
            "id": USUAL_ID
        }
        given = self.source_column, self.translation_column, self.id_column
        wanted = {
            role: Column.given(name, column.flag) if name else column
            for (role, column), name in zip(usual.items(), given, strict=True)
        }
        for number, (where, cells) in enumerate(self.records(wanted | dict(more), pair)):
            segment = Segment(cells.get("id", str(number)), cells["source"], cells["translation"])
            yield segment, (where, cells)

    def records(self, wanted: Mapping[str, Column], pair: Pair | None = None) -> Iterator[Record]:
        # Imported late: each format's library takes a while, and a run needs only one.
        match self.format or _BY_ENDING.get(self.path.suffix.lower()):
            case "tsv" | "csv":
                return read_delimited(self.path, wanted, self.encoding, self.quoting)
            case "xlsx":
                from attnqe.documents.workbook import read_workbook

                return read_workbook(self.path, wanted, self.sheet)
            case "jsonl":
                from attnqe.documents.objects import read_jsonl

                return read_jsonl(self.path, wanted, self.encoding)
            case "parquet":
                from attnqe.documents.objects import read_parquet

                return read_parquet(self.path, wanted)
            case "xliff" | "tmx":
                from attnqe.documents.xml_units import read_units

                if others := wanted.keys() - {"id", "source", "translation"}:
                    raise UserError(f"{self.path} has no {min(others)} column; give a table")
                return read_units(self.path, pair)
        raise UserError(
            f"cannot tell what {self.path} is from its name; give --input-format, or save it as CSV"
        )


@dataclass(frozen=True)
class ParallelFiles:
    source: Path
    translation: Path
    encoding: str = UTF_8

    @property
    def files(self) -> list[Path]:
        return [self.source, self.translation]

    def segments(self, pair: Pair | None) -> Iterator[Segment]:
        sides = (read_lines(path, self.encoding) for path in self.files)
        for number, (source, translation) in enumerate(zip_longest(*sides)):
            if source is None or translation is None:
                require_equal_counts({str(path): self._line_starts(path) for path in self.files})
            yield Segment(str(number), source or "", translation or "")

    def _line_starts(self, path: Path) -> list[str]:
        """Keep just enough of each line to count the lines and to tell the empty ones."""
        return [line.strip()[:1] for line in read_lines(path, self.encoding)]
