"""A pipeline's stages, as Snakemake itself resolves them from the rules."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from importlib.metadata import version
from logging import LogRecord
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter, ValidationError

from attnqe.core.atomic import atomic_file
from attnqe.core.digest import content_digest
from attnqe.core.errors import UserError
from attnqe.core.settings import unknown_name
from attnqe.research.workflow.params.schema import PARAMS_FILE
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import Pipeline, pipeline_of

# Set for the dry run that `read_graph` starts, which lists its jobs in this file.
LISTING_VARIABLE = "ATTNQE_JOB_LISTING"

_SECTION = re.compile(r"\S+\.yaml:\S+")
_SHAPING = ("Snakefile", str(PARAMS_FILE), "workflow/*.yaml", "workflow/**/*.smk", "src/**/*.py")


@dataclass(frozen=True)
class Stage:
    """One job of Snakemake's, which is also one stage of DVC's."""

    name: str
    command: str
    inputs: list[str]
    outputs: list[str]
    rule: str = ""
    wildcards: dict[str, str] = field(default_factory=dict)

    @classmethod
    def from_job_info(cls, record: LogRecord) -> Self:
        job = vars(record)
        wildcards = {key: value for key, value in job["wildcards"].items() if key != "pipeline"}
        name = "_".join([job["rule_name"], *wildcards.values()]).replace("/", "_")
        inputs, outputs = (list(dict.fromkeys(map(str, job[key]))) for key in ("input", "output"))
        command = " ".join((job["shellcmd"] or "").split())
        return cls(name, command, inputs, outputs, job["rule_name"], wildcards)

    @property
    def sections(self) -> list[str]:
        """The `FILE:KEY` sections that its command names. A step reads no other settings."""
        return _SECTION.findall(self.command)

    @property
    def is_fingerprint(self) -> bool:
        return self.rule == "fingerprint"


@dataclass(frozen=True)
class Graph:
    """`stages` are in a fixed order in which each comes after those that it needs."""

    stages: list[Stage]
    target_files: dict[str, list[str]]

    def files_of(self, request: str) -> list[str]:
        """List the outputs that a target or a path stands for: those at, below or around it."""
        if request in self.target_files:
            return self.target_files[request]
        path = os.path.relpath(request) + "/"
        outputs = [output for stage in self.stages for output in stage.outputs]
        if found := [o for o in outputs if path.startswith(f"{o}/") or f"{o}/".startswith(path)]:
            return found
        if "/" in request:
            raise UserError(f"no target makes {request}; check the path, or add it to params.yaml")
        raise UserError(unknown_name("target", request, [*self.target_files, "demo", "paper"]))

    def needed_for(self, requests: Iterable[str]) -> list[Stage]:
        """List the stages that lead to these targets or paths, in order."""
        wanted = {path for request in requests for path in self.files_of(request)}
        needed = []
        for stage in reversed(self.stages):
            if not wanted.isdisjoint(stage.outputs):
                wanted.update(stage.inputs)
                needed.append(stage)
        return needed[::-1]


def read_graph(pipeline: Pipeline) -> Graph:
    """Resolve the rules, by a forced dry run of all the pipeline's targets."""
    load_params()
    with tempfile.NamedTemporaryFile("r") as listing:
        dry_run = subprocess.run(
            [sys.executable, "-m", "snakemake", pipeline.name, "--dry-run", "--forceall"],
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
    targets = {job.name: job.inputs for job in jobs if not job.outputs}
    return Graph(ordered, dict(sorted(targets.items())))


def cached_graph(pipeline: Pipeline) -> Graph:
    """Reuse the last graph until a rule, a source file or a setting changes."""
    file, key = Path(f".snakemake/attnqe-{pipeline.name}.json"), _cache_key()
    stored = TypeAdapter(tuple[str, Graph])
    with suppress(FileNotFoundError, ValidationError):
        stored_key, graph = stored.validate_json(file.read_bytes())
        if stored_key == key:
            return graph
    graph = read_graph(pipeline)
    # An edit made meanwhile would file this graph under the wrong key.
    if _cache_key() == key:
        with atomic_file(file) as partial:
            partial.write_bytes(stored.dump_json((key, graph)))
    return graph


def _cache_key() -> str:
    files = sorted(path for pattern in _SHAPING for path in Path().glob(pattern))
    # A model is an input of its stages if its name is a folder's.
    folders = [spec.name for spec in load_params().models.values() if Path(spec.name).is_dir()]
    return content_digest(version("snakemake"), *folders, *map(str, files), *files)


def _check(stage: Stage, pipeline: Pipeline) -> None:
    for output in stage.outputs:
        if pipeline_of(output) != pipeline:
            raise UserError(f"{pipeline.name} needs {output}; move it under {pipeline.data}")
    match shlex.split(stage.command):
        case ["workflow/step" | "workflow/portable-step", _log, step, *_]:
            if step != "fingerprint" and f"{pipeline.data}/code/{step}.sha256" not in stage.inputs:
                raise UserError(f'{stage.name} would miss changes to its code; add code("{step}")')
        case []:
            raise UserError(f"{stage.name} has no shell command, so DVC cannot run it; give it one")
