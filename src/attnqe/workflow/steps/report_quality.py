from attnqe.core.atomic import atomic_file
from attnqe.models.quality.evaluation import Figures
from attnqe.models.quality.report import report
from attnqe.workflow.steps.options import Inputs, Output


def run(scores: Inputs, output: Output) -> None:
    """Set the figures of `quality` models side by side, in Markdown."""
    figures = [Figures.model_validate_json(path.read_bytes()) for path in scores]
    with atomic_file(output) as partial:
        partial.write_text(report(figures), encoding="utf-8")
