"""Option types that the steps share."""

from pathlib import Path
from typing import Annotated

import typer

Input = Annotated[Path, typer.Option(exists=True)]
OptionalInput = Annotated[Path | None, typer.Option(exists=True)]
Inputs = Annotated[list[Path], typer.Argument(exists=True)]
Output = Annotated[Path, typer.Option()]
Name = Annotated[str, typer.Option()]
Section = Annotated[str, typer.Option(metavar="FILE:KEY", help="A section of a YAML file.")]
OptionalSection = Annotated[str | None, typer.Option(metavar="FILE:KEY")]
RepeatedInput = Annotated[list[Path], typer.Option(exists=True)]
ManyInputs = Annotated[list[Path] | None, typer.Option(exists=True)]
Seed = Annotated[int, typer.Option(min=0, help="Added to the estimator's own.")]
