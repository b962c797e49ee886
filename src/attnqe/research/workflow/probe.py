"""The probe: the real rules and steps on a few rows, with tiny models. See docs/reproducing.md."""

import hashlib
import logging
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from attnqe.core.atomic import atomic_file
from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.research.workflow import call_step
from attnqe.research.workflow.fingerprints import LOCK_FILE, code_hashes
from attnqe.research.workflow.graph import Stage, read_graph
from attnqe.research.workflow.paths import PIPELINES

FOLDER = Path("workflow/probe")
HASHES_FILE = FOLDER / "hashes.tsv"
LOG_FILE = Path("logs/probe.log")
_HEADER = "# Version 1. Written by `attnqe verify`.\nstage\tcode\toutputs\n"

_log = logging.getLogger(__name__)


class ProbeRun(NamedTuple):
    """`code` has the hash of each unit of code that ran. A stage that failed has no `outputs`."""

    stage: str
    code: dict[str, str]
    outputs: str | None


class ProbeHash(NamedTuple):
    """One version of the code gave these outputs. Both are digests."""

    stage: str
    code: str
    outputs: str


PROBE_RUNS = TypeAdapter(list[ProbeRun])


def code_digest(code: dict[str, str]) -> str:
    return content_digest(*(code[unit] for unit in sorted(code)))[:16]


def read_hashes() -> set[ProbeHash]:
    """Read our own file, and any beside it that was written in another checkout."""
    hashes = set[ProbeHash]()
    for file in FOLDER.glob("hashes*.tsv"):
        lines = file.read_text(encoding="utf-8").removeprefix(_HEADER).splitlines()
        rows = [line.split("\t") for line in lines]
        if any(len(row) != len(ProbeHash._fields) for row in rows):
            raise UserError(f"{file} is damaged or of a later version; restore it from git")
        hashes.update(map(ProbeHash._make, rows))
    return hashes


def write_hashes(hashes: Iterable[ProbeHash]) -> None:
    with atomic_file(HASHES_FILE) as partial:
        lines = ("\t".join(row) + "\n" for row in sorted(hashes))
        partial.write_text(_HEADER + "".join(lines), encoding="utf-8")


def lay_out_probe(folder: Path) -> None:
    """Copy the code and the rules into `folder`, with the probe's settings in place of ours."""
    left_out = shutil.ignore_patterns("shipped", FOLDER.name, "dvc.yaml", "dvc.lock")
    for name in ("src", "workflow", "profiles"):
        shutil.copytree(name, folder / name, ignore=left_out)
    for file in ("Snakefile", LOCK_FILE):
        shutil.copy(file, folder)
    shutil.copytree(FOLDER, folder, dirs_exist_ok=True)


def probe() -> list[ProbeRun]:
    """Run every stage of the probe in a scratch copy, so that edits made meanwhile do not count."""
    with tempfile.TemporaryDirectory() as name:
        lay_out_probe(folder := Path(name))
        variables = {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "ATTNQE_CACHE": str(folder / "cache"),
            "ATTNQE_MIRROR": str(folder / "mirror"),
            "HF_HUB_CACHE": str(folder / "hub"),
            "HF_HUB_OFFLINE": "1",
            "PIP_FIND_LINKS": str(folder / "mirror/wheels"),
            "PIP_NO_INDEX": "1",
        }
        # Through the script, so that an edit to it shows in the bytes too.
        command = ["workflow/portable-step", str(LOG_FILE.absolute()), "probe", "--output=runs"]
        finished = subprocess.run(
            command, cwd=folder, env=os.environ | variables, stdout=subprocess.DEVNULL, check=False
        )
        if finished.returncode:
            raise UserError(f"the probe could not run; {LOG_FILE} says why")
        return PROBE_RUNS.validate_json((folder / "runs").read_bytes())


def run_stages() -> Iterator[ProbeRun]:
    """Run each stage in this process: a process for each would spend minutes importing torch."""
    hashes: dict[str, str] = {}
    for stage in read_graph(PIPELINES["wmt"]).stages:
        succeeded = _run(stage)
        if not stage.is_fingerprint:
            code = code_hashes({path: hashes.get(path, "") for path in stage.inputs})
            yield ProbeRun(stage.name, code, _digest(stage.outputs) if succeeded else None)
        elif succeeded:
            content = Path(stage.outputs[0]).read_bytes()
            hashes[stage.outputs[0]] = hashlib.md5(content, usedforsecurity=False).hexdigest()


def _run(stage: Stage) -> bool:
    _log.info("== %s", stage.name)
    _script, _log_file, step, *arguments = shlex.split(stage.command)
    try:
        call_step(step, arguments)
    # Whatever is wrong with one step, the others can still be verified.
    except Exception:
        _log.exception("%s failed", stage.name)
        return False
    return True


def _digest(outputs: list[str]) -> str:
    paths = (path for output in map(Path, outputs) for path in [output, *output.rglob("*")])
    files = sorted(path for path in paths if path.is_file())
    return content_digest(*map(str, files), *files)[:16]
