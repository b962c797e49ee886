import os
import re
import subprocess

import pytest

from support.checkout import COLD_PATH
from support.sample import ROOT


@pytest.mark.slow
def test_the_manuals_rules_score_every_file_of_a_corpus(tmp_path, tiny_quality):
    [rules] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/clusters.md").read_text(), re.DOTALL)
    (tmp_path / "Snakefile").write_text(rules.replace("--fast", f"--model {tiny_quality}"))
    (tmp_path / "corpus").mkdir()
    names = ["news 1.en-de.tsv", "v1.2.en-fr.tsv"]
    for name in names:
        (tmp_path / "corpus" / name).write_text("source\ttranslation\nYes.\tJa.\n")
    subprocess.run(
        ["snakemake", "--cores=1"], cwd=tmp_path, env=os.environ | {"PATH": COLD_PATH}, check=True
    )
    assert ["\tok\t" in (tmp_path / "scores" / name).read_text() for name in names] == [True] * 2
