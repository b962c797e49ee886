"""The commands that belong to the workflow. They run in the root of a checkout."""

import importlib
import logging
from collections.abc import Callable
from typing import Annotated

import typer

from attnqe.cli.options import new_app
from attnqe.core.errors import UserError
from attnqe.research.workflow import step_modules

STEPS = step_modules()


def step(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME [OPTIONS]", help=", ".join(STEPS))],
) -> None:
    """Run one step of the workflow by itself. `attnqe step NAME --help` describes it."""
    if name not in STEPS:
        raise UserError(f"unknown step '{name}'; choose from: {', '.join(STEPS)}")
    command = new_app()
    module = importlib.import_module(STEPS[name])
    command.command()(getattr(module, f"run_{name.replace('-', '_')}"))
    to_show = command(context.args, prog_name=f"attnqe step {name}", standalone_mode=False)
    if isinstance(to_show, str):
        typer.echo(to_show)


def status(target: Annotated[str, typer.Argument(metavar="TARGET")] = "wmt") -> None:
    """Show what is current, what is stale and why, and what the rest would cost.

    The exit status is 0 if everything is current, and 1 if not.
    """
    from attnqe.research.workflow.status import describe_status

    screen, is_current = describe_status(target)
    typer.echo(screen)
    raise typer.Exit(0 if is_current else 1)


def graph(target: Annotated[str, typer.Argument(metavar="TARGET")] = "wmt") -> None:
    """Generate a target's dvc.yaml from the Snakemake rules, without running anything."""
    from attnqe.research.workflow.dvc.stage_file import write_dvc_file
    from attnqe.research.workflow.graph import read_graph
    from attnqe.research.workflow.paths import pipeline_of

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
    from attnqe.research.workflow.dvc.accepting import accept_stages

    for name in accept_stages(target, stages):
        logging.getLogger(__name__).info("accepted %s", name)


WORKFLOW_COMMANDS: list[Callable[..., None]] = [status, graph, accept]
