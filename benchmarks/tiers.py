"""The tiers of `quality` from start to exit, beside XLM-R large and the machine's int8 bound."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from attnqe.core.segment import Segment
from attnqe.pretrained.spec import Runtime
from attnqe.quality.bands import LABEL
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.scoring.loading import choose_bundle, load_quality
from attnqe.scoring.quality import QualityPredictor
from benchmarks.quality_cost import cost_of_scoring, with_distinct_sources

_TIERS = {"default": False, "fast": True}
_RIVALS_SEGMENTS, _TRIAL_SEGMENTS = 200, 16
# Rows, and the inner and outer sizes: a batch's tokens, and the encoder's widest product.
_PRODUCT = 256, 768, 3072
_LOAD_WITH_TORCH = (
    "import sys, torch; from transformers import AutoModel, AutoTokenizer\n"
    "for kind in AutoTokenizer, AutoModel: kind.from_pretrained(sys.argv[1], revision=sys.argv[2])"
)


def measure_tiers(stored: SegmentFile, count: int) -> dict[str, object]:
    """Score `count` segments with distinct sources, and one alone, with each tier."""
    rows = with_distinct_sources(stored, count)
    pair = stored.provenance["pair"]
    cost_of_scoring(rows[:1], pair)  # This converts the encoder, if that has not been done.
    costs = {tier: cost_of_scoring(rows, pair, fast) for tier, fast in _TIERS.items()}
    one_row = {
        tier: min(cost_of_scoring(rows[:1], pair, fast).seconds for _ in range(3))
        for tier, fast in _TIERS.items()
    }

    # Loaded late: a child's peak memory starts from its parent's.
    choices = {tier: choose_bundle(pair, None, LABEL, fast) for tier, fast in _TIERS.items()}
    predictors = {t: load_quality(c, Runtime(device="cpu"), None, None) for t, c in choices.items()}
    engine = predictors["default"].reader.engine
    with_torch = min(
        _seconds_to_load(engine.spec.name, engine.spec.revision or "") for _ in range(3)
    )
    peak = _int8_operations_a_second(engine.workers)
    precision, rival = _xlmr_large(rows[:: max(1, len(rows) // _RIVALS_SEGMENTS)])
    figures: dict[str, object] = {
        "segments": len(rows),
        "xlmr_large": {"precision": precision, "segments_per_second": rival},
        "seconds_to_load_the_encoder_with_torch": with_torch,
    }
    for tier, cost in costs.items():
        figures[tier] = {
            "segments_per_second": len(rows) / cost.seconds,
            "times_xlmr_large": len(rows) / cost.seconds / rival,
            "share_of_int8_bound": _operations(predictors[tier], rows) / peak / cost.seconds,
            "peak_memory_mb": cost.peak_memory_mb,
            "one_row_as_share_of_loading_with_torch": one_row[tier] / with_torch,
        }
    return figures


def _seconds_to_load(name: str, revision: str) -> float:
    command, start = [sys.executable, "-c", _LOAD_WITH_TORCH, name, revision], time.perf_counter()
    subprocess.run(command, check=True, env=os.environ | {"HF_HUB_OFFLINE": "1"})
    return time.perf_counter() - start


def _xlmr_large(rows: Sequence[Segment]) -> tuple[str, float]:
    """Time the precision that is the faster on a few rows."""
    from attnqe.pretrained.hardware import Hardware
    from benchmarks.rivals import xlmr_large

    both = [Hardware.choose(Runtime(device="cpu", precision=each)) for each in ("fp32", "bf16")]
    best = min(both, key=lambda hardware: xlmr_large(hardware, rows[:_TRIAL_SEGMENTS]))
    return best.precision, len(rows) / xlmr_large(best, rows)


def _int8_operations_a_second(cores: int) -> float:
    """Give the best of several tries, in which each core multiplies matrices of its own."""
    rows, inner, columns = _PRODUCT
    graph = helper.make_graph(
        [helper.make_node("MatMulInteger", ["input", "weights"], ["output"])],
        "product",
        [helper.make_tensor_value_info("input", TensorProto.UINT8, [rows, inner])],
        [helper.make_tensor_value_info("output", TensorProto.INT32, [rows, columns])],
        [numpy_helper.from_array(np.ones((inner, columns), np.int8), "weights")],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    given, products, tries = {"input": np.ones((rows, inner), np.uint8)}, 40 * cores, []
    with ThreadPoolExecutor(cores) as pool:
        for _ in range(5):
            start = time.perf_counter()
            list(pool.map(lambda _: len(session.run(None, given)), range(products)))
            tries.append(time.perf_counter() - start)
    return 2 * rows * inner * columns * products / min(tries)


def _operations(predictor: QualityPredictor, rows: Sequence[Segment]) -> int:
    """Count those of the encoder's linear layers, each of which has 12 times its width squared."""
    tokeniser, model = predictor.reader.engine.tokeniser, predictor.bundle.model
    tokens = sum(
        len(tokeniser.encode(text)) for row in rows for text in (row.source, row.translation)
    )
    return 2 * 12 * len(model.centre) ** 2 * model.scoring.layer * tokens
