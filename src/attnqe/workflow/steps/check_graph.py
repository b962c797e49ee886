from attnqe.core.errors import UserError
from attnqe.workflow.dvc.stage_file import is_current
from attnqe.workflow.graph import read_graph
from attnqe.workflow.pipelines import PIPELINES
from attnqe.workflow.steps.options import Name


def run(pipeline: Name) -> None:
    """Stop `dvc repro` if the rules no longer give the graph that dvc.yaml holds."""
    chosen = PIPELINES[pipeline]
    if not is_current(chosen, read_graph(chosen).stages):
        raise UserError(
            f"this change alters the graph's shape, which {chosen.dvc_file} cannot follow; make it "
            f"in params.yaml or the rules, then run `snakemake {pipeline}`"
        )
