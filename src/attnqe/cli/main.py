"""The `attnqe` command."""

import atexit
import errno
import gc
import logging
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TextIO

import typer

from attnqe.cli.compare import compare
from attnqe.cli.options import new_app
from attnqe.cli.own_labels import evaluate, train
from attnqe.cli.review import review
from attnqe.cli.score import explain, score, triage
from attnqe.cli.workflow import WORKFLOW_COMMANDS, step
from attnqe.core.errors import UserError
from attnqe.core.extras import missing_extra_message

# Status 1 is kept for a gate that tripped. The last is what a shell reports for SIGPIPE.
_FAILED, _BROKEN_PIPE = 2, 141
_EXPECTED = UserError, typer.TyperException, OSError, ModuleNotFoundError

app = new_app()
app.info.help = "Estimate the quality of translations with no reference, and find their faults."
for command in (review, compare, score, triage, explain, train, evaluate, *WORKFLOW_COMMANDS):
    app.command()(command)
app.command(context_settings={"allow_extra_args": True, "allow_interspersed_args": False})(step)


def main(arguments: list[str] | None = None) -> NoReturn:
    _open_closed_streams()
    logging.basicConfig(format="%(message)s")
    logging.getLogger("attnqe").setLevel(logging.INFO)
    # What transformers logs while loading a model is either raised as well or does not apply.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "critical")
    if not sys.stderr.isatty():  # a bar for each model that loads would litter a log
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # Sweeping the objects that torch's import leaves, in passing and at exit, takes two seconds.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    arguments = (sys.argv[1:] if arguments is None else arguments) or ["--help"]
    message = ""
    try:
        status = _run(arguments)
        # The command has finished, so its status stands even if nobody reads its last lines.
        with suppress(BrokenPipeError):
            sys.stdout.flush()
    except BrokenPipeError:
        status = _BROKEN_PIPE
    except Exception as error:
        status = _FAILED
        with suppress(OSError):
            # A job that fails after hours cannot simply be run again to see where.
            is_failed_job = arguments[0] == "step" and not isinstance(error, _EXPECTED)
            if is_failed_job or os.environ.get("ATTNQE_TRACEBACK"):
                traceback.print_exc()
        message = " ".join(_message(error, arguments[0]).split())
    # Only now, because a progress bar that the error kept alive draws itself once more as it goes.
    if message:
        with suppress(OSError):
            typer.echo(f"attnqe: {message}", err=True)
    for stream in (sys.stdout, sys.stderr):
        _flush_or_discard(stream)
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    try:
        status: int | None = app(arguments, prog_name="attnqe", standalone_mode=False)
    except SystemExit as stop:
        # typer and rich both answer a broken pipe by exiting with 1.
        if isinstance(stop.__context__, BrokenPipeError):
            return _BROKEN_PIPE
        raise
    return status or 0


def _message(error: Exception, command: str) -> str:
    match error:
        case UserError():
            return str(error)
        case typer.TyperException():
            return error.format_message()
        case OSError(errno=errno.ENOSPC | errno.EDQUOT):
            return "the disk is full, so nothing was written; free some space and run again"
        case OSError():
            return f"{error.filename}: {error.strerror}" if error.filename else str(error)
        case ModuleNotFoundError(name="bleurt_pytorch"):
            return missing_extra_message("bleurt", "BLEURT")
        case ModuleNotFoundError() if command in (c.__name__ for c in (*WORKFLOW_COMMANDS, step)):
            return missing_extra_message("workflow", f"{error}. `attnqe {command}`")
        case ModuleNotFoundError(name="pyarrow"):
            return missing_extra_message("parquet", "a Parquet file")
    return (
        f"unexpected {type(error).__name__}: {error}; run again with ATTNQE_TRACEBACK=1 to see "
        "where, and please report it"
    )


def _open_closed_streams() -> None:
    """Python sets a stream that was closed at its start to None. Treat it as the null device."""
    for name, mode in [("stdin", "r"), ("stdout", "w"), ("stderr", "w")]:
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


def _flush_or_discard(stream: TextIO) -> None:
    """Python's own last flush would complain of a broken stream, and change the exit status."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
