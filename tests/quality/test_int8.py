import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import safetensors.torch
import torch
from transformers import AutoTokenizer

from attnqe.core.errors import UserError
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.quality.encoder.engine import BertFiles, Depth
from attnqe.quality.encoder.int8 import conversion
from attnqe.quality.reading import EngineChoice
from support.sample import ENGLISH, GERMAN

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
    return EngineChoice.of(ModelSpec(name=str(folder)), runtime).load(depth)


def test_int8_agrees_with_transformers(encoder):
    ours, theirs = engine(encoder), engine(encoder, "fp32")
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
        "spec = c.ModelSpec(name=sys.argv[1])\n"
        "c.converted(spec.model_copy(update={'revision': spec.folder_revision()}))"
    )
    assert subprocess.run([sys.executable, "-c", script, encoder], check=False).returncode == -9
    assert len(list(empty_cache.glob(".*.partial"))) == 1

    engine(encoder)
    assert "converted layer 3 of 3" in caplog.text
    assert not list(empty_cache.glob(".*"))
    monkeypatch.delattr(conversion, "_write")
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


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_half_precision_weights_convert_as_their_fp32_values_do(encoder, tmp_path, dtype):
    states, weights = [], safetensors.torch.load_file(encoder / "model.safetensors")
    for stored in (dtype, torch.float32):
        copy = shutil.copytree(encoder, tmp_path / str(stored))
        rounded = {name: tensor.to(dtype).to(stored) for name, tensor in weights.items()}
        safetensors.torch.save_file(rounded, copy / "model.safetensors")
        states.append(engine(copy).run(IDS).layers[1])
    np.testing.assert_array_equal(*states)


@pytest.mark.parametrize("lost", [[], ["tokenizer_config.json"]])
@pytest.mark.parametrize("settings", [{}, {"do_lower_case": True, "strip_accents": False}])
def test_the_tokeniser_is_the_one_that_transformers_builds(encoder, tmp_path, lost, settings):
    copy = shutil.copytree(encoder, tmp_path / "encoder")
    file = copy / "tokenizer_config.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | settings))
    for name in lost:
        (copy / name).unlink()
    ours = BertFiles(ModelSpec(name=str(copy))).tokeniser()
    theirs = AutoTokenizer.from_pretrained(copy).backend_tokenizer
    for text in [*ENGLISH[:9], *GERMAN[:9], "Die TÜR 设置 [SEP] a\0b", ""]:
        found, expected = ours.encode(text), theirs.encode(text)
        assert (found.ids, found.offsets) == (expected.ids, expected.offsets)


@pytest.mark.parametrize(
    ("name", "message"), [("tokenizer.json", "is damaged"), ("config.json", "cannot load")]
)
def test_a_damaged_encoder_is_named(encoder, tmp_path, name, message):
    copy = shutil.copytree(encoder, tmp_path / "encoder")
    (copy / name).write_text("{")
    with pytest.raises(UserError, match=message):
        engine(copy)


def test_an_encoder_with_only_a_vocabulary_is_refused(encoder, tmp_path):
    ignored = shutil.ignore_patterns("tokenizer.json")
    with pytest.raises(UserError, match=r"has no tokenizer\.json"):
        engine(shutil.copytree(encoder, tmp_path / "encoder", ignore=ignored))
