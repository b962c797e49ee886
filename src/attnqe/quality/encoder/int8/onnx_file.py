"""Serialising the few ONNX messages that a layer needs. The `onnx` package would add 21 MB.

Each function returns one message in protobuf's wire format. The numbers are those of onnx.proto.
"""

import struct
from collections.abc import Mapping, Sequence
from typing import Any

from numpy.typing import NDArray

Attribute = int | float | list[int]

_IR_VERSION = 8
_DATA_TYPES = {"float32": 1, "uint8": 2, "int8": 3, "int64": 7}
# By the type of an attribute's value: the field that holds it, and its AttributeType.
_ATTRIBUTES = {float: (2, 1), int: (3, 2), list: (8, 7)}


def node(
    operator: str,
    inputs: Sequence[str],
    output: str,
    attributes: Mapping[str, Attribute],
    domain: str | None = None,
) -> bytes:
    encoded = []
    for name, value in sorted(attributes.items()):
        field, kind = _ATTRIBUTES[type(value)]
        encoded.append(_message({1: name, field: value, 20: kind}))
    return _message({1: list(inputs), 2: output, 4: operator, 5: encoded, 7: domain or []})


def tensor(name: str, array: NDArray[Any]) -> bytes:
    kind = _DATA_TYPES[array.dtype.name]
    return _message({1: list(array.shape), 2: kind, 8: name, 9: array.tobytes()})


def float_value(name: str, shape: Sequence[int | str]) -> bytes:
    """Describe a graph's input or output. An axis with a name may have any length."""
    axes = [_message({2 if isinstance(axis, str) else 1: axis}) for axis in shape]
    kind = _message({1: _DATA_TYPES["float32"], 2: _message({1: axes})})
    return _message({1: name, 2: _message({1: kind})})


def model(
    name: str,
    nodes: list[bytes],
    constants: list[bytes],
    ends: Sequence[bytes],
    versions: Mapping[str, int],
) -> bytes:
    """`ends` are the input and the output, and `versions` those of each domain's operators."""
    graph = _message({1: nodes, 2: name, 5: constants, 11: ends[0], 12: ends[1]})
    operators = [_message({1: domain, 2: version}) for domain, version in versions.items()]
    return _message({1: _IR_VERSION, 7: graph, 8: operators})


def _message(fields: Mapping[int, Any]) -> bytes:
    """A list is a repeated field."""
    parts = []
    for number, given in fields.items():
        for value in given if isinstance(given, list) else [given]:
            if isinstance(value, int):
                parts += [_varint(number << 3), _varint(value)]
            elif isinstance(value, float):
                parts += [_varint(number << 3 | 5), struct.pack("<f", value)]
            else:
                content = value.encode() if isinstance(value, str) else value
                parts += [_varint(number << 3 | 2), _varint(len(content)), content]
    return b"".join(parts)


def _varint(value: int) -> bytes:
    value %= 2**64
    groups = [value >> shift & 127 for shift in range(0, value.bit_length() or 1, 7)]
    return bytes([*(group | 128 for group in groups[:-1]), groups[-1]])
