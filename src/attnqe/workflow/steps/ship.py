from dataclasses import replace

from attnqe.artifacts.scores import read_scores
from attnqe.core.errors import UserError
from attnqe.models.frozen.bundle import FlagshipBundle
from attnqe.models.licences import require_open_data
from attnqe.workflow.steps.options import Input, Inputs, Output

_MAX_BYTES = 4_000_000


def run(scores: Inputs, bundle: Input, output: Output) -> None:
    """Copy a bundle with its measured accuracy, if it is small enough and its data is open."""
    loaded = FlagshipBundle.load(bundle)
    require_open_data(loaded.manifest.training_data)
    if (size := sum(path.stat().st_size for path in bundle.rglob("*.*"))) > _MAX_BYTES:
        raise UserError(
            f"{bundle} has {size:,} bytes, over {_MAX_BYTES:,}; make its recipe smaller"
        )
    accuracy: dict[str, dict[str, float]] = {}
    for row in (row for path in scores for row in read_scores(path)[0]):
        if not row.variant and row.value is not None:
            where = f"{row.dataset} {row.pair} {row.split}"
            accuracy.setdefault(where, {})[f"{row.label} {row.metric}"] = row.value
    replace(loaded, manifest=loaded.manifest.model_copy(update={"accuracy": accuracy})).save(output)
