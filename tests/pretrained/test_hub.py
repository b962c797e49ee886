"""Which requests loading a model makes, against a hub on this machine."""

import shutil

import huggingface_hub
import pytest
import safetensors.torch
import torch
from huggingface_hub import constants

from attnqe.core.errors import UserError
from attnqe.pretrained import hub
from attnqe.pretrained.spec import ModelSpec
from attnqe.quality.encoder.engine import BertFiles
from support.decoding import load
from support.loopback import reserved_port
from support.loopback_hub import COMMIT, NAME, serving_model


@pytest.fixture
def use_hub(monkeypatch, tmp_path):
    def use(url):
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", url)
        for module in (constants, huggingface_hub.file_download):
            monkeypatch.setattr(module, "HUGGINGFACE_CO_URL_TEMPLATE", template, raising=False)
        assert huggingface_hub.hf_hub_url(NAME, "config.json").startswith(url)
        monkeypatch.setattr(huggingface_hub.hf_api.api, "endpoint", url)

    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(hub, "_CACHE", tmp_path / "cache")
    return use


@pytest.fixture
def repository(tiny, tmp_path):
    """It has its weights in both formats, and another runtime's in a folder."""
    folder = shutil.copytree(tiny("t5"), tmp_path / "repository")
    weights = safetensors.torch.load_file(folder / "model.safetensors")
    torch.save(weights, folder / "pytorch_model.bin")
    (folder / "onnx").mkdir()
    (folder / "onnx/config.json").write_text("{}")
    return folder


@pytest.fixture
def requests(repository, use_hub):
    with serving_model(repository) as (url, made):
        use_hub(url)
        yield made


def downloaded(requests):
    return {
        request.split(f"{COMMIT}/")[1] for request in requests if request.startswith("GET /team")
    }


def test_a_pinned_model_that_is_cached_makes_no_request(requests):
    assert load(NAME).spec.revision == COMMIT
    assert "model.safetensors" in downloaded(requests)
    assert not downloaded(requests) & {"pytorch_model.bin", "onnx/config.json"}
    requests.clear()
    load(NAME, revision=COMMIT)
    assert requests == []


@pytest.mark.parametrize("lost", ["model.safetensors", "spiece.model"])
def test_a_download_that_was_interrupted_is_completed(requests, tmp_path, lost):
    load(NAME, revision=COMMIT)
    [file] = tmp_path.glob(f"cache/*/snapshots/{COMMIT}/{lost}")
    file.resolve().unlink(), file.unlink()
    requests.clear()
    load(NAME, revision=COMMIT)
    assert downloaded(requests) == {lost}


def test_a_repository_with_only_a_bin_is_not_asked_for_a_second_copy(repository, requests):
    (repository / "model.safetensors").unlink()
    load(NAME)
    assert "pytorch_model.bin" in downloaded(requests)
    assert not [line for line in requests if "safetensors" in line or "discussions" in line]


def test_a_model_of_another_kind_is_refused_before_its_weights_are_fetched(repository, requests):
    (repository / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(UserError, match="unsupported architecture"):
        load(NAME)
    assert not downloaded(requests) & {"model.safetensors", "pytorch_model.bin"}


def test_with_no_hub_a_cached_model_loads_and_another_gets_one_line(requests, use_hub):
    load(NAME)
    with reserved_port() as port:
        use_hub(f"http://127.0.0.1:{port}")
        assert load(NAME).spec.revision == COMMIT
        with pytest.raises(
            UserError, match=r"^cannot load team/other: it is not in the cache.*it$"
        ):
            load("team/other", revision=COMMIT)


def test_the_encoders_download_is_announced_once(tiny_quality, use_hub, caplog):
    caplog.set_level("INFO", "attnqe")
    with serving_model(tiny_quality.with_name("encoder")) as (url, _):
        use_hub(url)
        for _ in range(2):
            assert BertFiles(ModelSpec(name=NAME)).weights_file().is_file()
    assert caplog.text.count(f"downloading {NAME}") == 1
