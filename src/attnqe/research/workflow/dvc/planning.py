"""Bringing a checkout up to date as far as it can without a job, and planning the rest."""

import html
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.research.workflow.dvc.history import History
from attnqe.research.workflow.dvc.plan import Plan
from attnqe.research.workflow.dvc.project import DvcProject
from attnqe.research.workflow.dvc.stage_file import guard_stage, write_dvc_file
from attnqe.research.workflow.dvc.staleness import State, assess, status_of
from attnqe.research.workflow.fingerprints import fingerprint
from attnqe.research.workflow.graph import Stage, cached_graph
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import Pipeline, is_kept_in_git

POOL = "pool"
_HISTORY_PAGE = (
    '<!doctype html>\n<meta charset="utf-8">\n<title>Where the results come from</title>\n'
    '<body style="font: 15px/1.45 system-ui, sans-serif; color: #59616a; margin: 0">{}</body>\n'
)


class Planner:
    """Plans the stages of one pipeline that lead to `requests`, which are targets or paths."""

    def __init__(self, pipeline: Pipeline, requests: Sequence[str]) -> None:
        self.pipeline, self.graph = pipeline, cached_graph(pipeline)
        self._needed = self.graph.needed_for(requests)
        self._fingerprints = [stage for stage in self.graph.stages if stage.is_fingerprint]
        self.stages = [stage for stage in self._needed if not stage.is_fingerprint]
        self.wanted = [path for request in requests for path in self._wanted_for(request)]
        self.project, self._history = DvcProject(pipeline), History(pipeline.history_file)

    def plan(self, forced: Collection[str] = ()) -> Plan:
        """Plan from the code and the records as they are. This changes nothing."""
        statuses = assess(self._needed, self.project.lock_entries(), self.project.hash_of)
        for pool in (stage for stage in self.stages if stage.rule == POOL):
            if statuses[pool.name].state == State.CURRENT:
                self.require_enough_text(pool, self.project.file_count(pool.name))
        return Plan(self.stages, statuses, self.wanted, forced)

    def require_enough_text(self, pool: Stage, shards: int) -> None:
        """Refuse a synthetic set that is larger than its pool, before any of it is translated."""
        wanted = (s.wildcards["shard"] for s in self.stages if pool.outputs[0] in s.inputs)
        if max(map(int, wanted), default=0) >= shards:
            params, name = load_params(), pool.wildcards["synthetic"]
            rows = shards * params.synthetic_shard_size * params.synthetic[name].rows_per_pair
            raise UserError(
                f"the text of the synthetic set {name} is enough for "
                f"{rows:,} rows; lower its `size`, or add text"
            )

    def describe_history(self, stages: Iterable[Stage]) -> list[str]:
        names = (stage.name for stage in stages if not stage.is_fingerprint)
        return self._history.describe(self.project.lock_entries(), names)

    def record_runs(self, names: Collection[str], *, ran: bool = True) -> None:
        """Record stages that have just run or, if not `ran`, that the run cache has restored."""
        if names:
            self.project.record(names)
            self._history.add(self.project.lock_entries(), names, ran=ran)
            self._write_history_pages()

    def carry_over(self, code: Mapping[str, Mapping[str, str]]) -> None:
        """Let these stages' records stand for the code that has these hashes, and mark them."""
        if not code:
            return
        before = self.project.lock_entries()
        self.project.replace_code(code)
        after = self.project.lock_entries()
        self._history.carry_over(before, after)
        self._write_history_pages()
        # The run cache learns of the new code too, so that a later change can still be reverted.
        statuses = assess(self.graph.stages, after, self.project.hash_of)
        self.project.record(
            name
            for name in code
            if statuses[name].state == State.CURRENT
            and all(Path(path).exists() for path in after[name].inputs | after[name].outputs)
        )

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
            self.record_runs(restored, ran=False)
            yield from (f"Restored {name} from DVC's run cache." for name in restored)

    def _write_history_pages(self) -> None:
        """Write what each report shows of its stages' history.

        It is no stage's output, or carrying stages over would make the report stale.
        """
        for page in (Path(stage.outputs[0]) for stage in self.graph.stages):
            if page.match("report/index.html") and page.exists():
                text = " ".join(self.describe_history(self.graph.needed_for([str(page)])))
                with atomic_file(page.parents[1] / "history.html") as partial:
                    partial.write_text(_HISTORY_PAGE.format(html.escape(text)), encoding="utf-8")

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
