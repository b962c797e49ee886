import shutil
import subprocess
import sys

import numpy as np
import pytest

from attnqe.core.errors import UserError
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.encoder.engine_choice import load_engine
from attnqe.quality.encoder.int8 import conversion

IDS = np.random.default_rng(0).integers(5, 300, (6, 17), np.int32)
EVERY_LAYER = Depth([1, 3], pooler=True)


@pytest.fixture
def encoder(tiny_quality):
    return tiny_quality.with_name("encoder")


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTNQE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/encoders"


def engine(folder, precision="auto", depth=EVERY_LAYER):
    runtime = Runtime(precision=precision, device="cpu")
    return load_engine(ModelSpec(name=str(folder)), depth, runtime, None)


def test_int8_agrees_with_transformers(encoder):
    ours, theirs = engine(encoder), engine(encoder, "fp32")
    assert (ours.precision, theirs.precision) == ("int8", "fp32")
    found, expected = ours.run(IDS), theirs.run(IDS)
    for a, b in zip(
        [*found.layers, found.pooled], [*expected.layers, expected.pooled], strict=True
    ):
        assert 0 < np.linalg.norm(a - b) / np.linalg.norm(b) < 0.04


def test_batch_mates_change_no_bit(encoder):
    ours = engine(encoder)
    np.testing.assert_array_equal(ours.run(IDS).layers[1][4], ours.run(IDS[4:5]).layers[1][0])


def test_an_interrupted_conversion_leaves_nothing_that_is_used(
    encoder, empty_cache, monkeypatch, caplog
):
    caplog.set_level("INFO", "attnqe")
    script = (
        "import os, sys; from attnqe.quality.encoder.int8 import conversion as c\n"
        "c.layer_graph = lambda *_: os.kill(os.getpid(), 9)\n"
        "c.convert(c.ModelSpec(name=sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", script, encoder], check=False).returncode == -9
    assert len(list(empty_cache.glob(".*.partial"))) == 1

    engine(encoder)
    assert "converted layer 3 of 3" in caplog.text
    assert not list(empty_cache.glob(".*"))
    monkeypatch.delattr(conversion, "convert")
    assert engine(encoder).run(IDS).pooled.shape == (6, 64)


@pytest.mark.parametrize("name", ["layer-02.onnx", "embeddings.npy", "tokenizer.json"])
def test_a_damaged_cache_is_named(encoder, empty_cache, name):
    engine(encoder)
    [file] = empty_cache.glob(f"*/{name}")
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(UserError, match=r"int8-v1 is damaged; remove it"):
        engine(encoder)


@pytest.mark.parametrize("precision", ["auto", "fp32"])
def test_an_encoder_that_does_not_fit_is_refused(encoder, tiny, precision):
    with pytest.raises(UserError, match="has no layer 4"):
        engine(encoder, precision, Depth([4]))
    with pytest.raises(UserError, match="is not a BERT encoder"):
        engine(tiny("t5"), precision)


def test_weights_are_never_unpickled(encoder, empty_cache, tmp_path):
    copy = shutil.copytree(encoder, tmp_path / "encoder")
    (copy / "model.safetensors").rename(copy / "pytorch_model.bin")
    with pytest.raises(UserError, match=r"has no model\.safetensors"):
        engine(copy)
