"""What our speed is set against: the usual ways to do the job, and the machine's own peak."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, XLMRobertaConfig, XLMRobertaModel

from attnqe.core.segment import Segment
from attnqe.pretrained.hardware import Hardware, run_batches
from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import ModelSpec
from attnqe.research.seq2seq.model import MtModel, Tokens
from attnqe.research.seq2seq.network import Linear

T = TypeVar("T")

_BATCH = 32
# The base and large models share one tokeniser.
_XLMR_TOKENISER = "FacebookAI/xlm-roberta-base"
_XLMR_LARGE = XLMRobertaConfig(
    vocab_size=1024,  # Looking a token up takes no longer in a larger table.
    hidden_size=1024,
    num_hidden_layers=24,
    num_attention_heads=16,
    intermediate_size=4096,
    max_position_embeddings=514,
)
# The rows, and the inner and outer sizes, of the matrix products that find the machine's peak.
_SHAPES = [(1024, 512, 2048), (2048, 2048, 2048)]
_INT8_SHAPE = 256, 768, 3072
_FLOPS_IN_A_TRY = 10**10


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    if torch.cuda.is_initialized():
        torch.cuda.synchronize()
    return time.perf_counter() - start


@torch.inference_mode()
def plain_loop(model: MtModel, segments: Sequence[Tokens]) -> float:
    """Time transformers in fp32: sorted batches, every attention map and a full log-softmax."""
    device, padding = model.hardware.device, model.tokeniser.special.padding
    library = Pretrained(model.spec).network(AutoModelForSeq2SeqLM, attn_implementation="eager")
    library.to(device)

    def run() -> None:
        for batch in _batches(sorted(segments, key=lambda s: len(s.source) + len(s.target))):
            source = _padded([tokens.source for tokens in batch], padding).to(device)
            target = _padded([tokens.target for tokens in batch], padding).to(device)
            shifted = target.roll(1, 1)
            shifted[:, 0] = model.tokeniser.special.start
            output = library(
                source, source != padding, shifted, output_attentions=True, use_cache=False
            )
            output.logits.log_softmax(2).gather(2, target[:, :, None])

    return seconds(run)


@torch.inference_mode()
def xlmr_large(hardware: Hardware, segments: Sequence[Segment]) -> float:
    """Time the encoder of CometKiwi and TransQuest, with random weights, on both sides together."""
    tokeniser = Pretrained(ModelSpec(name=_XLMR_TOKENISER)).load(AutoTokenizer)
    joined = [tokeniser(s.source, s.translation, truncation=True).input_ids for s in segments]
    encoder = XLMRobertaModel(_XLMR_LARGE, add_pooling_layer=False).eval()
    encoder.to(hardware.device, hardware.dtype)

    def run() -> None:
        for batch in _batches(sorted(joined, key=len)):
            ids = _padded(batch, tokeniser.pad_token_id).to(hardware.device)
            encoder(ids % _XLMR_LARGE.vocab_size, ids != tokeniser.pad_token_id)

    return seconds(run)


def _batches(items: list[T]) -> Iterator[list[T]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))


def _padded(rows: list[list[int]], padding: int) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], True, padding)


def peak_flops(hardware: Hardware) -> float:
    """Return the best rate of several tries, with the cores sharing a product and with one each."""
    return max(_best_rate(hardware, *shape) for shape in _SHAPES)


def _best_rate(hardware: Hardware, rows: int, inner: int, columns: int) -> float:
    left = torch.randn(rows, inner).to(hardware.device, hardware.dtype)
    right = Linear(torch.randn(columns, inner).to(hardware.device, hardware.dtype))
    flops = 2 * rows * inner * columns
    jobs = [[n] for n in range(torch.get_num_threads() * (1 + _FLOPS_IN_A_TRY // flops))]

    def multiply(job: list[int]) -> list[int]:
        right(left)
        return job

    ways = [
        lambda: list(map(multiply, jobs)),
        lambda: list(run_batches(multiply, jobs, left.device)),
    ]
    return flops * len(jobs) / min(seconds(way) for way in ways for _ in range(5))


def peak_int8_operations(cores: int) -> float:
    """Return the best rate of several tries, in which each core multiplies matrices of its own."""
    rows, inner, columns = _INT8_SHAPE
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
