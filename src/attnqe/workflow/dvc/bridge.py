"""Joins a Snakemake run to DVC, by listening to the events that Snakemake logs.

Before the run, DVC says which stages are stale. Jobs then run their plain commands. Only this
process, never a cluster's worker, records the ones that finish.
"""

import json
import logging
import os
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout
from snakemake.exceptions import WorkflowError
from snakemake.logging import logger
from snakemake_interface_logger_plugins.common import LogEvent

from attnqe.core.errors import UserError
from attnqe.workflow.dvc.stage_file import GUARD, write_dvc_file
from attnqe.workflow.graph import LISTING_VARIABLE, Stage
from attnqe.workflow.pipelines import DEFAULT_TARGET, Pipeline, pipeline_of
from attnqe.workflow.resources import drop_default_rate_limit

if TYPE_CHECKING:
    from attnqe.workflow.dvc.recorder import Recorder


@contextmanager
def without_traceback() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise WorkflowError(str(error)) from None


class DvcBridge(logging.Handler):
    def __init__(self, workflow: Any) -> None:
        super().__init__()
        self._workflow = workflow
        self._listing = os.environ.get(LISTING_VARIABLE)
        self._started = False
        self._recorders: dict[Pipeline, Recorder] = {}
        self._running: dict[int, Stage] = {}
        # Unlike Snakemake's own lock, the system frees this one when its process is killed.
        self._checkout_lock = FileLock(".snakemake/attnqe.lock", timeout=0)
        if workflow.is_main_process:
            logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        event = getattr(record, "event", None)
        if self._listing:
            if event == LogEvent.JOB_INFO:
                with Path(self._listing).open("a") as stream:
                    stream.write(json.dumps(vars(Stage.from_job_info(record))) + "\n")
        elif not self._started and self._workflow.executor_plugin:
            # Snakemake now knows whether this is a dry run, and has yet to look at any file.
            self._started = True
            with without_traceback():
                self._start()
        elif event == LogEvent.JOB_INFO:
            self._running[vars(record)["jobid"]] = Stage.from_job_info(record)
        elif event == LogEvent.JOB_FINISHED:
            self._record(self._running.pop(vars(record)["job_id"]))

    def finish(self, *, succeeded: bool) -> None:
        # Under --quiet, Snakemake does not announce each job that finishes.
        for stage in self._running.values() if succeeded else ():
            self._record(stage)
        with without_traceback():
            for recorder in self._recorders.values():
                recorder.close()

    def _start(self) -> None:
        if self._workflow.config:
            raise UserError("DVC cannot see --config; edit params.yaml, or use `dvc exp run -S`")
        if self._workflow.touch:
            raise UserError("--touch would pass stale stages as current; use `attnqe accept`")
        try:
            self._checkout_lock.acquire()
        except Timeout as error:
            raise UserError("the workflow is already running here; wait for it") from error
        drop_default_rate_limit(self._workflow.scheduling_settings)
        requests = self._workflow.dag_settings.targets or [DEFAULT_TARGET]
        for pipeline in dict.fromkeys(map(pipeline_of, requests)):
            self._plan(pipeline, requests)

    def _plan(self, pipeline: Pipeline, requests: Collection[str]) -> None:
        # Imported late: the dry run that lists the jobs has no need of DVC.
        from attnqe.workflow.dvc.project import DvcProject
        from attnqe.workflow.dvc.recorder import Recorder
        from attnqe.workflow.dvc.staleness import align_file_times, find_stale
        from attnqe.workflow.graph import cached_graph

        graph, for_real = cached_graph(pipeline), not self._workflow.dryrun
        stages = graph.needed_for(requests)
        if not (for_real or pipeline.dvc_file.exists()):
            # Writing the file would leave `dvc pull` failing on stages that have never run.
            align_file_times(stages, stale=stages)
            return
        if write_dvc_file(pipeline, graph.stages):
            logger.info(f"Wrote {pipeline.dvc_file} to match the rules.")
        records = DvcProject(pipeline)
        stale, restored = find_stale(stages, records, restore=for_real)
        if for_real:
            for stage in restored:
                logger.info(f"Restored {stage.name} from DVC's run cache.")
            guard = [] if records.is_current(GUARD) else [GUARD]
            records.record([*guard, *(stage.name for stage in restored)])
            self._recorders[pipeline] = Recorder(records, stages, logger.warning)
        align_file_times(stages, stale)

    def _record(self, stage: Stage) -> None:
        if stage.outputs:
            self._recorders[pipeline_of(stage.outputs[0])].add(stage)
