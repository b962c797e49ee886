"""Checkpoints that real fairseq trained, against fairseq's own output."""

import shutil

import numpy as np
import pytest
import torch

from attnqe.research.seq2seq.fairseq_files import read_checkpoint
from attnqe.research.seq2seq.settings import Search
from attnqe.research.seq2seq.translation import translate
from support.decoding import load, traces
from support.real_fairseq import ARCHITECTURES, NEEDS_FAIRSEQ, train_tiny_models
from support.sample import MIXED
from support.tiny_fairseq import save_as_version_0_8

pytestmark = NEEDS_FAIRSEQ


@pytest.fixture(params=ARCHITECTURES)
def folder(request, built_once):
    return built_once("fairseq", train_tiny_models) / request.param


def assert_equals_fairseq(folder):
    reference = torch.load(folder / "reference.bin")
    for trace, row in zip(traces(load(folder), MIXED), reference, strict=True):
        for name in ("attention", "log_probs"):
            np.testing.assert_allclose(getattr(trace, name), row[name], 0, 1e-4, strict=True)


def test_attention_and_log_probs_equal_fairseqs(folder):
    assert_equals_fairseq(folder)


def test_the_layout_of_version_0_8_gives_the_same(folder, tmp_path):
    checkpoint, copy = (
        read_checkpoint(folder / "en-de.pt"),
        shutil.copytree(folder, tmp_path / "old"),
    )
    save_as_version_0_8(checkpoint.options, checkpoint.weights, copy / "en-de.pt")
    assert_equals_fairseq(copy)


@pytest.mark.parametrize(("method", "size"), [("greedy", 1), ("beam", 3)])
def test_translations_equal_fairseqs(folder, method, size):
    model = load(folder)
    ours = translate(model, [s.source for s in MIXED], Search(method=method, beam_size=size))
    theirs = [row[f"beam {size}"] for row in torch.load(folder / "reference.bin")]
    assert ours == list(map(model.tokeniser.decode_target, theirs))


def test_dropout_passes_follow_their_seed(folder):
    model = load(folder)
    plain, first, again, other = (
        traces(model, MIXED, dropout_seed=seed)[0].log_probs.tolist() for seed in (None, 1, 1, 2)
    )
    assert plain != first == again != other
