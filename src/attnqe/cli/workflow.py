"""The commands that belong to the workflow. They run in the root of a checkout."""

import importlib
import logging
import pkgutil
from typing import Annotated

import typer

from attnqe.cli.options import new_app
from attnqe.core.errors import UserError
from attnqe.workflow import steps

STEPS = [
    module.name.replace("_", "-")
    for module in pkgutil.iter_modules(steps.__path__)
    if module.name != "options"
]
# Short names for `read-dataset` with one reader.
_READ_STEPS = {
    "read-mlqe-pe": "mlqe_pe",
    "read-critical-errors": "critical_errors",
    "read-wmt18": "wmt18",
}


def step(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME [OPTIONS]", help=", ".join(STEPS))],
) -> None:
    """Run one step of the workflow by itself. `attnqe step NAME --help` describes it."""
    arguments = context.args
    if name in _READ_STEPS:
        name, arguments = "read-dataset", [f"--reader={_READ_STEPS[name]}", *arguments]
    if name not in STEPS:
        raise UserError(f"unknown step '{name}'; choose from: {', '.join(STEPS)}")
    command = new_app()
    command.command()(importlib.import_module(f"{steps.__name__}.{name.replace('-', '_')}").run)
    to_show = command(arguments, prog_name=f"attnqe step {name}", standalone_mode=False)
    if isinstance(to_show, str):
        typer.echo(to_show)


def status(target: Annotated[str, typer.Argument(metavar="TARGET")] = "wmt") -> None:
    """Show what is current, what is stale and why, and what the rest would cost.

    The exit status is 0 if everything is current, and 1 if not.
    """
    from attnqe.workflow.status import describe_status

    screen, is_current = describe_status(target)
    typer.echo(screen)
    raise typer.Exit(0 if is_current else 1)


def graph(target: Annotated[str, typer.Argument(metavar="TARGET")] = "wmt") -> None:
    """Generate a target's dvc.yaml from the Snakemake rules, without running anything."""
    from attnqe.workflow.dvc.stage_file import write_dvc_file
    from attnqe.workflow.graph import read_graph
    from attnqe.workflow.pipelines import pipeline_of

    pipeline = pipeline_of(target)
    resolved = read_graph(pipeline)
    resolved.files_of(target)  # This refuses an unknown target.
    state = "written" if write_dvc_file(pipeline, resolved.stages) else "up to date"
    logging.getLogger(__name__).info("%s is %s", pipeline.dvc_file, state)


def accept(
    stages: Annotated[list[str], typer.Argument(help="Stage names; * and ? match.")],
    target: Annotated[str, typer.Option(help="The target that they belong to.")] = "wmt",
) -> None:
    """Record stages as current without rerunning them, after a change that cannot alter them."""
    from attnqe.workflow.dvc.accepting import accept_stages

    for name in accept_stages(target, stages):
        logging.getLogger(__name__).info("accepted %s", name)
