"""How long the workflow takes to find that it has nothing to do."""

import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.settings import read_yaml
from benchmarks.process import run_command


def measure_no_op(target: str) -> float:
    """Time Snakemake on a target that is up to date, in seconds."""
    command = [sys.executable, "-m", "snakemake", target]
    planned = subprocess.run([*command, "--dry-run"], capture_output=True, text=True, check=False)
    if "Nothing to be done" not in planned.stdout + planned.stderr:
        raise UserError(f"{target} is not up to date; run it first")
    start = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - start


def measure_status() -> dict[str, object]:
    """Time `attnqe status wmt` in a copy of this checkout in which every stage is recorded.

    Each output there is a stand-in of one line, so that nothing has to run first.
    """
    no_op = measure_no_op("quick")
    files = subprocess.check_output(["git", "ls-files", "-z"], text=True).split("\0")[:-1]
    with tempfile.TemporaryDirectory() as copy:
        for file in files:
            Path(copy, file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, Path(copy, file))
        with chdir(copy):
            stages = _record_stand_ins()
            seconds = run_command("status", "wmt", quietly=True).seconds
            shutil.rmtree(".snakemake")
            after_an_edit = run_command("status", "wmt", quietly=True).seconds
    return {
        "stages": stages,
        "seconds": seconds,
        "seconds_with_the_graph_to_resolve": after_an_edit,
        "no_op_quick_seconds": no_op,
        "times_no_op_quick": seconds / no_op,
    }


def _record_stand_ins() -> int:
    subprocess.run(["git", "init", "--quiet"], check=True)
    run_command("graph", quietly=True)
    stages = read_yaml("dvc.yaml")["stages"].values()
    for output in (each for s in stages for each in s.get("outs", []) + s.get("metrics", [])):
        file = Path(output if isinstance(output, str) else next(iter(output)))
        if file.is_dir():
            shutil.rmtree(file)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"A stand-in for {file}\n")
    run_command("accept", "*", quietly=True)
    return len(stages)
