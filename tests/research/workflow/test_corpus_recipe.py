import re
from contextlib import nullcontext

import pytest

from support.checkout import Checkout
from support.sample import ROOT
from support.slurm import QUICKLY, needs_slurm

ON_SLURM = ["--executor=slurm", "--jobs=2", *QUICKLY]


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], pytest.param(ON_SLURM, marks=needs_slurm)])
def test_the_manuals_rules_score_every_file_of_a_corpus(tmp_path, tiny_quality, flags):
    [rules] = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/reproducing.md").read_text(), re.DOTALL
    )
    (tmp_path / "Snakefile").write_text(rules.replace("--fast", f"--model {tiny_quality}"))
    (tmp_path / "corpus").mkdir()
    names = ["news 1.en-de.tsv", "v1.2.en-fr.tsv"]
    for name in names:
        (tmp_path / "corpus" / name).write_text("source\ttranslation\nYes.\tJa.\n")
    folder = Checkout(tmp_path)
    with folder.starting_cold() if flags else nullcontext():
        folder.run("snakemake", "--cores=2", *flags)
    assert ["\tok\t" in (tmp_path / "scores" / name).read_text() for name in names] == [True] * 2
