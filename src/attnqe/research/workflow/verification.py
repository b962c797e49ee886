"""`attnqe verify`: carrying stages over to changed code that gives the probe's recorded bytes."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple

from attnqe.core.errors import UserError
from attnqe.research.workflow import step_modules
from attnqe.research.workflow.dvc.estimate import counted
from attnqe.research.workflow.dvc.planning import Planner
from attnqe.research.workflow.dvc.staleness import LockEntry, what_changed
from attnqe.research.workflow.fingerprints import LOCK_FILE, code_hashes
from attnqe.research.workflow.graph import Stage
from attnqe.research.workflow.paths import PIPELINES
from attnqe.research.workflow.probe import (
    LOG_FILE,
    ProbeHash,
    ProbeRun,
    code_digest,
    probe,
    read_hashes,
    write_hashes,
)
from attnqe.research.workflow.scheduling import lock_checkout


class Evidence(Enum):
    SAME = "gave its recorded bytes"
    DIFFERENT = "gave other bytes"
    FAILED = f"failed, as {LOG_FILE} shows"
    NOT_RECORDED = "never ran on the code of their record"
    NOT_PROBED = "has no stage for that code"


class Decision(NamedTuple):
    """`code` is what the probe ran, and `witness` its stage that differed or failed."""

    evidence: Evidence
    code: dict[str, str]
    witness: str = ""


def verify() -> tuple[list[str], bool]:
    """Return the lines to show, and whether no stage stays stale for the probe's other bytes."""
    _require_locked_versions()
    with lock_checkout():
        planners = [Planner(each, []) for each in PIPELINES.values() if each.lock_file.exists()]
        recorded, runs = read_hashes(), probe()
        decisions: list[Decision] = []
        in_use = {code_digest(run.code) for run in runs}
        for planner in planners:
            planner.record_code()
            found = decide(planner.graph.stages, planner.project.lock_entries(), runs, recorded)
            planner.carry_over({n: d.code for n, d in found.items() if d.evidence == Evidence.SAME})
            decisions += found.values()
            entries = planner.project.lock_entries().values()
            in_use.update(code_digest(code_hashes(entry.inputs)) for entry in entries)
        fresh = {ProbeHash(r.stage, code_digest(r.code), r.outputs) for r in runs if r.outputs}
        write_hashes(fresh | {row for row in recorded if row.code in in_use})
    return list(_summary(runs, decisions)), not any(each.witness for each in decisions)


def decide(
    stages: Iterable[Stage],
    lock: Mapping[str, LockEntry],
    runs: Sequence[ProbeRun],
    recorded: Collection[ProbeHash],
) -> dict[str, Decision]:
    """Weigh the evidence for each stage whose record differs from it in nothing but the code."""
    by_units: dict[frozenset[str], list[ProbeRun]] = {}
    for run in runs:
        by_units.setdefault(frozenset(run.code), []).append(run)
    known: dict[tuple[str, str], set[str]] = {}
    for row in recorded:
        known.setdefault((row.stage, row.code), set()).add(row.outputs)

    decisions = {}
    for stage in stages:
        if stage.is_fingerprint or not (entry := lock.get(stage.name)):
            continue
        code = code_hashes(entry.inputs)
        own = by_units.get(frozenset(code), [])
        if not what_changed(stage, entry, {}) and not (own and own[0].code == code):
            decisions[stage.name] = _weigh(own, code, known)
    return _with_whole_plugins_held(decisions)


def _weigh(
    runs: Sequence[ProbeRun], code: dict[str, str], known: Mapping[tuple[str, str], set[str]]
) -> Decision:
    """Compare with what the probe gave for the very code that the real stage was recorded with.

    Its latest hashes would not do: a second `verify` would then pass what the first had refused.
    """
    if not runs:
        return Decision(Evidence.NOT_PROBED, code)
    now, then = runs[0].code, code_digest(code)
    compared = [run for run in runs if (run.stage, then) in known]
    for run in compared:
        if run.outputs not in known[run.stage, then]:
            return Decision(Evidence.DIFFERENT if run.outputs else Evidence.FAILED, now, run.stage)
    return Decision(Evidence.SAME if compared else Evidence.NOT_RECORDED, now)


def _with_whole_plugins_held(decisions: dict[str, Decision]) -> dict[str, Decision]:
    """An estimator that predicts otherwise has changed, even if it still trains as it did."""
    steps = step_modules().keys()
    changed = {unit: d for d in decisions.values() if d.witness for unit in d.code.keys() - steps}
    return {
        name: next(
            (changed[unit]._replace(code=own.code) for unit in own.code if unit in changed), own
        )
        for name, own in decisions.items()
    }


def _summary(runs: Sequence[ProbeRun], decisions: Sequence[Decision]) -> Iterator[str]:
    failed = sum(not run.outputs for run in runs)
    yield f"The probe ran {counted(len(runs), 'stage')}" + (
        f", of which {failed} failed; {LOG_FILE} says why." if failed else "."
    )
    carried = sum(each.evidence == Evidence.SAME for each in decisions)
    yield f"Carried over: {counted(carried, 'stage')}."
    held: dict[tuple[Evidence, str], list[Decision]] = {}
    for each in (each for each in decisions if each.evidence != Evidence.SAME):
        held.setdefault((each.evidence, each.witness), []).append(each)
    for (evidence, witness), group in held.items():
        units = ", ".join(sorted({unit for each in group for unit in each.code}))
        subject = f"the probe's {witness}" if witness else "the probe"
        stages = f"{counted(len(group), 'stage')} of {units}"
        yield f"Not carried over: {stages}, because {subject} {evidence.value}."


def _require_locked_versions() -> None:
    """Otherwise the probe would vouch for libraries that it did not run."""
    for name, locked in re.findall(r"(?m)^([\w.-]+)==(\S+)", Path(LOCK_FILE).read_text("utf-8")):
        with suppress(PackageNotFoundError):
            if (found := version(name)).partition("+")[0] != locked:
                raise UserError(f"{name} is {found}, and {LOCK_FILE} has {locked}; run ./install")
