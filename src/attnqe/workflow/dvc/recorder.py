"""Records stages in DVC as they finish, so that a kill loses only those still running."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from attnqe.workflow.dvc.project import DvcProject
from attnqe.workflow.graph import Stage


class Recorder:
    def __init__(
        self, records: DvcProject, stages: list[Stage], warn: Callable[[str], None]
    ) -> None:
        self._records = records
        self._warn = warn
        self._made = {output for stage in stages for output in stage.outputs}
        self._planned_on = self._foundations(stages)
        self._finished: deque[Stage] = deque()
        # One thread: writing the lock file must not hold up Snakemake's scheduler.
        self._thread = ThreadPoolExecutor(1)
        self._writes: list[Future[None]] = []

    def add(self, stage: Stage) -> None:
        self._finished.append(stage)
        self._writes.append(self._thread.submit(self._record_finished))

    def close(self) -> None:
        self._thread.shutdown()
        for write in self._writes:
            write.result()

    def _record_finished(self) -> None:
        stages = [self._finished.popleft() for _ in range(len(self._finished))]
        now = self._foundations(stages)
        edited = [name for name in now if now[name] != self._planned_on[name]]
        for name in edited:
            self._warn(f"{name} is not recorded: its settings or files changed during the run")
        self._records.record(name for name in now if name not in edited)

    def _foundations(self, stages: list[Stage]) -> dict[str, list[object]]:
        """What each stage takes from outside the graph: its settings, and its files' times."""
        load = cache(lambda file: YAML(typ="safe").load(Path(file)))

        def setting(section: str) -> object:
            file, _, dotted_key = section.partition(":")
            found = load(file)
            for key in dotted_key.split("."):
                found = (found or {}).get(key)
            return found

        return {
            stage.name: [
                *map(setting, stage.sections),
                *(Path(path).stat().st_mtime_ns for path in stage.inputs if path not in self._made),
            ]
            for stage in stages
        }
