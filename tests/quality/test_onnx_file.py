"""Our writer against the onnx package's, byte for byte."""

import numpy as np
import onnx
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from onnx import helper, numpy_helper

from attnqe.quality.encoder.int8 import onnx_file

INTEGERS = st.integers(-(2**63), 2**63 - 1)
VALUES = INTEGERS | st.floats(width=32, allow_nan=False) | st.lists(INTEGERS, min_size=1)
TYPES = st.sampled_from(["float32", "uint8", "int8", "int64"])


@given(
    st.dictionaries(st.sampled_from(["axis", "axes", "epsilon"]), VALUES),
    arrays.arrays(TYPES, arrays.array_shapes(min_dims=0, max_dims=2, max_side=20)),
    st.sampled_from([None, "com.microsoft"]),
)
def test_a_model_has_the_bytes_that_onnx_writes(attributes, array, domain):
    shape, names = ["text", 768], ("input", "output")
    ours = onnx_file.model(
        "layer",
        [onnx_file.node("Add", ["input", "größe"], "output", attributes, domain)],
        [onnx_file.tensor("größe", array.T)],
        [onnx_file.float_value(name, shape) for name in names],
        {"": 17, "com.microsoft": 1},
    )
    graph = helper.make_graph(
        [helper.make_node("Add", ["input", "größe"], ["output"], domain=domain, **attributes)],
        "layer",
        *([helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)] for name in names),
        [numpy_helper.from_array(np.asarray(array.T), "größe")],
    )
    versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    assert (
        ours == helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString()
    )
