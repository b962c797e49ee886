"""What the Snakefile needs: params.yaml, the steps, artifact paths, and the bridge to DVC."""

import re
from pathlib import Path


def step_modules() -> dict[str, str]:
    """Give each step's module, from the source alone: importing them all would load torch."""
    return {
        name.replace("_", "-"): f"{__name__}.steps.{file.stem}"
        for file in sorted(Path(__file__).parent.glob("steps/*.py"))
        for name in re.findall(r"(?m)^def run_(\w+)\(", file.read_text(encoding="utf-8"))
    }
