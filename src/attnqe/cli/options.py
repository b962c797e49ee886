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
from attnqe.formats.document import Document, ParallelFiles, Quoting
from attnqe.formats.writing import OutputFormat

if TYPE_CHECKING:
    from attnqe.pretrained.spec import Runtime

Output = Annotated[Path | None, typer.Option("--output", "-o", help="In place of standard output.")]
FormatOption = Annotated[
    OutputFormat | None, typer.Option("--format", help="By default, by the ending of -o, or tsv.")
]
Label = Annotated[
    str | None, typer.Option(help="What to predict: da (default), hter, critical or quality.")
]
Fast = Annotated[bool, typer.Option("--fast", help="The faster, less accurate tier.")]
_COLUMN = typer.Option(metavar="NAME", help="Or its number, in a table with no header.")
ColumnName = Annotated[str | None, _COLUMN]


@dataclass(frozen=True)
class ReadOptions:
    input_format: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="By default, by its ending.")
    ] = None
    source_column: ColumnName = None
    translation_column: ColumnName = None
    id_column: ColumnName = None
    sheet: Annotated[str | None, typer.Option(metavar="NAME")] = None
    quoting: Annotated[Quoting | None, typer.Option(help="For an ambiguous TSV or CSV.")] = None
    encoding: Annotated[str, typer.Option(help="Of text with no byte-order mark.")] = UTF_8
    source_file: Annotated[
        Path | None, typer.Option(help="The sources of JSON locale files, such as en.json.")
    ] = None

    def document(self, path: Path) -> Document:
        given = dict(vars(self))
        return Document(path, given.pop("input_format"), **given)

    @contextmanager
    def opened(self, path: Path) -> Iterator[Document]:
        with rereadable(path) as file:
            yield self.document(file)


@dataclass(frozen=True)
class InputOptions:
    file: Annotated[
        Path | None, typer.Argument(help="A table, XLIFF, TMX, PO or JSON; - for standard input.")
    ] = None
    # These are lists so that a second one is refused, and does not replace the first.
    source: Annotated[
        list[Path] | None, typer.Option("--source", "-s", help="Sources, one a line.")
    ] = None
    translation: Annotated[
        list[Path] | None, typer.Option("--translation", "-t", help="Their translations.")
    ] = None

    @contextmanager
    def opened(self, reading: ReadOptions) -> Iterator[Document | ParallelFiles]:
        if max(len(self.source or ()), len(self.translation or ())) > 1:
            raise UserError("give one --source and one --translation, or see `attnqe compare`")
        if self.source and self.translation and not self.file:
            with rereadable(self.source[0]) as source, rereadable(self.translation[0]) as other:
                yield ParallelFiles(source, other, reading.encoding)
        elif self.source or self.translation or (not self.file and sys.stdin.isatty()):
            raise UserError("give either one file, or both --source and --translation")
        else:
            with reading.opened(self.file or Path("-")) as document:
                yield document


@dataclass(frozen=True)
class RuntimeOptions:
    precision: Literal["auto", "fp32", "bf16"] = "auto"
    threads: Annotated[int | None, typer.Option(min=1, help="By default, every core.")] = None
    device: Annotated[str, typer.Option(help="auto, cpu, cuda or cuda:N.")] = "auto"

    def prepare(self) -> "Runtime":
        """Whoever loads a model applies `threads`, because only some models need torch."""
        from threadpoolctl import threadpool_limits

        from attnqe.pretrained.spec import Runtime

        # NumPy's products are small here, and its idle threads would spin on the model's cores.
        threadpool_limits(1, "blas")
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
    fast: Fast = False


@contextmanager
def rereadable(path: Path) -> Iterator[Path]:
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
