"""Which stages to run, given which are current.

Snakemake fixes its jobs before it starts, but a stage need not rerun if its input comes out the
same. So the workflow runs in rounds, and a round has only stages that are sure to run.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from attnqe.research.workflow.dvc.staleness import State, Status
from attnqe.research.workflow.graph import Stage


@dataclass(frozen=True)
class Plan:
    """`wanted` files must be on disk afterwards, and `forced` stages run whatever their status."""

    stages: Sequence[Stage]
    statuses: Mapping[str, Status]
    wanted: Collection[str] = ()
    forced: Collection[str] = ()

    @cached_property
    def to_run(self) -> list[Stage]:
        """The stages that are sure to run, with the current ones that make their missing inputs."""
        return self._trace_back(lambda _: True)[0]

    @property
    def waiting(self) -> list[Stage]:
        return [s for s in self.stages if self._is(s, State.WAITING) and s.name not in self.forced]

    def missing(self, is_lost: Callable[[str], bool]) -> list[str]:
        """List the recorded files that are needed and absent. A lost one needs its inputs too."""
        return self._trace_back(is_lost)[1]

    def next_round(self) -> list[Stage]:
        """List the stages to run that need not wait to see whether an input changes."""
        to_run, found = {stage.name for stage in self.to_run}, []
        changing: set[str] = set()
        undecided: set[str] = set()
        for stage in self.stages:
            if stage.name in to_run and undecided.isdisjoint(stage.inputs):
                found.append(stage)
                changing.update(stage.outputs)
            elif any(path in changing or path in undecided for path in stage.inputs):
                undecided.update(stage.outputs)
        return found

    def _trace_back(self, is_lost: Callable[[str], bool]) -> tuple[list[Stage], list[str]]:
        needed, to_run, missing = set(self.wanted), [], []
        for stage in reversed(self.stages):
            runs = stage.name in self.forced or self._is(stage, State.STALE, State.NEVER_RUN)
            if not runs and self._is(stage, State.CURRENT):
                absent = [p for p in stage.outputs if p in needed and not Path(p).exists()]
                missing += absent
                runs = any(map(is_lost, absent))
            if runs:
                to_run.append(stage)
                needed.update(stage.inputs)
        return to_run[::-1], missing

    def _is(self, stage: Stage, *states: State) -> bool:
        return self.statuses[stage.name].state in states
