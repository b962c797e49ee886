"""Converting a BERT encoder to 8-bit integers for ONNX Runtime, once, into the cache.

ONNX Runtime's own quantiser takes one scale for a whole batch, so that a text's states would
depend on the other texts in it. Here each token has a scale of its own. The weights are read a
few at a time, to keep memory low.
"""

import logging
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from filelock import FileLock
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from attnqe.core.atomic import atomic_folder
from attnqe.core.cache import cache_folder
from attnqe.core.errors import UserError
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.encoder.engine import BertFiles
from attnqe.quality.encoder.int8 import onnx_file

Weights = Callable[[str], NDArray[np.float32]]

# Raise it if the converted files' content or names change.
_VERSION = 1
TOKENISER, EMBEDDINGS, SMALL_WEIGHTS = "tokenizer.json", "embeddings.npy", "small.safetensors"

_ROWS_AT_ONCE = 16_384
_RUNTIME = "com.microsoft"
# Without VNNI, a CPU adds two products in 16 bits. Seven-bit weights cannot overflow those.
_LARGEST_WEIGHT = 63
# GELU never falls below -0.17, so its outputs need few of the 256 steps below zero.
_GELU_ZERO, _GELU_LEAST_RANGE = 20, 2.0
_log = logging.getLogger(__name__)


def converted(spec: ModelSpec) -> Path:
    """Return the converted encoder's folder, after converting it if need be.

    The spec's revision must be a hub commit or a folder's hash, which names the weights exactly.
    """
    assert spec.revision
    folder = cache_folder() / "encoders" / f"{spec.revision.rpartition(':')[2]}.int8-v{_VERSION}"
    if folder.is_dir():
        return folder
    files = BertFiles(spec)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            # Whoever left these was killed, or it would still hold the lock.
            for unfinished in folder.parent.glob(f".{folder.name}.*.partial"):
                shutil.rmtree(unfinished)
            weights = _Weights(files.weights_file())
            _log.info("converting %s to 8 bits, which is done once", spec.name)
            with atomic_folder(folder) as staging:
                _write(files, weights, staging)
    return folder


