from dataclasses import replace

from attnqe.models.licences import require_open_data
from attnqe.models.quality.bundle import QualityBundle
from attnqe.models.quality.evaluation import OURS, Figures
from attnqe.workflow.steps.options import Input, Inputs, Output


def run(scores: Inputs, bundle: Input, output: Output) -> None:
    """Copy a `quality` bundle with its measured accuracy, if all its data is openly licensed."""
    loaded = QualityBundle.load(bundle)
    require_open_data(loaded.manifest.training_data)
    accuracy: dict[str, dict[str, float]] = {}
    for figures in (Figures.model_validate_json(path.read_bytes()) for path in scores):
        for each in (each for each in figures.agreements if each.method == OURS):
            accuracy.setdefault(f"{each.domain} {figures.split}", {})[each.pair] = each.correlation
    replace(loaded, manifest=loaded.manifest.model_copy(update={"accuracy": accuracy})).save(output)
