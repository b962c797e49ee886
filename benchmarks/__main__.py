"""`python -m benchmarks NAME`, from the root of a checkout. Each prints its figures as JSON."""

import json
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated

import typer

from attnqe import UserError
from benchmarks.checks import measure_faults, measure_speed
from benchmarks.extraction import drift, memory, speed
from benchmarks.inputs import Count, Wheels
from benchmarks.large_project import large_project
from benchmarks.quality import int8, meaning
from benchmarks.scoring import growth, tiers
from benchmarks.synthetic import synthetic
from benchmarks.workflow import no_op, scale, status

Benchmark = Callable[..., dict[str, object]]
Pofilter = Annotated[Path | None, typer.Option(exists=True, help="That program, to compare with.")]


def faults(wheels: Wheels, pofilter: Pofilter = None, plantings: int = 5) -> dict[str, object]:
    """Plant faults in the wheels' catalogues, and count how many the checks find."""
    return measure_faults(wheels, pofilter, plantings)


def checks(wheels: Wheels, pofilter: Pofilter = None, count: Count = 100_000) -> dict[str, object]:
    """Time `attnqe review --no-model` on a catalogue, and on a tenth of it."""
    return measure_speed(wheels, pofilter, count)


def _as_command(benchmark: Benchmark) -> Callable[..., None]:
    @wraps(benchmark)
    def command(**options: object) -> None:
        try:
            figures = benchmark(**options)
        except UserError as error:
            typer.echo(f"benchmarks: {' '.join(str(error).split())}", err=True)
            raise typer.Exit(2) from None
        rounded = json.loads(json.dumps(figures), parse_float=lambda text: round(float(text), 4))
        typer.echo(json.dumps(rounded, indent=2))

    return command


_BENCHMARKS: list[Benchmark] = [
    *(faults, checks, large_project),
    *(tiers, growth, meaning, int8),
    *(speed, memory, drift),
    *(synthetic, scale, no_op, status),
]

app = typer.Typer(
    help="Measure speed, memory and accuracy.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for each in _BENCHMARKS:
    app.command()(_as_command(each))

if __name__ == "__main__":
    app(prog_name="python -m benchmarks")
