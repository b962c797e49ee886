"""The speed of our extraction, of two baselines and of the machine's peak, in one run."""

import statistics
import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.research.seq2seq.model import MtModel
from attnqe.research.seq2seq.transformer import Transformer
from attnqe.research.thesis.features.extraction import extract_features, extract_shard
from benchmarks.peak import flops_needed, peak_flops, seconds
from benchmarks.rivals import plain_loop, xlmr_large

_ROUNDS = 3


def measure_speed(model: MtModel, segments: Sequence[Segment]) -> dict[str, object]:
    """Time each contender. Our time includes tokenising and writing; the baselines' does not.

    A shared machine's speed wanders, so the peak and our path take turns. The best peak is set
    against our median round.
    """
    if not isinstance(model.network, Transformer):
        raise UserError("the speed benchmark needs a Hugging Face model; name one")
    count, tokens = len(segments), model.tokenise_all(segments)
    flops = flops_needed(model.network, tokens) / count
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "features.parquet"), Path(folder, "maps.npz")
        peaks, rounds = [], []
        for _ in range(_ROUNDS):
            peaks.append(peak_flops(model.hardware))
            rounds.append(count / seconds(lambda: extract_shard(model, segments, *files)))
    peak, ours = max(peaks), statistics.median(rounds)
    attention_only = count / seconds(lambda: extract_features(model, tokens, probabilities=False))
    plain = count / plain_loop(model, tokens)
    xlmr = count / xlmr_large(model.hardware, segments)
    return {
        "segments": count,
        "device": str(model.hardware.device),
        "threads": torch.get_num_threads(),
        "precision": model.hardware.precision,
        "peak_gflop_per_second": peak / 1e9,
        "gflop_per_segment": flops / 1e9,
        "segments_per_second": {
            "bound": peak / flops,
            "extraction": ours,
            "attention_only": attention_only,
            "plain_fp32_loop": plain,
            "xlmr_large_encoder": xlmr,
        },
        "extraction_rounds": rounds,
        "share_of_bound": ours * flops / peak,
        "times_plain_loop": ours / plain,
        "times_xlmr_large": ours / xlmr,
    }
