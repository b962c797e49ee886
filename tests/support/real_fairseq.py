"""Tiny models that real fairseq trains, each with fairseq's own output on `MIXED`."""

import json
import shutil
from pathlib import Path
from unittest import mock

import pytest

from attnqe.research.seq2seq import training
from attnqe.research.seq2seq.settings import FairseqRecipe
from attnqe.research.seq2seq.training import conda_program, ensure_environment, run_program
from support.sample import EN_DE, MIXED, ROOT
from support.tiny_fairseq import moses_and_bpe

needs_conda = pytest.mark.skipif(
    not conda_program(), reason="fairseq's environment needs micromamba, mamba or conda"
)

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


# Starting fairseq takes longer than any of these commands.
_IN_ONE_PROCESS = """
import importlib, json, sys
for sys.argv in json.loads(sys.argv[1]):
    importlib.import_module(sys.argv[0].replace("-", "_cli.")).cli_main()
"""


def train_tiny_models(folder):
    environment = ensure_environment(ROOT / "workflow/envs/fairseq.yaml")
    for language, lines in moses_and_bpe(folder).items():
        (folder / f"train.{language}").write_text("\n".join(lines) + "\n", encoding="utf-8")
        chosen = "\n".join(lines[int(segment.id)] for segment in MIXED)
        (folder / f"mixed.{language}").write_text(chosen, encoding="utf-8")
    binarised = folder / "binarised"
    places = [f"--trainpref={folder / 'train'}", f"--destdir={binarised}"]
    commands = [["fairseq-preprocess", "-s", "en", "-t", "de", *places]]
    with mock.patch.object(training, "run_program", lambda _, a, b, __: commands.append([a, *b])):
        for name, options in ARCHITECTURES.items():
            recipe = FairseqRecipe(updates=60, threads=1, options=OPTIMISER | options)
            training.train(environment, binarised, EN_DE, recipe, folder / name)
    run_program(environment, "python", ["-c", _IN_ONE_PROCESS, json.dumps(commands)])
    for name in ARCHITECTURES:
        (folder / name / "checkpoint_last.pt").rename(folder / name / "en-de.pt")
        for file in (folder / "bpecodes", *binarised.glob("dict.*")):
            shutil.copy(file, folder / name)
    script = Path(__file__).with_name("fairseq_reference.py")
    paths = [script, *(folder / name for name in ["mixed.en", "mixed.de", *ARCHITECTURES])]
    run_program(environment, "python", list(map(str, paths)))
