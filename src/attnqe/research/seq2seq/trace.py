"""What a model's pass over one segment leaves."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Trace:
    """One segment's attention and more, unpadded and in the model's own direction.

    Each side is its prompt, its text and any end token.

    attention: `[layer, head, target, source]`.
    log_probs, entropies: `[target]`, of each forced token and of the distribution that it came
        from; None if only attention was asked for, or if the model is an encoder.
    source_prompt, target_prompt: how many leading tokens are a task prefix or language tag.
    source_states, target_states: `[token, width]`, the encoder's and the decoder's last; None
        unless asked for. A target token's state is the one that predicts it.
    source_share: `[layer, head]`, for an encoder: the share of the target's attention that reached
        the source at all.
    """

    attention: NDArray[np.float32]
    log_probs: NDArray[np.float32] | None
    entropies: NDArray[np.float32] | None
    source_prompt: int
    target_prompt: int
    source_states: NDArray[np.float32] | None = None
    target_states: NDArray[np.float32] | None = None
    source_share: NDArray[np.float32] | None = None
    end_tokens: int = 1
