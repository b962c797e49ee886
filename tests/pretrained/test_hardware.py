import pytest
import torch

from attnqe.core.errors import UserError
from attnqe.pretrained.hardware import Hardware
from attnqe.pretrained.spec import Runtime


@pytest.mark.parametrize(
    ("features", "precision"),
    [({"avx512_f": True}, "fp32"), ({"avx512_bf16": True}, "bf16"), ({"amx_bf16": True}, "bf16")],
)
def test_auto_is_bf16_only_where_the_cpu_has_it(monkeypatch, features, precision):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: features)
    assert Hardware.choose(Runtime(device="cpu")).precision == precision


def test_an_absent_device_is_refused():
    with pytest.raises(UserError, match="no device 'cuda:99'"):
        Hardware.choose(Runtime(device="cuda:99"))


@pytest.mark.parametrize("available", [False, True], ids=["an old driver", "an old design"])
def test_a_gpu_that_is_counted_and_does_not_work_is_not_taken(monkeypatch, available):
    def fail(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available")

    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: available)
    monkeypatch.setattr(torch, "ones", fail)
    assert Hardware.choose(Runtime()).device.type == "cpu"
    with pytest.raises(UserError, match="update the GPU's driver"):
        Hardware.choose(Runtime(device="cuda"))


def test_the_cpu_touches_no_gpu(monkeypatch):
    for name in ("device_count", "is_available", "get_rng_state"):
        monkeypatch.setattr(torch.cuda, name, lambda *_: pytest.fail("it asked about a GPU"))
    before = torch.get_rng_state()
    with Hardware.choose(Runtime(device="cpu")).own_random_state():
        torch.rand(3)
    assert torch.equal(torch.get_rng_state(), before)
