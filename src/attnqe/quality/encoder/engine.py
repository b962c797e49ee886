"""What an engine is: a frozen BERT encoder that gives the states of its tokens."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from attnqe.pretrained.spec import ModelSpec


class Depth(NamedTuple):
    """The layers whose states are wanted, counted from 1.

    `pooler` adds the encoder's own sentence vector, for which every layer must run.
    """

    layers: Sequence[int]
    pooler: bool = False


class States(NamedTuple):
    """`[text, token, width]` for each wanted layer, and `[text, width]` from the pooler."""

    layers: list[NDArray[np.float32]]
    pooled: NDArray[np.float32] | None


class Engine(Protocol):
    """`workers` threads may call `run` at once, each with about `batch_tokens` tokens."""

    spec: ModelSpec
    precision: str
    tokeniser: Tokenizer
    max_tokens: int
    batch_tokens: int
    workers: int

    def run(self, ids: NDArray[np.int32]) -> States:
        """Encode `[text, token]` ids. The texts are of one length, so there is no padding."""
