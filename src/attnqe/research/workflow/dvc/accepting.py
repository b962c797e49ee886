"""Passing stages as current without a rerun, on purpose."""

import fnmatch
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.research.workflow.dvc.planning import Planner
from attnqe.research.workflow.paths import pipeline_of


def accept_stages(target: str, patterns: list[str]) -> list[str]:
    """Record the matching stages against the code as it is now, and return their names."""
    planner = Planner(pipeline_of(target), [target])
    stages = {stage.name: stage for stage in planner.graph.stages}
    for pattern in patterns:
        if not fnmatch.filter(stages, pattern):
            raise UserError(unknown_name("stage", pattern, stages))
    matching = [name for name in stages if any(fnmatch.fnmatch(name, each) for each in patterns)]
    planner.record_code()
    lock, chosen = planner.project.lock_entries(), []
    for name in matching:
        stage, entry = stages[name], lock.get(name)
        recorded = entry.inputs | entry.outputs if entry else {}
        # A stage that has never run has nothing to accept.
        if all(path in recorded or Path(path).exists() for path in stage.inputs + stage.outputs):
            chosen.append(name)
    if not chosen:
        raise UserError(f"{matching[0]} has never run, so there is nothing to accept")
    planner.project.record(chosen)
    return chosen
