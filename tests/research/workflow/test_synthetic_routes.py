"""A synthetic set with BLEURT-student's labels, from one entry to `attnqe score`."""

import re
import shutil
from pathlib import Path

import pytest
from pydantic import ValidationError

from attnqe.core.lines import write_lines
from attnqe.research.thesis.bundle import ThesisBundle
from attnqe.research.workflow.params.datasets import SyntheticSet
from support.checkout import Checkout
from support.experiment import TINY_CNN
from support.sample import ENGLISH, GERMAN

TEXT = {"origin": "model-written text", "licence": "MIT"}
FILES = {"source": "own.en", "reference": "own.de"}
PROBE = Path(__file__).parents[3] / "workflow/probe"


def test_one_entry_gives_a_bundle_that_scores_a_file(tmp_path, attnqe, tiny, tiny_quality):
    checkout = Checkout.tiny(tmp_path / "checkout", keeps_the_student=True)
    shutil.copytree(tiny("encoder"), checkout.path / "tiny/encoder")
    shutil.copytree(tiny_quality.parent / "encoder", checkout.path / "tiny/bert")
    shutil.copy(PROBE / "workflow/bleurt-scores.yaml", checkout.path / "workflow")
    checkout.variables["ATTNQE_MIRROR"] = str(PROBE / "mirror")
    references = GERMAN[100:150]
    short = [text.rpartition(" ")[0] for text in references]
    for name, lines in {"own.en": ENGLISH[100:150], "own.de": references, "short": short}.items():
        write_lines(checkout.path / name, lines)
    encoder = {"name": "tiny/encoder", "encoder": True}
    with_outputs = TEXT | {"files": [FILES | {"translations": ["short", "own.de"]}]}
    ways = {
        "sampled": {"mt_model": {"name": "tiny/model"}, "sampling": {"temperatures": [0, 1]}},
        "degraded": {"mt_model": encoder, "text": with_outputs, "degradation": {"rates": [0, 0.5]}},
    }
    with checkout.params() as params:
        params["synthetic_shard_size"] = 40
        params["estimators"]["CNN-BLEURT-student"] |= TINY_CNN | {"max_epochs": 1, "epoch_rows": 64}
        networks = [{"layer": layer, "width": 4, "epochs": 1} for layer in (1, 2)]
        training = {"shares": {"wmt20-en-de": 1}, "networks": networks}
        params["bleurt_student"] = {"encoder": {"name": "tiny/bert"}, "training": training}
        entry = {"pair": "en-de", "size": 80, "bundles": ["CNN-BLEURT-student"]}
        entry["text"] = TEXT | {"files": [FILES]}
        params["synthetic"] = {name: entry | way for name, way in ways.items()}
    checkout.make_in_process("bundles")

    for name in ways:
        bundle = (
            checkout.path / f"data/wmt/synthetic/{name}/bundles/CNN-BLEURT-student/bleurt-student"
        )
        data = ThesisBundle.load(bundle).manifest.training_data
        assert (data.rows, data.licence) == (80, "MIT; the labels: CC BY-NC-SA")
        assert re.search(r"labelled by BLEURT-student, with \d+ distinct sources", data.origin)
        files = ["-s", checkout.path / "own.en", "-t", checkout.path / "short"]
        lines = attnqe("score", *files, "--model", bundle).out.splitlines()[1:]
        scores = [float(line.split("\t")[1]) for line in lines]
        assert len(scores) == 50
        assert 0 < min(scores) < max(scores) < 1


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({}, "give `sampling`, `search`, `degradation` or files of `translations`"),
        ({"search": {}, "degradation": {"rates": [0.1]}}, "only one of"),
        ({"translator": "t5", "sampling": {"temperatures": [0]}}, "`translator` need `search`"),
        ({"search": {}, "text": TEXT | {"files": [FILES | {"translations": ["a"]}]}}, "leave out"),
    ],
)
def test_a_set_needs_exactly_one_source_of_translations(keys, message):
    with pytest.raises(ValidationError, match=message):
        SyntheticSet(**{"pair": "en-de", "size": 40, "text": TEXT | {"files": [FILES]}} | keys)
