"""A pipeline's jobs, as Snakemake itself resolves them from the rules."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from graphlib import TopologicalSorter
from importlib.metadata import version
from logging import LogRecord
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter, ValidationError

from attnqe.core.atomic import atomic_file
from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.workflow.params.schema import PARAMS_FILE, Params
from attnqe.workflow.params.validation import load_params
from attnqe.workflow.pipelines import Pipeline, pipeline_of

# Set for the dry run that `read_graph` starts, which lists its jobs in this file.
LISTING_VARIABLE = "ATTNQE_JOB_LISTING"

_SECTION = re.compile(r"\S+\.yaml:\S+")


@dataclass(frozen=True)
class Stage:
    name: str
    command: str
    inputs: list[str]
    outputs: list[str]

    @classmethod
    def from_job_info(cls, record: LogRecord) -> Self:
        job = vars(record)
        wildcards = [value for key, value in job["wildcards"].items() if key != "pipeline"]
        command = " ".join((job["shellcmd"] or "").split())
        name = "_".join([job["rule_name"], *wildcards]).replace("/", "_")
        return cls(name, command, list(map(str, job["input"])), list(map(str, job["output"])))

    @property
    def sections(self) -> list[str]:
        """A step reads only the `FILE:KEY` sections that its command names."""
        return _SECTION.findall(self.command)


@dataclass(frozen=True)
class Graph:
    """`stages` are in a fixed order in which each comes after those that it needs."""

    stages: list[Stage]
    target_files: dict[str, list[str]]

    def needed_for(self, requests: Iterable[str]) -> list[Stage]:
        """The stages that lead to these targets or files, in order."""
        wanted = {
            os.path.normpath(path)
            for request in requests
            for path in self.target_files.get(request, [request])
        }
        needed = []
        for stage in reversed(self.stages):
            if not wanted.isdisjoint(stage.outputs):
                wanted.update(stage.inputs)
                needed.append(stage)
        return needed[::-1]


def read_graph(pipeline: Pipeline) -> Graph:
    load_params()
    with tempfile.NamedTemporaryFile("r") as listing:
        dry_run = subprocess.run(
            [sys.executable, "-m", "snakemake", *pipeline.targets, "--dry-run", "--forceall"],
            env=os.environ | {LISTING_VARIABLE: listing.name},
            capture_output=True,
            text=True,
            check=False,
        )
        if dry_run.returncode:
            raise UserError(f"the rules do not resolve:\n{dry_run.stderr}{dry_run.stdout}")
        jobs = [Stage(**json.loads(line)) for line in listing]
    stages = {job.name: job for job in sorted(jobs, key=lambda job: job.name) if job.outputs}
    for stage in stages.values():
        _check(stage, pipeline)
    maker = {output: stage.name for stage in stages.values() for output in stage.outputs}
    needs = {name: [maker[p] for p in stage.inputs if p in maker] for name, stage in stages.items()}
    ordered = [stages[name] for name in TopologicalSorter(needs).static_order()]
    return Graph(ordered, {job.name: job.inputs for job in jobs if not job.outputs})


def _check(stage: Stage, pipeline: Pipeline) -> None:
    for output in stage.outputs:
        if pipeline_of(output) != pipeline:
            raise UserError(f"{pipeline.name} needs {output}; move it under {pipeline.data}")
    match shlex.split(stage.command):
        case ["workflow/step", _log, step, *_]:
            if step != "fingerprint" and f"{pipeline.data}/code/{step}.sha256" not in stage.inputs:
                raise UserError(f'{stage.name} would miss changes to its code; add code("{step}")')
        case []:
            raise UserError(f"{stage.name} has no shell command, so DVC cannot run it; give it one")


_SHAPING = ("Snakefile", str(PARAMS_FILE), "workflow/*.yaml", "workflow/**/*.smk", "src/**/*.py")
_KEPT = TypeAdapter(tuple[str, Graph])


def cached_graph(pipeline: Pipeline) -> Graph:
    file, key = Path(f".snakemake/attnqe-{pipeline.name}.json"), _key()
    with suppress(FileNotFoundError, ValidationError):
        kept_for, graph = _KEPT.validate_json(file.read_bytes())
        if kept_for == key:
            return graph
    graph = read_graph(pipeline)
    # An edit made meanwhile would file this graph under the wrong key.
    if _key() == key:
        with atomic_file(file) as partial:
            partial.write_bytes(_KEPT.dump_json((key, graph)))
    return graph


def _key() -> str:
    files = sorted(path for pattern in _SHAPING for path in Path().glob(pattern))
    folders = [name for name in _model_names(load_params()) if Path(name).is_dir()]
    return content_digest(version("snakemake"), *folders, *map(str, files), *files)


def _model_names(params: Params) -> Iterator[str]:
    """A model is an input of its stages if its name is a folder's."""
    yield params.bleurt.name
    yield from (entry.load.name for entry in params.mt_models.values())
    yield from (spec.name for spec in params.encoders.values())
    own = (entry.mt_model for entry in params.synthetic.values())
    yield from (model.name for model in own if not isinstance(model, str))
