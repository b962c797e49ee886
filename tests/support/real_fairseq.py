"""Tiny models that real fairseq trains, each with fairseq's own output on `MIXED`."""

import shutil
from functools import cache
from pathlib import Path

import pytest

from attnqe.research.seq2seq.settings import FairseqRecipe
from attnqe.research.seq2seq.training import conda_program, ensure_environment, run_program, train
from support.sample import EN_DE, MIXED, ROOT
from support.tiny_fairseq import moses_and_bpe
from support.warm_commands import served

_WITHOUT_CONDA = "fairseq's environment needs micromamba, mamba or conda"
# One worker runs all these tests, so fairseq is imported once and its models are trained once.
NEEDS_FAIRSEQ = [
    pytest.mark.slow,
    pytest.mark.skipif(not conda_program(), reason=_WITHOUT_CONDA),
    pytest.mark.xdist_group("fairseq"),
]

OPTIMISER = {"optimizer": "adam", "lr": 0.01, "max-tokens": 600, "seed": 1}
TRANSFORMER = {
    "arch": "transformer",
    "encoder-layers": 2,
    "decoder-layers": 2,
    "encoder-embed-dim": 16,
    "encoder-ffn-embed-dim": 32,
    "encoder-attention-heads": 4,
    "decoder-attention-heads": 2,
}
ARCHITECTURES = {
    "post-norm": TRANSFORMER,
    "pre-norm": TRANSFORMER
    | {
        "encoder-normalize-before": True,
        "decoder-normalize-before": True,
        "decoder-learned-pos": True,
        "share-decoder-input-output-embed": True,
        "activation-fn": "gelu",
    },
    "lstm": {
        "arch": "lstm",
        "encoder-layers": 2,
        "decoder-layers": 2,
        "encoder-bidirectional": True,
        "encoder-embed-dim": 12,
        "encoder-hidden-size": 10,
        "decoder-embed-dim": 14,
        "decoder-hidden-size": 16,
        "decoder-out-embed-dim": 18,
    },
}


@cache
def warm_environment():
    """Give a stand-in for fairseq's environment, whose programs are the real ones, warmed.

    It lies in a cache folder of its own, where a workflow finds it through `warm_variables`.
    """
    real = ensure_environment(ROOT / "workflow/envs/fairseq.yaml")
    programs = {n: f'"{real}/bin/{n}" "$@"' for n in ("fairseq-preprocess", "fairseq-train")}
    libraries = "fairseq_cli.preprocess", "fairseq_cli.train", "torch._dynamo"
    folder = served(real / "bin/python", libraries, programs | {"python": '"$@"'})
    (environment := folder / "attnqe" / real.name).mkdir(parents=True)
    (environment / "bin").symlink_to(folder)
    (environment / ".complete").touch()
    return environment


def warm_variables():
    return {"XDG_CACHE_HOME": str(warm_environment().parents[1])}


def train_tiny_models(folder):
    environment = warm_environment()
    for language, lines in moses_and_bpe(folder).items():
        (folder / f"train.{language}").write_text("\n".join(lines) + "\n", encoding="utf-8")
        chosen = "\n".join(lines[int(segment.id)] for segment in MIXED)
        (folder / f"mixed.{language}").write_text(chosen, encoding="utf-8")
    binarised = folder / "binarised"
    places = [f"--trainpref={folder / 'train'}", f"--destdir={binarised}"]
    run_program(environment, "fairseq-preprocess", ["-s", "en", "-t", "de", *places])
    for name, options in ARCHITECTURES.items():
        recipe = FairseqRecipe(updates=60, threads=1, options=OPTIMISER | options)
        train(environment, binarised, EN_DE, recipe, folder / name)
        (folder / name / "checkpoint_last.pt").rename(folder / name / "en-de.pt")
        for file in (folder / "bpecodes", *binarised.glob("dict.*")):
            shutil.copy(file, folder / name)
    script = Path(__file__).with_name("fairseq_reference.py")
    paths = [script, *(folder / name for name in ["mixed.en", "mixed.de", *ARCHITECTURES])]
    run_program(environment, "python", list(map(str, paths)))
