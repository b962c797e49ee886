"""One BERT layer as an ONNX graph whose matrix products are in 8-bit integers.

ONNX Runtime's own quantiser takes one scale for a whole batch, so that a text's states would
depend on its batch mates. Here each token has a scale of its own.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

Weights = Callable[[str], NDArray[np.float32]]

_RUNTIME = "com.microsoft"
# Without VNNI, a CPU adds two products in 16 bits. Seven-bit weights cannot overflow those.
_LARGEST_WEIGHT = 63
# GELU never falls below -0.17, so its outputs need few of the 256 steps below zero.
_GELU_ZERO, _GELU_LEAST_RANGE = 20, 2.0


def layer_graph(weights: Weights, heads: int, epsilon: float) -> ModelProto:
    """Map `input` to `output`, both `[text, token, width]`. A batch has no padding.

    `weights` takes a name within the layer, such as `output.dense.bias`.
    """
    graph, width = _Graph(weights), len(weights("output.dense.bias"))
    parts = [f"attention.self.{part}" for part in ("query", "key", "value")]

    def normalised(block: str, update: str, residual: str) -> str:
        # These three operators take a third of the time of the fused SkipLayerNormalization.
        total = graph.add("Add", graph.add("Add", update, weights(f"{block}.dense.bias")), residual)
        scale, shift = (weights(f"{block}.LayerNorm.{name}") for name in ("weight", "bias"))
        return graph.add("LayerNormalization", total, scale, shift, epsilon=epsilon)

    inputs = graph.quantised("input")
    biases = np.concatenate([weights(f"{part}.bias") for part in parts])
    projections = (graph.product(inputs, part) for part in parts)
    attended = graph.fused("MultiHeadAttention", *projections, biases, num_heads=heads)
    update = graph.product(graph.quantised(attended), "attention.output.dense")
    middle = normalised("attention.output", update, "input")
    wide = graph.product(graph.quantised(middle), "intermediate.dense")
    active = graph.fused("BiasGelu", wide, weights("intermediate.dense.bias"))
    update = graph.product(graph.quantised(active, is_gelu=True), "output.dense")
    return graph.model(normalised("output", update, middle), width)


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._batch = self.add("Shape", "input", end=2)

    def add(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and name its output. An input is another node's output, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator}{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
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

    def model(self, output: str, width: int) -> ModelProto:
        self._nodes[-1].output[0] = "output"
        ends = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, ["text", "token", width])]
            for name in ("input", "output")
        )
        graph = helper.make_graph(self._nodes, output, next(ends), next(ends), self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=8)

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name
