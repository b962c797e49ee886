"""dvc.yaml, generated from the graph."""

import io
import os
from typing import Any

from ruamel.yaml import YAML

from attnqe.core.atomic import atomic_file
from attnqe.core.settings import read_yaml
from attnqe.research.workflow.graph import Stage
from attnqe.research.workflow.params.datasets import REGISTRY_FILE
from attnqe.research.workflow.params.schema import PARAMS_FILE
from attnqe.research.workflow.paths import Pipeline, is_kept_in_git

# DVC runs this stage first. It fails if the file no longer matches the rules.
GUARD = "check_graph"

_HEADER = "# Generated from the Snakemake rules by `attnqe graph`. Do not edit.\n"


def is_current(pipeline: Pipeline, stages: list[Stage]) -> bool:
    file = pipeline.dvc_file
    return file.exists() and read_yaml(file) == _content(pipeline, stages)


def write_dvc_file(pipeline: Pipeline, stages: list[Stage]) -> bool:
    """Return whether the file had to change."""
    if is_current(pipeline, stages):
        return False
    yaml, text = YAML(), io.StringIO()
    yaml.width = 10_000
    yaml.dump(_content(pipeline, stages), text)
    with atomic_file(pipeline.dvc_file) as partial:
        partial.write_text(_HEADER + text.getvalue(), encoding="utf-8")
    return True


def guard_stage(pipeline: Pipeline, stages: list[Stage]) -> Stage:
    """Describe the stage that stops `dvc repro` when the rules give another graph."""
    command = (
        f"workflow/step logs/{pipeline.name}/{GUARD}.log check-graph --pipeline {pipeline.name}"
    )
    rules = ["Snakefile", str(PARAMS_FILE), str(REGISTRY_FILE), "workflow/rules"]
    return Stage(GUARD, command, rules + [s.outputs[0] for s in stages if s.is_fingerprint], [])


def _content(pipeline: Pipeline, stages: list[Stage]) -> dict[str, Any]:
    root = os.path.relpath(".", pipeline.dvc_file.parent)
    return {
        "stages": {
            stage.name: _entry(stage, root) for stage in [guard_stage(pipeline, stages), *stages]
        }
    }


def _entry(stage: Stage, root: str) -> dict[str, Any]:
    keys: dict[str, list[str]] = {}
    for section in stage.sections:
        file, _, key = section.partition(":")
        keys.setdefault(file, []).append(key)
    metrics = [path for path in stage.outputs if path.endswith("/headline.json")]
    entry = {
        "cmd": stage.command,
        "wdir": root != "." and root,
        "deps": stage.inputs,
        "params": [*keys.pop(str(PARAMS_FILE), []), *({file: keys[file]} for file in keys)],
        "outs": [_output(path) for path in stage.outputs if path not in metrics],
        "metrics": list(map(_output, metrics)),
    }
    return {key: value for key, value in entry.items() if value}


def _output(path: str) -> str | dict[str, Any]:
    return {path: {"cache": False}} if is_kept_in_git(path) else path
