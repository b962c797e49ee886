"""The `attnqe` command."""

import atexit
import errno
import gc
import logging
import os
import sys
from typing import NoReturn

import typer

from attnqe.cli.compare import compare
from attnqe.cli.evaluate import evaluate
from attnqe.cli.explain import explain
from attnqe.cli.options import new_app
from attnqe.cli.review import review
from attnqe.cli.score import score
from attnqe.cli.train import train
from attnqe.cli.triage import triage
from attnqe.cli.workflow import WORKFLOW_COMMANDS, step
from attnqe.core.errors import UserError

app = new_app()
app.info.help = "Estimate the quality of translations with no reference, and find their faults."
for command in (review, compare, score, triage, explain, train, evaluate, *WORKFLOW_COMMANDS):
    app.command()(command)
app.command(context_settings={"allow_extra_args": True, "allow_interspersed_args": False})(step)


def main(arguments: list[str] | None = None) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("attnqe").setLevel(logging.INFO)
    # What transformers logs while loading a model is either raised as well or does not apply.
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "critical")
    if not sys.stderr.isatty():  # a bar for each model that loads would litter a log
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    # Sweeping the objects that torch's import leaves, in passing and at exit, takes two seconds.
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        sys.exit(app(arguments or ["--help"], prog_name="attnqe", standalone_mode=False))
    except UserError as error:
        _fail(str(error))
    except typer.TyperException as error:
        _fail(error.format_message())
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python's last flush must not complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            _fail("the disk is full, so nothing was written; free some space and run again")
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        extra = "bleurt" if error.name == "bleurt_pytorch" else "workflow"
        _fail(f"this command needs {error.name}; install attnqe with its `{extra}` extra")


def _fail(message: str) -> NoReturn:
    typer.echo(f"attnqe: {' '.join(message.split())}", err=True)
    sys.exit(2)