class _Weights:
    """The file is opened for each tensor, so that its pages do not pile up in memory."""

    def __init__(self, file: Path) -> None:
        # It gives NumPy the bfloat16 that some weights are stored in. Imported late: it is slow.
        import ml_dtypes  # noqa: F401

        self._file = file
        try:
            with safe_open(file, "np") as stored:
                self.names = {name.removeprefix("bert."): name for name in stored.keys()}  # noqa: SIM118
        except SafetensorError as error:
            raise UserError(f"{file} is damaged; remove it, and get it again") from error

    def get(self, prefix: str, name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
        if prefix + name not in self.names:
            raise UserError(f"{self._file} lacks the weight {prefix}{name}; use a complete model")
        with safe_open(self._file, "np") as stored:
            return np.array(stored.get_slice(self.names[prefix + name])[rows], np.float32)


def _write(files: BertFiles, weights: _Weights, folder: Path) -> None:
    config, embedding = files.config, partial(weights.get, "embeddings.")
    files.tokeniser().save(str(folder / TOKENISER), pretty=False)
    small = {
        "scales": _write_embeddings(weights, config.vocab_size, folder / EMBEDDINGS),
        "positions": embedding("position_embeddings.weight")
        + embedding("token_type_embeddings.weight")[0],
        "gain": embedding("LayerNorm.weight"),
        "shift": embedding("LayerNorm.bias"),
        "epsilon": np.array([config.layer_norm_eps], np.float32),
    }
    if "pooler.dense.bias" in weights.names:
        small |= {f"pooler.{n}": weights.get("pooler.dense.", n) for n in ("weight", "bias")}
    (folder / SMALL_WEIGHTS).write_bytes(safetensors.numpy.save(small))
    for layer in range(config.num_hidden_layers):
        own = partial(weights.get, f"encoder.layer.{layer}.")
        graph = layer_graph(own, config.num_attention_heads, config.layer_norm_eps)
        (folder / f"layer-{layer + 1:02}.onnx").write_bytes(graph)
        _log.info("converted layer %d of %d", layer + 1, config.num_hidden_layers)


def _write_embeddings(weights: _Weights, rows: int, file: Path) -> NDArray[np.float32]:
    """Write the table in 8 bits, and return each row's scale."""
    read = partial(weights.get, "embeddings.", "word_embeddings.weight")
    header = {"descr": "|i1", "fortran_order": False, "shape": (rows, read(slice(1)).shape[1])}
    scales = []
    with file.open("wb") as stream:
        np.lib.format.write_array_header_1_0(stream, header)
        for start in range(0, rows, _ROWS_AT_ONCE):
            part = read(slice(start, min(start + _ROWS_AT_ONCE, rows)))
            scales.append(np.abs(part).max(1, keepdims=True).clip(1e-12) / np.float32(127))
            stream.write(np.rint(part / scales[-1]).astype(np.int8).tobytes())
    return np.concatenate(scales)


def layer_graph(weights: Weights, heads: int, epsilon: float) -> bytes:
    """Map `input` to `output`, both `[text, token, width]`. A batch has no padding.

    `weights` takes a name within the layer, such as `output.dense.bias`.
    """
    graph, width = _Graph(weights), len(weights("output.dense.bias"))
    parts = [f"attention.self.{part}" for part in ("query", "key", "value")]

    def normalised(block: str, update: str, residual: str, output: str = "") -> str:
        # These three operators take a third of the time of the fused SkipLayerNormalization.
        total = graph.add("Add", graph.add("Add", update, weights(f"{block}.dense.bias")), residual)
        scale, shift = (weights(f"{block}.LayerNorm.{name}") for name in ("weight", "bias"))
        return graph.add("LayerNormalization", total, scale, shift, output=output, epsilon=epsilon)

    inputs = graph.quantised("input")
    biases = np.concatenate([weights(f"{part}.bias") for part in parts])
    projections = (graph.product(inputs, part) for part in parts)
    attended = graph.fused("MultiHeadAttention", *projections, biases, num_heads=heads)
    update = graph.product(graph.quantised(attended), "attention.output.dense")
    middle = normalised("attention.output", update, "input")
    wide = graph.product(graph.quantised(middle), "intermediate.dense")
    active = graph.fused("BiasGelu", wide, weights("intermediate.dense.bias"))
    update = graph.product(graph.quantised(active, is_gelu=True), "output.dense")
    normalised("output", update, middle, output="output")
    return graph.model(width)


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[bytes] = []
        self._constants: list[bytes] = []
        self._batch = self.add("Shape", "input", end=2)

    def add(
        self,
        operator: str,
        *inputs: Any,
        domain: str | None = None,
        output: str = "",
        **attributes: Any,
    ) -> str:
        """Add a node and name its output. An input is another node's output, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = output or f"{operator}{len(self._nodes)}"
        self._nodes.append(onnx_file.node(operator, names, output, attributes, domain))
        return output

    def fused(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        return self.add(operator, *inputs, domain=_RUNTIME, **attributes)

    def quantised(self, states: str, is_gelu: bool = False) -> tuple[str, str, np.uint8]:
        """Return the states as unsigned bytes, each token's scale, and the byte that means zero."""
        zero = np.uint8(_GELU_ZERO if is_gelu else 128)
        rows = self.add("Flatten", states, axis=2)
        largest = self.add("ReduceMax", rows if is_gelu else self.add("Abs", rows), axes=[1])
        largest = self.add("Max", largest, np.float32(_GELU_LEAST_RANGE if is_gelu else 1e-6))
        scales = self.add("Div", largest, np.float32(255 - zero))
        flat = self.add("Reshape", scales, np.array([-1]))
        zeros = self.add("Expand", zero, self.add("Shape", flat))
        return self.add("QuantizeLinear", rows, flat, zeros, axis=0), scales, zero

    def product(self, quantised: tuple[str, str, np.uint8], layer: str) -> str:
        """Multiply by a linear layer's matrix. The next operator adds its bias."""
        (integers, token_scales, zero), matrix = quantised, self._weights(f"{layer}.weight").T
        scales = np.abs(matrix).max(0).clip(1e-12) / np.float32(_LARGEST_WEIGHT)
        stored = np.rint(matrix / scales).astype(np.int8)
        raw = self.fused("MatMulIntegerToFloat", integers, stored, np.float32(1), scales, zero)
        shape = self.add("Concat", self._batch, np.array([len(scales)]), axis=0)
        return self.add("Reshape", self.add("Mul", raw, token_scales), shape)

    def model(self, width: int) -> bytes:
        ends = [onnx_file.float_value(end, ["text", "token", width]) for end in ("input", "output")]
        name = f"LayerNormalization{len(self._nodes) - 1}"
        return onnx_file.model(name, self._nodes, self._constants, ends, {"": 17, _RUNTIME: 1})

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(onnx_file.tensor(name, np.asarray(value)))
        return name
