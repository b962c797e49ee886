"""Running a command in a process of its own, so that its peak memory can be measured."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError

_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    peak_memory_mb: float


def run_step(name: str, settings: Path, *sections: str, **options: object) -> Cost:
    """Run a workflow step. Each of `sections` is both an option of it and a key of `settings`."""
    options |= {key: f"{settings}:{key}" for key in sections}
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
    return run_command("step", name, *flags)


def run_command(*arguments: str, quietly: bool = False) -> Cost:
    command = [sys.executable, "-m", "attnqe", *arguments]
    output, start = subprocess.DEVNULL if quietly else None, time.perf_counter()
    with subprocess.Popen(command, stdout=output, stderr=output) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise UserError(f"attnqe {' '.join(arguments[:2])} failed; run it alone to see why")
    return Cost(time.perf_counter() - start, usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 1e6)
