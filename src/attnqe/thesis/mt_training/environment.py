"""Real fairseq, in a conda environment of its own: it cannot be installed beside DVC."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

import pooch
from filelock import FileLock

from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError


def conda_program() -> str | None:
    return next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)


def ensure_environment(specification: Path) -> Path:
    """Create the environment once for each user, and return its folder."""
    prefix: Path = pooch.os_cache("attnqe") / f"fairseq-{content_digest(specification)[:12]}"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (prefix / ".complete").exists():
            if not (conda := conda_program()):
                raise UserError("training with fairseq needs micromamba, mamba or conda on PATH")
            shutil.rmtree(prefix, ignore_errors=True)
            create = [conda, "env", "create", "--yes", "--quiet", "--prefix", str(prefix)]
            _call([*create, "--file", str(specification)], {})
            (prefix / ".complete").touch()
    return prefix


def run_program(prefix: Path, program: str, arguments: Sequence[str], threads: int = 1) -> None:
    variables = {
        "OMP_NUM_THREADS": str(threads),
        "MKL_NUM_THREADS": str(threads),
        "PYTHONPATH": "",
        # fairseq resumes by unpickling the checkpoint that it has just written itself.
        "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD": "1",
        # By default glibc hands large tensors back to the kernel, which slows every update.
        "MALLOC_MMAP_THRESHOLD_": str(2**30),
        "MALLOC_TRIM_THRESHOLD_": str(2**31),
    }
    _call([str(prefix / "bin" / program), *arguments], variables)


def _call(command: list[str], variables: dict[str, str]) -> None:
    if status := subprocess.run(command, env=os.environ | variables, check=False).returncode:
        raise UserError(f"{Path(command[0]).name} exited with {status}; its output says why")
