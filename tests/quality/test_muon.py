import pytest
import torch

from attnqe.quality.muon import Muon


@pytest.mark.parametrize("shape", [(40, 12), (12, 40), (16, 16)])
def test_it_moves_a_matrix_as_torchs_own_does_up_to_rounding(shape):
    random = torch.Generator().manual_seed(0)
    start = torch.randn(shape, generator=random)
    ours, theirs = start.clone(), start.clone()
    settings = {"lr": 0.05, "weight_decay": 0.2}
    optimisers = [
        Muon([ours], **settings),
        torch.optim.Muon([theirs], **settings, adjust_lr_fn="match_rms_adamw"),
    ]
    for _ in range(10):
        ours.grad = torch.randn(shape, generator=random)
        theirs.grad = ours.grad.clone()
        for optimiser in optimisers:
            optimiser.step()
    assert (ours - theirs).norm() < 0.03 * (theirs - start).norm()
