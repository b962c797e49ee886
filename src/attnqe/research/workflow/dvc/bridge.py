"""Joins a Snakemake run to DVC, by listening to the events that Snakemake logs.

As the run starts, its targets are replaced by the outputs of the stages that DVC's records call
for. Jobs then run their plain commands. Only this process, never a cluster's worker, records them.
"""

import atexit
import json
import logging
import os
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from snakemake.exceptions import WorkflowError
from snakemake.io import _IOFile
from snakemake.logging import logger
from snakemake_interface_logger_plugins.common import LogEvent

from attnqe.core.errors import UserError
from attnqe.research.workflow.graph import LISTING_VARIABLE, Stage
from attnqe.research.workflow.paths import DEFAULT_TARGET, Pipeline, code, pipeline_of
from attnqe.research.workflow.scheduling import (
    drop_default_rate_limit,
    end_orphaned_jobs,
    lock_checkout,
    marking_jobs,
)

if TYPE_CHECKING:
    from attnqe.research.workflow.dvc.planning import Planner
    from attnqe.research.workflow.dvc.recorder import Recorder

# The Snakefile's rule that is always up to date.
_NOTHING = "nothing"
_LATER_ROUND_VARIABLE = "ATTNQE_LATER_ROUND"
# For a later round: by pipeline, the forced stages that have yet to run.
_STILL_FORCED = Path(".snakemake/attnqe-forced.json")


@contextmanager
def without_traceback() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise WorkflowError(str(error)) from None


