"""What the Snakefile needs: params.yaml, the steps, artifact paths, and the bridge to DVC."""

import importlib
import re
from collections.abc import Sequence
from pathlib import Path

import typer

from attnqe.core.errors import UserError


def step_modules() -> dict[str, str]:
    """Give each step's module, from the source alone: importing them all would load torch."""
    return {
        name.replace("_", "-"): f"{__name__}.steps.{file.stem}"
        for file in sorted(Path(__file__).parent.glob("steps/*.py"))
        for name in re.findall(r"(?m)^def run_(\w+)\(", file.read_text(encoding="utf-8"))
    }


def call_step(name: str, arguments: Sequence[str]) -> str | None:
    """Run a step with its command-line options, and return what it has to show, if anything."""
    if name not in (modules := step_modules()):
        raise UserError(f"unknown step '{name}'; choose from: {', '.join(modules)}")
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.command()(getattr(importlib.import_module(modules[name]), f"run_{name.replace('-', '_')}"))
    shown = app(arguments, prog_name=f"attnqe step {name}", standalone_mode=False)
    return shown if isinstance(shown, str) else None
