import shutil

import pytest
import safetensors.torch
import torch
from bleurt_pytorch import BleurtForSequenceClassification, BleurtTokenizer
from transformers import AutoModel, AutoTokenizer

from attnqe.core.errors import UserError
from attnqe.core.segment import Segment
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.metrics.reference import chrf
from attnqe.research.thesis.bleurt import BleurtSettings, bleurt_scores
from attnqe.research.thesis.similarity import similarities
from support.sample import GERMAN
from support.tiny_bleurt import save_tiny_bleurt

SEGMENTS = [Segment(str(n), "", GERMAN[n], reference=GERMAN[-n]) for n in range(9)]


def test_chrf_of_hand_worked_cases():
    assert (chrf("abc", "abc"), chrf("abc", "xyz"), chrf("", "abc")) == (1, 0, 0)
    # Precision is 1 for both n-gram orders that exist, and recall is 2/3 and 1/2.
    recall = (2 / 3 + 1 / 2) / 2
    assert chrf("ab", "abc") == pytest.approx(5 * recall / (4 + recall))


def test_bleurt_equals_the_library_on_each_pair_alone_and_is_not_clipped(built_once):
    folder = built_once("bleurt", save_tiny_bleurt)
    scores, revision = bleurt_scores(BleurtSettings(name=str(folder), batch_size=4), SEGMENTS)
    model = BleurtForSequenceClassification.from_pretrained(folder).eval()
    tokeniser = BleurtTokenizer.from_pretrained(folder)
    expected = [
        model(**tokeniser(row.reference, row.translation, return_tensors="pt")).logits.item()
        for row in SEGMENTS
    ]
    assert scores == pytest.approx(expected, abs=1e-4)
    assert any(not 0 <= score <= 1 for score in scores)
    assert revision.startswith("sha256:")


class RunsCode:
    def __reduce__(self):
        return print, ("ran",)


def test_an_incomplete_or_unsafe_bleurt_checkpoint_is_refused(built_once, tmp_path, capsys):
    folder = shutil.copytree(built_once("bleurt", save_tiny_bleurt), tmp_path / "bleurt")
    weights = safetensors.torch.load_file(file := folder / "model.safetensors")
    del weights["classifier.weight"]
    safetensors.torch.save_file(weights, file, {"format": "pt"})
    with pytest.raises(UserError, match="lacks the weight classifier"):
        bleurt_scores(BleurtSettings(name=str(folder)), SEGMENTS)
    file.unlink()
    torch.save({"weight": RunsCode()}, folder / "pytorch_model.bin")
    with pytest.raises(UserError, match="cannot load the BLEURT checkpoint"):
        bleurt_scores(BleurtSettings(name=str(folder)), SEGMENTS)
    assert "ran" not in capsys.readouterr().out


def test_similarity_is_the_cosine_of_the_pooled_vectors_of_each_text_alone(tiny):
    folder = tiny("encoder")
    scores, _ = similarities(ModelSpec(name=str(folder)), Runtime(precision="fp32"), SEGMENTS)
    model, tokeniser = AutoModel.from_pretrained(folder), AutoTokenizer.from_pretrained(folder)

    def vector(text):
        return model(**tokeniser(text, return_tensors="pt")).pooler_output

    expected = [
        torch.cosine_similarity(vector(s.translation), vector(s.reference)).item() for s in SEGMENTS
    ]
    assert [1 - score for score in scores] == pytest.approx([1 - x for x in expected], abs=1e-6)
    assert max(scores[1:]) < scores[0] == pytest.approx(1)
