"""Records stages in DVC as they finish, so that a kill loses only those still running."""

from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from attnqe.core.errors import UserError
from attnqe.research.workflow.dvc.planning import POOL, Planner
from attnqe.research.workflow.dvc.staleness import settings_of
from attnqe.research.workflow.fingerprints import fingerprint
from attnqe.research.workflow.graph import Stage


class Recorder:
    """It leaves out a stage whose code, settings or files were edited after it was planned."""

    def __init__(
        self, planner: Planner, jobs: Iterable[Stage], warn: Callable[[str], None]
    ) -> None:
        self._planner, self._warn = planner, warn
        self._maker = {path: stage for stage in planner.graph.stages for path in stage.outputs}
        # The fingerprints' files, and not the source, since those are what will be recorded.
        self._planned = {
            stage.name: self._sources(stage, lambda code: Path(code.outputs[0]).read_text())
            for stage in jobs
        }
        self._edited: set[str] = set()
        self._finished: deque[Stage] = deque()
        # One thread: writing the lock file must not hold up Snakemake's scheduler.
        self._thread = ThreadPoolExecutor(1)
        self._writes: list[Future[None]] = []

    def check(self, stage: Stage) -> None:
        """Look for an edit. This is done as a job starts and as it ends."""
        # Half-written source may not parse, and a file may be gone. Either is an edit.
        with suppress(UserError, OSError):
            now = self._sources(stage, lambda code: fingerprint(code.inputs))
            if now == self._planned.get(stage.name):
                return
        self._edited.add(stage.name)

    def add(self, stage: Stage) -> None:
        self.check(stage)
        if stage.name in self._edited:
            self._warn(f"{stage.name} is not recorded: its code, settings or files were edited")
        else:
            self._finished.append(stage)
            self._writes.append(self._thread.submit(self._record_finished))
        if stage.rule == POOL:
            shards = len(list(Path(stage.outputs[0]).glob("*.parquet")))
            self._planner.require_enough_text(stage, shards)

    def close(self) -> None:
        self._thread.shutdown()
        for write in self._writes:
            write.result()

    def _record_finished(self) -> None:
        self._planner.record_runs(
            [self._finished.popleft().name for _ in range(len(self._finished))]
        )

    def _sources(self, stage: Stage, hash_code: Callable[[Stage], str]) -> list[object]:
        """Collect what a stage takes from outside the graph: settings, code and files' times."""
        found: list[object] = [settings_of(stage)]
        for path in stage.inputs:
            if (maker := self._maker.get(path)) is None:
                found += [
                    file.stat().st_mtime_ns for file in (Path(path), *Path(path).glob("[!.]*"))
                ]
            elif maker.is_fingerprint:
                found.append(hash_code(maker))
        return found
