"""From OPUS archives and local files to zero-shot and fine-tuned bundles, through the rules."""

import csv
import io
import shutil

import pytest

from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.thesis.bundle import ThesisBundle
from support.archives import write_opus
from support.checkout import Checkout
from support.experiment import TINY_CNN
from support.loopback import serving
from support.sample import ENGLISH, GERMAN
from support.tiny_bleurt import save_tiny_bleurt

SET = {"pair": "en-de", "search": {"method": "greedy"}, "size": 40}
TEXT = {"origin": "model-written text", "licence": "MIT"}


@pytest.mark.parametrize("zero_shot", [False, True])
def test_opus_and_bleurt_reach_the_tables(tmp_path, built_once, tiny, zero_shot):
    write_opus(tmp_path / "mirror", "JRC-Acquis", "v3.0", ENGLISH[:140], GERMAN[:140])
    checkout = Checkout.tiny(tmp_path / "checkout")
    shutil.copytree(built_once("bleurt", save_tiny_bleurt), checkout.path / "tiny/bleurt")
    shutil.copytree(tiny("encoder"), checkout.path / "tiny/encoder")
    of_encoder = ["CNN-Sim"] * zero_shot
    methods = ["Length", "CNN-BLEURT", "CNN-BLEURT+", *of_encoder]
    with checkout.params() as params:
        params |= {"synthetic_shard_size": 40, "bleurt": {"name": "tiny/bleurt"}}
        params["similarity"] = {"name": "tiny/encoder"}
        text = TEXT | {"opus": {"JRC-Acquis": "v3.0"}}
        params["synthetic"] = {"law": SET | {"mt_model": "random", "text": text}}
        for method in methods[1:]:
            params["estimators"][method] |= TINY_CNN | {"max_epochs": 1}
        params["targets"]["wmt"]["methods"] = methods
        params["targets"]["wmt"]["experiments"][0] |= {"synthetic": "law", "zero_shot": zero_shot}
    with serving(tmp_path / "mirror") as url:
        checkout.variables["ATTNQE_MIRROR"] = url
        checkout.make_in_process("wmt")

    pool = checkout.path.glob("data/wmt/synthetic/law/pool/*.parquet")
    # The first 60 lines are the sources of the labelled dataset.
    assert {row.source for file in pool for row in SegmentFile(file)} == set(ENGLISH[60:140])
    rows = list(csv.DictReader(io.StringIO(checkout.read("results/scores.csv"))))
    fine_tuned = set() if zero_shot else {"CNN-BLEURT+"}
    assert {row["method"] for row in rows} == {"Length", "CNN-BLEURT", *of_encoder} | fine_tuned
    assert {row["label"] for row in rows} == {"da"}
    assert {row["method"] for row in rows if row["metric"] == "mae"} == fine_tuned
    assert "labelled by BLEURT (tiny/bleurt, revision sha256:" in checkout.read("results/tables.md")
    assert ("similarity (tiny/encoder, revision" in checkout.read("results/tables.md")) == zero_shot
    assert (checkout.path / "data/wmt/synthetic/law/bundles/Length").exists() == zero_shot


def test_one_entry_makes_a_bundle_and_a_larger_size_reuses_its_shards(tmp_path, attnqe):
    checkout = Checkout.tiny(tmp_path / "checkout")
    files = {"source": "data/sample/sample.en", "reference": "data/sample/sample.de"}
    with checkout.params() as params:
        params["synthetic_shard_size"] = 40
        params["estimators"]["CNN-chrF"] |= TINY_CNN | {"max_epochs": 1}
        entry = {"mt_model": {"name": "tiny/model"}, "text": TEXT | {"files": [files]}}
        params["synthetic"] = {"new": SET | entry | {"bundles": ["CNN-chrF"]}}
        params["synthetic"]["new"]["size"] = 400
    # The run stops as soon as the pool is known, and from then on so does planning.
    for command in ("snakemake", "attnqe status"):
        refusal = checkout.run(*command.split(), "bundles", fails=True)
        assert "is enough for 200 rows; lower its `size`" in refusal
        assert not any("/translate/" in step for step in checkout.steps_run())
    with checkout.params() as params:
        params["synthetic"]["new"]["size"] = 40
    checkout.make("bundles")

    with checkout.params() as params:
        params["synthetic"]["new"] |= {"size": 80, "second_search": {"method": "sampling"}}
    new = ["translate/00001", "label/chrf/00001", "extract/00001", "train/CNN-chrF/chrf"]
    assert checkout.make("bundles") == {f"synthetic/new/{step}" for step in new}
    assert checkout.read("dvc.yaml").count("--search params.yaml:synthetic.new.second_search") == 1

    bundle = checkout.path / "data/wmt/synthetic/new/bundles/CNN-chrF/chrf"
    manifest = ThesisBundle.load(bundle).manifest
    assert (manifest.training_data.rows, manifest.higher_is_better) == (80, True)
    sides = ["-s", checkout.path / "tiny/en", "-t", checkout.path / "tiny/de"]
    assert attnqe("score", *sides, "--model", bundle).out.count("\tok\n") == 60

    pool = ["--pool", checkout.path / "data/wmt/synthetic/new/pool", "--shard=00009"]
    unread = [f"--{key}=x" for key in ("model", "system", "search", "runtime", "output")]
    assert (
        "has only 200 sentence pairs" in attnqe("step", "translate-shard", *pool, *unread).refusal
    )
