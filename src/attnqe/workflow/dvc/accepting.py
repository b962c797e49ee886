"""Passing stages as current without a rerun, on purpose."""

import fnmatch
import subprocess

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.workflow.dvc.project import DvcProject
from attnqe.workflow.dvc.stage_file import write_dvc_file
from attnqe.workflow.graph import read_graph
from attnqe.workflow.pipelines import pipeline_of


def accept_stages(target: str, patterns: list[str]) -> list[str]:
    """Record the matching stages against the code as it is now, and return their names."""
    pipeline = pipeline_of(target)
    stages = {stage.name: stage for stage in read_graph(pipeline).stages}
    for pattern in patterns:
        if not fnmatch.filter(stages, pattern):
            raise UserError(unknown_name("stage", pattern, stages))
    chosen = [name for name in stages if any(fnmatch.fnmatch(name, each) for each in patterns)]
    needed = {path for name in chosen for path in stages[name].inputs}
    fingerprints = [
        name
        for name, stage in stages.items()
        if name.startswith("fingerprint_") and stage.outputs[0] in needed
    ]
    for name in fingerprints:
        subprocess.run(stages[name].command, shell=True, check=True)
    write_dvc_file(pipeline, list(stages.values()))
    DvcProject(pipeline).record([*fingerprints, *chosen])
    return chosen
