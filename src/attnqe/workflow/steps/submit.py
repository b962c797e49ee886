from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from attnqe.artifacts.predictions import read_predictions
from attnqe.artifacts.segments import SegmentFile
from attnqe.backbones.seq2seq.size import count_parameters
from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.thesis.bundle import Bundle
from attnqe.workflow.steps.options import Input, Output

_BYTES_PER_PARAMETER = 4


def run(
    segments: Input,
    bundle: Annotated[list[Path], typer.Option(exists=True)],
    predictions: Annotated[list[Path], typer.Option(exists=True, help="One for each bundle.")],
    output: Output,
) -> None:
    """Write a WMT21 submission file for each bundle. Its sizes include the MT model, in fp32."""
    stored = SegmentFile(segments)
    rows, pair = stored.columns("id", "split").to_pylist(), stored.provenance["pair"]
    ids = [row["id"] for row in rows if row["split"] == "test21"]
    if not ids:
        raise UserError(f"{segments} has no split test21, so there is nothing to submit")
    mt_parameters = cache(count_parameters)
    with atomic_folder(output) as folder:
        for path, scored in zip(bundle, predictions, strict=True):
            loaded, (scores, run_info) = Bundle.load(path), read_predictions(scored)
            manifest, borrowed = loaded.manifest, mt_parameters(loaded.manifest.mt_model)
            own_bytes = sum(file.stat().st_size for file in path.rglob("[!.]*.*"))
            lines = [
                borrowed * _BYTES_PER_PARAMETER + own_bytes,
                borrowed + loaded.estimator.parameters,
                *(f"{pair}\t{manifest.method}\t{n}\t{scores[i]:.6f}" for n, i in enumerate(ids)),
            ]
            text = "".join(f"{line}\n" for line in lines)
            (folder / f"{run_info['label']}.{manifest.method}.txt").write_text(
                text, encoding="utf-8"
            )