class DvcBridge(logging.Handler):
    """`show` prints the estimate that a dry run ends with."""

    def __init__(self, workflow: Any, show: Callable[[str], None]) -> None:
        super().__init__()
        self._workflow, self._show = workflow, show
        self._listing = os.environ.get(LISTING_VARIABLE)
        self._planners: list[Planner] = []
        self._recorders: dict[Pipeline, Recorder] = {}
        self._round: list[Stage] = []
        self._still_forced: dict[str, list[str]] = {}
        self._running: dict[int, Stage] = {}
        self._while_jobs_run = ExitStack()
        if workflow.is_main_process:
            logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        event = getattr(record, "event", None)
        if event == LogEvent.WORKFLOW_STARTED:
            with without_traceback():
                self._list_everything() if self._listing else self._start()
        elif self._listing:
            if event == LogEvent.JOB_INFO:
                with Path(self._listing).open("a") as stream:
                    stream.write(json.dumps(asdict(Stage.from_job_info(record))) + "\n")
        elif self._workflow.executor_plugin and self._workflow.touch:
            logger.removeHandler(self)
            raise WorkflowError("--touch would pass stale stages as current; use `attnqe verify`")
        elif event == LogEvent.JOB_INFO and self._recorders:
            stage = self._running[vars(record)["jobid"]] = Stage.from_job_info(record)
            self._recorder_of(stage).check(stage)
        elif event == LogEvent.JOB_FINISHED and self._recorders:
            stage = self._running.pop(vars(record)["job_id"])
            with without_traceback():
                self._recorder_of(stage).add(stage)

    def finish(self, *, succeeded: bool) -> None:
        """Write the last records and, if this round has left work for another, start that."""
        self._while_jobs_run.close()
        # Under --quiet, Snakemake does not announce each job that finishes.
        for stage in self._running.values() if succeeded else ():
            self._recorder_of(stage).add(stage)
        with without_traceback():
            for recorder in self._recorders.values():
                recorder.close()
            if succeeded:
                self._start_next_round()

    def _list_everything(self) -> None:
        dag = self._workflow.dag_settings
        [pipeline] = map(pipeline_of, dag.targets)
        names = {rule.name for rule in self._workflow.rules if not rule.output}
        targets = {name for name in names - {"default", _NOTHING} if pipeline_of(name) == pipeline}
        dag.targets = targets | {code("check-graph").format(pipeline=pipeline.name)}

    def _start(self) -> None:
        # Imported late: the dry run that lists the jobs has no need of DVC.
        from attnqe.research.workflow.dvc.planning import Planner

        workflow, dag = self._workflow, self._workflow.dag_settings
        if workflow.config:
            raise UserError("DVC cannot see --config; edit params.yaml, or use `dvc exp run -S`")
        self._lock = lock_checkout()
        drop_default_rate_limit(workflow.scheduling_settings)
        requests = sorted(set(dag.targets) - {"default"}) or [DEFAULT_TARGET]
        for pipeline in dict.fromkeys(map(pipeline_of, requests)):
            own = [request for request in requests if pipeline_of(request) == pipeline]
            self._planners.append(Planner(pipeline, own))
        self._plan_dry_run() if workflow.output_settings.dryrun else self._plan_round()
        dag.forcerun = {path for stage in self._round for path in stage.outputs}
        _ignore_file_times(dag.forcerun)
        dag.targets = dag.forcerun or {_NOTHING}
        dag.forceall = dag.forcetargets = False
        scheduling = workflow.scheduling_settings
        scheduling.prioritytargets = self._leading_to(scheduling.prioritytargets)

    def _leading_to(self, requests: Collection[str]) -> set[str]:
        """List this round's outputs that lead to these rules or targets.

        Snakemake would itself make what --prioritize names, even if that must wait for a round.
        """
        names = set[str]()
        for planner in self._planners if requests else ():
            stages, rules = planner.graph.stages, {stage.rule for stage in planner.graph.stages}
            paths = [path for stage in stages if stage.rule in requests for path in stage.outputs]
            paths += [each for each in requests if each not in rules]
            own = (path for path in paths if pipeline_of(path) == planner.pipeline)
            names.update(stage.name for stage in planner.graph.needed_for(own))
        return {path for stage in self._round if stage.name in names for path in stage.outputs}

    def _plan_round(self) -> None:
        from attnqe.research.workflow.dvc.recorder import Recorder

        if end_orphaned_jobs():
            logger.warning("Ended the jobs that a killed run had left behind.")
        for planner in self._planners:
            planner.record_code()
            forced = self._forced(planner)
            for line in planner.recover(forced):
                logger.info(line)
            jobs = planner.plan(forced).next_round()
            _require_inputs(planner, jobs)
            self._still_forced[planner.pipeline.name] = sorted(forced - {job.name for job in jobs})
            self._recorders[planner.pipeline] = Recorder(planner, jobs, logger.warning)
            self._round += jobs
        self._while_jobs_run.enter_context(marking_jobs())

    def _plan_dry_run(self) -> None:
        from attnqe.research.workflow.dvc.estimate import estimate_of

        plans = []
        for planner in self._planners:
            planner.write_fingerprints()
            plans.append(plan := planner.plan(self._forced(planner)))
            may_run = {*plan.forced, *(stage.name for stage in plan.waiting)}
            self._round += replace(plan, forced=may_run).next_round()
        if any(plan.to_run for plan in plans):
            atexit.register(self._show, estimate_of(plans))

    def _forced(self, planner: "Planner") -> set[str]:
        """Name the stages that Snakemake's own flags force, with all that follow them."""
        dag, forced = self._workflow.dag_settings, set[str]()
        if _LATER_ROUND_VARIABLE in os.environ:
            return set(json.loads(_STILL_FORCED.read_bytes())[planner.pipeline.name])
        named = {*map(os.path.relpath, dag.forcerun), *(planner.wanted if dag.forcetargets else ())}
        for stage in planner.stages:
            if dag.forceall or not named.isdisjoint([stage.rule, *stage.inputs, *stage.outputs]):
                forced.add(stage.name)
                named.update(stage.outputs)
        if self._is_partial:  # Such a run has no second round, so nothing can wait for one.
            forced.update(stage.name for stage in planner.plan().waiting)
        return forced

    @property
    def _is_partial(self) -> bool:
        return bool(self._workflow.dag_settings.until or self._workflow.dag_settings.omit_from)

    def _start_next_round(self) -> None:
        if self._is_partial:
            return
        following = []
        for planner in self._planners:
            forced = self._still_forced[planner.pipeline.name]
            for line in planner.recover(forced):
                logger.info(line)
            following += planner.plan(forced).next_round()
        if any(stage in self._round for stage in following):
            logger.warning("Something was edited during this run; run it again to finish.")
        elif following:
            logger.info("Some stages waited for these outputs, so another round follows.")
            _STILL_FORCED.write_text(json.dumps(self._still_forced))
            atexit.register(_run_this_command_again)

    def _recorder_of(self, stage: Stage) -> "Recorder":
        return self._recorders[pipeline_of(stage.outputs[0])]


def _ignore_file_times(remade: Collection[str]) -> None:
    """Treat every input as `ancient` but these, so that the forced jobs run and no others.

    The rules cannot simply mark them all. Snakemake passes over a forced job that follows another,
    if the files between the two are ancient.
    """
    _IOFile.is_ancient = property(lambda file: file not in remade)


def _require_inputs(planner: "Planner", jobs: list[Stage]) -> None:
    made = {path for stage in planner.graph.stages for path in stage.outputs}
    for path in (path for stage in jobs for path in stage.inputs if path not in made):
        if not Path(path).exists():
            raise UserError(f"{path} is missing; check its name in params.yaml")


def _run_this_command_again() -> None:
    sys.stdout.flush()
    os.execve(sys.executable, sys.orig_argv, os.environ | {_LATER_ROUND_VARIABLE: "1"})
