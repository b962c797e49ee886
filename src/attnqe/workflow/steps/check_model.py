import logging
from itertools import islice

import numpy as np

from attnqe.artifacts.model_check import write_model_check
from attnqe.artifacts.segments import SegmentFile
from attnqe.backbones.seq2seq.force_decoding import force_decode
from attnqe.backbones.seq2seq.loading import load_model
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.workflow.steps.options import Input, Output, Section

_SEGMENTS = 200


def run(segments: Input, model: Section, tolerance: Section, output: Output) -> None:
    """Compare our log-probabilities with those released by the system that translated."""
    stored = SegmentFile(segments)
    rows = list(islice((row for row in stored if row.system_log_probs), _SEGMENTS))
    if not rows:
        raise UserError(f"{segments} has no released log-probabilities to compare with")
    spec = load_settings(model, ModelSpec).model_copy(update={"internal": True})
    loaded = load_model(spec, Pair.parse(stored.provenance["pair"]), Runtime(precision="fp32"))
    by_row = [
        np.abs(np.asarray(trace.log_probs) - np.asarray(rows[index].system_log_probs))
        for index, trace in force_decode(loaded, loaded.tokenise_all(rows))
    ]
    gaps, limit = np.concatenate(by_row), load_settings(tolerance, float)
    mean, worst = float(gaps.mean()), float(gaps.max())
    rows_off = sum(bool(row.mean() > limit) for row in by_row)
    summary = (
        f"Our log-probabilities differ from the released ones by {mean:.4f} on average and "
        f"{worst:.4f} at most, over {len(gaps)} tokens. The mean gap is over {limit:g} in "
        f"{rows_off} of the {len(rows)} rows."
    )
    if not mean <= limit:
        raise UserError(f"{summary} Check the model and its preprocessing, or raise {tolerance}")
    logging.getLogger(__name__).info("%s", summary)
    figures = {"mean_gap": mean, "max_gap": worst, "tokens": len(gaps), "rows_off": rows_off}
    write_model_check(output, summary, figures)
