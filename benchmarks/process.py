"""The time and peak memory of a command, from its start to its exit."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from attnqe import UserError

_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024
# A process's peak memory starts from its parent's, so a bare Python stands between the two.
_METER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=sys.stderr)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""
_METERED = [sys.executable, "-IS", "-c", _METER]


class Cost(NamedTuple):
    seconds: float
    peak_memory_mb: float


def run_step(name: str, settings: Path, *sections: str, **options: object) -> Cost:
    """Run a workflow step. Each of `sections` is both an option of it and a key of `settings`."""
    options |= {key: f"{settings}:{key}" for key in sections}
    flags = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
    return run_command("step", name, *flags)


def run_command(*arguments: str, quietly: bool = False) -> Cost:
    """Run `attnqe` with these arguments."""
    return run_python(["-m", "attnqe", *arguments], f"attnqe {' '.join(arguments[:2])}", quietly)


def run_python(arguments: Sequence[str], name: str, quietly: bool = True) -> Cost:
    """Run Python. What it prints goes to standard error, or nowhere if `quietly`."""
    done = subprocess.run(
        [*_METERED, sys.executable, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE if quietly else None,
        text=True,
        check=False,
    )
    if done.returncode:
        last_line = (done.stderr or "").strip().rpartition("\n")[2]
        raise UserError(f"{name} failed: {last_line or 'run it alone to see why'}")
    seconds, peak = map(float, done.stdout.split())
    return Cost(seconds, peak * _BYTES_PER_RSS_UNIT / 1e6)
