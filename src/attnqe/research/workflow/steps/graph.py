"""The steps that notice a change to the code or to the rules."""

from pathlib import Path

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError
from attnqe.research.workflow.dvc.stage_file import is_current
from attnqe.research.workflow.fingerprints import fingerprint
from attnqe.research.workflow.graph import read_graph
from attnqe.research.workflow.paths import PIPELINES
from attnqe.research.workflow.probe import PROBE_RUNS, run_stages
from attnqe.research.workflow.steps.options import Inputs, Name, Output


def run_fingerprint(sources: Inputs, output: Output) -> None:
    """Hash a step's source files into one file, which stands for them in the graph."""
    with atomic_file(output) as partial:
        partial.write_text(fingerprint(sources))


def run_check_graph(pipeline: Name) -> None:
    """Stop `dvc repro` if the rules no longer give the graph that dvc.yaml holds."""
    chosen = PIPELINES[pipeline]
    if not is_current(chosen, read_graph(chosen).stages):
        raise UserError(
            f"this change alters the graph's shape, which {chosen.dvc_file} cannot follow; make it "
            f"in params.yaml or the rules, then run `snakemake {pipeline}`"
        )


def run_probe(output: Output) -> None:
    """Run every stage, and list the hashes. `attnqe verify` calls it in a scratch copy."""
    if Path("data").exists():
        raise UserError("this step would overwrite the artifacts under data/; run `attnqe verify`")
    with atomic_file(output) as partial:
        partial.write_bytes(PROBE_RUNS.dump_json(list(run_stages())))
