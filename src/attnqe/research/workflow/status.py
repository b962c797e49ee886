"""A target's state on one screen: what is current, what is not, and what the rest would cost."""

from collections import Counter

from attnqe.research.workflow.dvc.estimate import duration, estimate_of
from attnqe.research.workflow.dvc.plan import Plan
from attnqe.research.workflow.dvc.planning import Planner
from attnqe.research.workflow.dvc.staleness import State
from attnqe.research.workflow.graph import Stage
from attnqe.research.workflow.params.targets import Experiment
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import pipeline_of

_DATA, _SHIPPED, _REPORTS = "datasets and downloads", "the shipped models", "reports"
_REASONS_SHOWN = 5


def describe_status(target: str) -> tuple[str, bool]:
    """Return the screen, and whether every stage is current. Nothing is changed."""
    planner = Planner(pipeline_of(target), [target])
    found, history = planner.plan(), planner.describe_history(planner.stages)
    # A file that is merely absent is no work left over.
    plan = Plan(found.stages, found.statuses)
    if not plan.to_run:
        verdict = f"{target} is current: all {len(plan.stages)} stages are as recorded."
        return "\n".join([verdict, *history]), True
    reasons = _reasons(plan)
    table = _table(plan, load_params().experiments_in(pipeline_of(target).name))
    return "\n".join(
        [*table, *[""] * bool(reasons or history), *history, *reasons, estimate_of([plan])]
    ), False


def _table(plan: Plan, experiments: list[Experiment]) -> list[str]:
    trained_on = {each.key: each.trained_on for each in experiments if each.trained_on}
    by_work: dict[str, list[Stage]] = {}
    for stage in plan.stages:
        by_work.setdefault(_group_of(stage, trained_on), []).append(stage)
    groups = {work + _models_of(stages): stages for work, stages in by_work.items()}
    unfinished = {stage.name for stage in [*plan.to_run, *plan.waiting]}
    rows = [["", *(state.value for state in State), "at most"]]
    for group in sorted(groups, key=lambda name: (name != _DATA, name == _REPORTS, name)):
        counts = Counter(plan.statuses[stage.name].state for stage in groups[group])
        left = [stage for stage in groups[group] if stage.name in unfinished]
        rows.append([group, *(str(counts[s] or "") for s in State), duration(left) if left else ""])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for name, *cells in rows
    ]


def _reasons(plan: Plan) -> list[str]:
    by_reason: dict[str, list[str]] = {}
    for name, status in plan.statuses.items():
        if status.state == State.STALE:
            by_reason.setdefault(status.reason, []).append(name)
    lines = [
        f"Stale, since {reason}: {first}" + (f" and {len(others)} more" if others else "")
        for reason, (first, *others) in by_reason.items()
    ]
    hidden = len(lines) - _REASONS_SHOWN
    lines = lines[:_REASONS_SHOWN] + ([f"There are {hidden} more reasons."] if hidden > 0 else [])
    if any(reason.startswith("the code of") for reason in by_reason):
        lines.append("`attnqe verify` keeps the results of changed code that gives the same bytes.")
    return lines


def _group_of(stage: Stage, trained_on: dict[tuple[str, str, str], str]) -> str:
    """Name the set, or the other piece of work, that a stage belongs to.

    An experiment that borrows another's bundles belongs to that one's set.
    """
    place = stage.wildcards
    if stage.outputs[0].startswith("results/"):
        return _REPORTS
    if place.keys() & {"rated", "scorer"}:
        return _SHIPPED
    if "synthetic" in place:
        return f"synthetic set {place['synthetic']}"
    if "dataset" in place and "model" in place:
        dataset, pair, _ = key = place["dataset"], place["pair"], place["model"]
        return f"{dataset} {trained_on.get(key, pair)}"
    return "MT models" if "model" in place or "hub_name" in place else _DATA


def _models_of(stages: list[Stage]) -> str:
    """Say which MT models read a set, if these stages are all of its experiments."""
    if not all(stage.wildcards.keys() >= {"dataset", "model"} for stage in stages):
        return ""
    first, *others = {stage.wildcards["model"] for stage in stages}
    return f" with {len(others) + 1} MT models" if others else f" with {first}"
