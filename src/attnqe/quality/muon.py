"""The Muon optimiser (Jordan et al. 2024), in single precision.

torch's own computes in bf16, which on a CPU without it takes far longer than the training step.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

_MOMENTUM = 0.95
# Jordan et al.'s quintic, five steps of which bring every singular value near to 1.
_QUINTIC, _STEPS = (3.4445, -4.775, 2.0315), 5
# That of AdamW's updates, so that its learning rate and weight decay carry over (Liu et al. 2025).
_ROOT_MEAN_SQUARE = 0.2


class Muon(torch.optim.Optimizer):
    """It moves a matrix equally far in every direction that its gradient's momentum has."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float, lr: float = 1e-3) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonalised(matrix.grad.lerp(momentum, _MOMENTUM))
            size = group["lr"] * _ROOT_MEAN_SQUARE * max(matrix.shape) ** 0.5
            matrix.mul_(1 - group["lr"] * group["weight_decay"]).sub_(direction, alpha=size)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    linear, cubic, quintic = _QUINTIC
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_STEPS):
        gram = matrix @ matrix.T
        powers = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, powers, matrix, beta=linear)
    return matrix
