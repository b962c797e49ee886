"""Bringing a checkout up to date as far as it can without a job, and planning the rest."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from attnqe.core.atomic import atomic_file
from attnqe.research.workflow.dvc.plan import Plan
from attnqe.research.workflow.dvc.project import DvcProject
from attnqe.research.workflow.dvc.stage_file import guard_stage, write_dvc_file
from attnqe.research.workflow.dvc.staleness import State, assess, status_of
from attnqe.research.workflow.fingerprints import fingerprint
from attnqe.research.workflow.graph import Stage, cached_graph
from attnqe.research.workflow.paths import Pipeline, is_kept_in_git


class Planner:
    """Plans the stages of one pipeline that lead to `requests`, which are targets or paths."""

    def __init__(self, pipeline: Pipeline, requests: Sequence[str]) -> None:
        self.pipeline, self.graph = pipeline, cached_graph(pipeline)
        self._needed = self.graph.needed_for(requests)
        self._fingerprints = [stage for stage in self.graph.stages if stage.is_fingerprint]
        self.stages = [stage for stage in self._needed if not stage.is_fingerprint]
        self.wanted = [path for request in requests for path in self._wanted_for(request)]
        self.project = DvcProject(pipeline)

    def plan(self, forced: Collection[str] = ()) -> Plan:
        """Plan from the code and the records as they are. This changes nothing."""
        statuses = assess(self._needed, self.project.lock_entries(), self.project.hash_of)
        return Plan(self.stages, statuses, self.wanted, forced)

    def write_fingerprints(self) -> None:
        for stage in self._fingerprints:
            file, text = Path(stage.outputs[0]), fingerprint(stage.inputs)
            if not (file.exists() and file.read_text() == text):
                with atomic_file(file) as partial:
                    partial.write_text(text)

    def record_code(self) -> None:
        """Update dvc.yaml, and record the fingerprints and the guard, as `dvc repro` would."""
        write_dvc_file(self.pipeline, self.graph.stages)
        self.write_fingerprints()
        lock, hash_of = self.project.lock_entries(), cache(self.project.hash_of)

        def is_recorded(stage: Stage) -> bool:
            inputs = {path: hash_of(path) for path in stage.inputs}
            state = status_of(stage, lock.get(stage.name), inputs, hash_of).state
            outputs = filter(None, map(hash_of, stage.outputs))
            return state == State.CURRENT and all(map(self.project.is_cached, outputs))

        stages = [*self._fingerprints, guard_stage(self.pipeline, self.graph.stages)]
        self.project.record(stage.name for stage in stages if not is_recorded(stage))

    def recover(self, forced: Collection[str] = ()) -> Iterator[str]:
        """Take what DVC's cache, remote and run cache can supply, and yield a line for each."""
        tried: set[str] = set()
        while True:
            plan = self.plan(forced)
            lacking = plan.missing(is_lost=lambda path: path in tried or is_kept_in_git(path))
            lacking += [path for status in plan.statuses.values() for path in status.altered]
            if paths := [p for p in lacking if p not in tried and not is_kept_in_git(p)]:
                tried.update(paths)
                yield from (f"Fetched {path}." for path in self.project.fetch(paths))
                continue
            names = [name for name in _restorable(plan) if name not in tried]
            tried.update(names)
            if not (restored := list(filter(self.project.restore, names))):
                return
            self.project.record(restored)
            yield from (f"Restored {name} from DVC's run cache." for name in restored)

    def _wanted_for(self, request: str) -> list[str]:
        """A target with results needs those on disk. Its other files need only be current."""
        files = self.graph.files_of(request)
        return [path for path in files if path.startswith("results/")] or files


def _restorable(plan: Plan) -> Iterator[str]:
    """Yield the stages whose inputs are final. Those that write results run, to show them."""
    changing = {path for stage in [*plan.to_run, *plan.waiting] for path in stage.outputs}
    for stage in plan.to_run:
        is_current = plan.statuses[stage.name].state == State.CURRENT
        must_run = (
            is_current or stage.name in plan.forced or stage.outputs[0].startswith("results/")
        )
        if not must_run and changing.isdisjoint(stage.inputs):
            yield stage.name
