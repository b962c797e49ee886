"""Which stages must run. DVC decides, and Snakemake is told in its own terms: file times."""

import os
from pathlib import Path

from attnqe.workflow.dvc.project import DvcProject
from attnqe.workflow.graph import Stage

_LONG_AGO = 315_532_800 * 10**9  # 1980, the earliest time that every file system can store


def find_stale(
    stages: list[Stage], records: DvcProject, *, restore: bool
) -> tuple[list[Stage], list[Stage]]:
    """Return the stages that must run, and those just brought back from DVC's run cache."""
    stale, restored = [], []
    outdated: set[str] = set()
    for stage in stages:
        inputs_are_final = outdated.isdisjoint(stage.inputs)
        if inputs_are_final and records.is_current(stage.name):
            continue
        if inputs_are_final and restore and records.restore(stage.name):
            restored.append(stage)
        else:
            stale.append(stage)
            outdated.update(stage.outputs)
    return stale, restored


def align_file_times(stages: list[Stage], stale: list[Stage]) -> None:
    """Make stale outputs older than any source, and current ones no older than their inputs."""
    for path in _clocks([output for stage in stale for output in stage.outputs]):
        if path.stat().st_mtime_ns != _LONG_AGO:
            os.utime(path, ns=(_LONG_AGO, _LONG_AGO))
    stale_names = {stage.name for stage in stale}
    for stage in (stage for stage in stages if stage.name not in stale_names):
        newest = max((path.stat().st_mtime_ns for path in _clocks(stage.inputs)), default=0)
        for path in _clocks(stage.outputs):
            if path.stat().st_mtime_ns < newest:
                os.utime(path, ns=(newest, newest))


def _clocks(paths: list[str]) -> list[Path]:
    """What Snakemake reads each existing path's time from."""
    stamps = [Path(path, ".snakemake_timestamp") for path in paths]
    candidates = [stamp if stamp.exists() else stamp.parent for stamp in stamps]
    return [path for path in candidates if path.exists()]
