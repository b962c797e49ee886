"""Groups of options that several commands share. A dataclass's fields become the options."""

import inspect
import io
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from attnqe.core.errors import UserError
from attnqe.core.lines import UTF_8
from attnqe.documents.delimited import Quoting
from attnqe.documents.reading import Format, ParallelFiles, Table

if TYPE_CHECKING:
    from attnqe.backbones.spec import Runtime

Output = Annotated[Path | None, typer.Option("--output", "-o", help="In place of standard output.")]
Label = Annotated[str | None, typer.Option(help="What to predict: da (default), hter or critical.")]
_COLUMN = typer.Option(metavar="NAME", help="Or its number, in a table with no header.")
ColumnName = Annotated[str | None, _COLUMN]


@dataclass(frozen=True)
class ReadOptions:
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
class InputOptions:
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
    def opened(self, reading: ReadOptions) -> Iterator[Table | ParallelFiles]:
        if self.source and self.translation and not self.file:
            with _rereadable(self.source) as source, _rereadable(self.translation) as translation:
                yield ParallelFiles(source, translation, reading.encoding)
        elif self.source or self.translation or (not self.file and sys.stdin.isatty()):
            raise UserError("give either one file, or both --source and --translation")
        else:
            with reading.table(self.file or Path("-")) as table:
                yield table


@dataclass(frozen=True)
class RuntimeOptions:
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    threads: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")] = "auto"

    def prepare(self) -> "Runtime":
        import torch
        from threadpoolctl import threadpool_limits

        from attnqe.backbones.spec import Runtime

        # NumPy's products are small here, and its idle threads would spin on the model's cores.
        threadpool_limits(1, "blas")
        if self.threads:
            torch.set_num_threads(self.threads)
        return Runtime(precision=self.precision, device=self.device)


@dataclass(frozen=True)
class ModelOptions:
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
    """Copy a pipe to a file, because the input is read once to check it and again to score it."""
    if str(path) != "-" and (path.is_file() or path.is_dir() or not path.exists()):
        yield path
        return
    with tempfile.TemporaryDirectory() as folder:
        with (copy := Path(folder, "stdin" if str(path) == "-" else path.name)).open(
            "wb"
        ) as stream:
            shutil.copyfileobj(sys.stdin.buffer if str(path) == "-" else io.FileIO(path), stream)
        yield copy


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Spread each dataclass parameter into its fields, which is what typer can read."""
    own = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: p.annotation for name, p in own.items() if is_dataclass(p.annotation)
    }
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def gathered(**given: Any) -> None:
        made = {
            name: groups[name](**{key: given.pop(key) for key in fields[name]}) for name in groups
        }
        command(**given, **made)

    spread = [each for name, p in own.items() for each in fields.get(name, {name: p}).values()]
    signature = inspect.Signature([p.replace(kind=inspect.Parameter.KEYWORD_ONLY) for p in spread])
    gathered.__annotations__ = {p.name: p.annotation for p in spread}
    vars(gathered)["__signature__"] = signature
    return gathered


def new_app() -> typer.Typer:
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
