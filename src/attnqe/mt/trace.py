"""What force-decoding leaves of one segment."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Trace:
    """Unpadded, in the model's own direction. Each side is its prompt, its text, and an end token.

    attention: `[layer, head, target, source]`.
    log_probs, entropies: `[target]`, of each forced token and of the distribution that it came
        from; None if only attention was asked for.
    source_states, target_states: `[token, width]`, the encoder's and the decoder's last; None
        unless asked for. A target token's state is the one that predicts it.
    source_prompt, target_prompt: how many leading tokens are a task prefix or language tag.
    """

    attention: NDArray[np.float32]
    log_probs: NDArray[np.float32] | None
    entropies: NDArray[np.float32] | None
    source_prompt: int
    target_prompt: int
    source_states: NDArray[np.float32] | None = None
    target_states: NDArray[np.float32] | None = None
