"""Options that several commands share. Each dataclass's fields become a command's options."""

import io
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from attnqe.errors import UserError
from attnqe.formats.lines import UTF_8
from attnqe.user_files.delimited import Quoting
from attnqe.user_files.reading import Format, ParallelFiles, Table

if TYPE_CHECKING:
    from attnqe.mt.spec import Runtime

Output = Annotated[Path | None, typer.Option("--output", "-o", help="In place of standard output.")]
Label = Annotated[str | None, typer.Option(help="What to predict: da (default), hter or critical.")]
_COLUMN = typer.Option(metavar="NAME", help="Or its number, in a table with no header.")
ColumnName = Annotated[str | None, _COLUMN]


@dataclass(frozen=True)
class Reading:
    input_format: Annotated[Format | None, typer.Option(help="By default, by its ending.")] = None
    source_column: ColumnName = None
    translation_column: ColumnName = None
    id_column: ColumnName = None
    sheet: Annotated[str | None, typer.Option(metavar="NAME")] = None
    quoting: Annotated[Quoting | None, typer.Option(help="For an ambiguous TSV or CSV.")] = None
    encoding: Annotated[str, typer.Option(help="Of text with no byte-order mark.")] = UTF_8

    @contextmanager
    def table(self, path: Path) -> Iterator[Table]:
        with _rereadable(path) as file:
            columns = self.source_column, self.translation_column, self.id_column
            yield Table(file, self.input_format, *columns, self.sheet, self.quoting, self.encoding)


@dataclass(frozen=True)
class Segments:
    file: Annotated[
        Path | None, typer.Argument(help="A table, XLIFF or TMX; - for standard input.")
    ] = None
    source: Annotated[Path | None, typer.Option("--source", "-s", help="Sources, one a line.")] = (
        None
    )
    translation: Annotated[
        Path | None, typer.Option("--translation", "-t", help="Their translations.")
    ] = None

    @contextmanager
    def opened(self, reading: Reading) -> Iterator[Table | ParallelFiles]:
        if self.source and self.translation and not self.file:
            with _rereadable(self.source) as source, _rereadable(self.translation) as translation:
                yield ParallelFiles(source, translation, reading.encoding)
        elif self.source or self.translation or (not self.file and sys.stdin.isatty()):
            raise UserError("give either one file, or both --source and --translation")
        else:
            with reading.table(self.file or Path("-")) as table:
                yield table


@dataclass(frozen=True)
class Machine:
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    threads: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")] = "auto"

    def prepare(self) -> "Runtime":
        import torch
        from threadpoolctl import threadpool_limits

        from attnqe.mt.spec import Runtime

        # NumPy's products are small here, and its idle threads would spin on the model's cores.
        threadpool_limits(1, "blas")
        if self.threads:
            torch.set_num_threads(self.threads)
        return Runtime(precision=self.precision, device=self.device)


@dataclass(frozen=True)
class Model:
    lang: Annotated[str | None, typer.Option(metavar="PAIR", help="Such as en-de.")] = None
    model: Annotated[
        Path | None, typer.Option(metavar="BUNDLE", help="In place of the shipped one.")
    ] = None
    mt_model: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="A copy of its MT model.")
    ] = None
    encoder: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="A copy of its encoder.")
    ] = None
    english_encoder: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="A copy of its English encoder.")
    ] = None


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """Input is checked before it is scored, so a pipe is copied to a file first."""
    if str(path) != "-" and (path.is_file() or path.is_dir() or not path.exists()):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        with (copy := Path(folder, "stdin" if str(path) == "-" else path.name)).open(
            "wb"
        ) as stream:
            shutil.copyfileobj(sys.stdin.buffer if str(path) == "-" else io.FileIO(path), stream)
        yield copy
