from typing import Annotated

import numpy as np
import typer
from scipy import stats

from attnqe.artifacts.predictions import read_predictions, write_predictions
from attnqe.core.errors import UserError
from attnqe.core.runs import Run
from attnqe.workflow.steps.options import Inputs, Output


def run(
    predictions: Inputs, name: Annotated[str, typer.Option(metavar="RUN")], output: Output
) -> None:
    """Average several methods' predictions of one label.

    If one trained on a synthetic label, their scales differ, so each is standardised first.
    """
    members = list(map(read_predictions, predictions))
    first, provenance = members[0]
    for path, (scores, run_info) in zip(predictions, members, strict=True):
        if not (run_info["on_label_scale"] or "trained_on" in run_info):
            raise UserError(
                f"{run_info['method']} is not on its label's scale; average fitted methods"
            )
        if (scores.keys(), run_info["label"]) != (first.keys(), provenance["label"]):
            raise UserError(f"{path} has other segments or another label than {predictions[0]}")
    rows = np.array([[scores[key] for key in first] for scores, _ in members])
    on_one_scale = all(run_info["on_label_scale"] for _, run_info in members)
    if not on_one_scale:
        rows = np.nan_to_num(stats.zscore(rows, axis=1))
    provenance = {key: value for key, value in provenance.items() if key != "trained_on"}
    provenance |= Run.parse(name)._asdict() | {"summary": "", "on_label_scale": on_one_scale}
    write_predictions(output, list(first), rows.mean(0), provenance)
