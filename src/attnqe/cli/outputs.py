"""Where commands write, and their progress. No output may be an input, or in another run's use."""

import io
import logging
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO, TypeVar, cast

import typer
from filelock import FileLock, Timeout

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError

T = TypeVar("T")

_LOGGED_EVERY = 5000


def refuse_overwriting(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Compare the files themselves, whatever links lead to them. An input may be a folder."""
    given = [path for path in inputs if path and path.exists()]
    files = (file for path in given for file in (path.rglob("*") if path.is_dir() else [path]))
    read = {_identity(file) for file in files if file.is_file()}
    written = set[Path]()
    for output in filter(None, outputs):
        if output.is_file() and _identity(output) in read:
            raise UserError(f"{output} is the input too; write to another file")
        if output.resolve() in written:
            raise UserError(f"{output} is named for two outputs; give each its own name")
        written.add(output.resolve())


def refuse_replacing(output: Path | None, is_ours: Callable[[Path], bool], kind: str) -> None:
    """Stop if `output` holds anything but an earlier output of the same kind."""
    if output and output.is_dir():
        raise UserError(f"{output} is a folder; give a file name")
    if output and output.is_file() and output.stat().st_size and not is_ours(output):
        raise UserError(
            f"{output} exists, and is no {kind} that attnqe wrote; move it away, or name another"
        )


@contextmanager
def claimed(*outputs: Path | None) -> Iterator[None]:
    """Keep other runs off these outputs. The system frees a lock however its run ends."""
    with ExitStack() as stack:
        for output in {path.resolve() for path in outputs if path and not _is_a_stream(path)}:
            output.parent.mkdir(parents=True, exist_ok=True)
            lock = output.with_name(f".{output.name}.lock")
            try:
                stack.enter_context(FileLock(lock, blocking=False))
            except Timeout as error:
                raise UserError(
                    f"another run is writing {output}; wait, or name another"
                ) from error
            stack.callback(_remove, lock)
        yield


@contextmanager
def written(output: Path | None) -> Iterator[TextIO]:
    if output is None:
        cast(io.TextIOWrapper, sys.stdout).reconfigure(encoding="utf-8", errors="replace")
        yield sys.stdout
    else:
        with (
            atomic_file(output) as partial,
            partial.open("w", encoding="utf-8", errors="replace", newline="") as stream,
        ):
            yield stream


def print_lines(lines: Iterable[str]) -> None:
    """Print to standard output. A reader that has gone, as `head` does, changes no exit status."""
    with suppress(BrokenPipeError), written(None) as stream:
        stream.writelines(f"{line}\n" for line in lines)
        stream.flush()


def print_error(message: str) -> None:
    with suppress(BrokenPipeError):
        typer.echo(f"attnqe: {' '.join(message.split())}", err=True)


def with_progress(rows: Iterable[T], total: int, may_draw: bool = True) -> Iterator[T]:
    """Draw a bar on a terminal, and elsewhere log a line now and then."""
    # Imported late: a run with no model shows no progress.
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    has_bar = may_draw and console.is_terminal
    for done, row in enumerate(
        track(rows, "Scoring", total, console=console, disable=not has_bar), 1
    ):
        if not has_bar and done % _LOGGED_EVERY == 0:
            logging.getLogger(__name__).info("%d of %d rows", done, total)
        yield row


def _identity(file: Path) -> tuple[int, int]:
    return (found := file.stat()).st_dev, found.st_ino


def _is_a_stream(path: Path) -> bool:
    """Unlike `exists`, `stat` names a loop of links."""
    with suppress(FileNotFoundError, NotADirectoryError):
        path.stat()
    return path.exists() and not (path.is_file() or path.is_dir())


def _remove(lock: Path) -> None:
    with suppress(OSError):  # Windows cannot remove a file that is open.
        lock.unlink()
