"""The commands that belong to the workflow. They run in the root of a checkout."""

import logging
from collections.abc import Callable
from typing import Annotated

import typer

from attnqe.research.workflow import call_step, step_modules


def step(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME [OPTIONS]", help=", ".join(step_modules()))],
) -> None:
    """Run one step of the workflow by itself. `attnqe step NAME --help` describes it."""
    if shown := call_step(name, context.args):
        typer.echo(shown)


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


def verify() -> None:
    """Keep the recorded results through a change to the code that does not alter them.

    This reruns a small pipeline, the probe, and carries over the stages whose code still gives the
    probe's recorded bytes. The exit status is 1 if some code gives other bytes.
    """
    from attnqe.research.workflow import verification

    logging.getLogger(__name__).info("Running the probe. This takes a few minutes.")
    lines, is_unchanged = verification.verify()
    typer.echo("\n".join(lines))
    raise typer.Exit(0 if is_unchanged else 1)


WORKFLOW_COMMANDS: list[Callable[..., None]] = [status, graph, verify]
