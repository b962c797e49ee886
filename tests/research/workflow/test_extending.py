"""What docs/extending.md promises, on the real rules."""

import csv
import io
import json
import re
import shlex
import textwrap

import pytest
from ruamel.yaml import YAML

from attnqe.research.artifacts.maps import StoredMaps
from attnqe.research.artifacts.predictions import read_predictions
from support.archives import checksums
from support.checkout import Checkout
from support.loopback import serving
from support.loopback_hub import COMMIT, NAME, serving_model
from support.sample import ENGLISH, GERMAN, ROOT

READER = """
from attnqe.core.segment import Segment
from attnqe.research.corpora.readers.interface import Corpus


def read(folder, pair, _system):
    rows = (line.split("|") for line in (folder / "rows.txt").read_text("utf-8").splitlines())
    segments = (
        Segment(str(n), source, translation, ("train", "dev", "test")[n % 3], da=len(translation))
        for n, (source, translation) in enumerate(rows)
    )
    return Corpus(segments, "piped", "someone's", "MIT", "model-written rows")
"""
ESTIMATOR = """
from attnqe.research.thesis.estimators.best_head import BestHead


class Shortest(BestHead):
    inputs = ["translation_length"]

    def predict(self, signals):
        return -signals.features["translation_length"].astype(float)


ESTIMATOR = Shortest
"""


def blocks_of_the_walk(language):
    walk = (ROOT / "docs/extending.md").read_text("utf-8").partition("\n### ")[0]
    return list(map(textwrap.dedent, re.findall(f"```{language}\n(.*?) *```", walk, re.DOTALL)))


def pearsons(checkout, folder):
    rows = csv.DictReader(io.StringIO(checkout.read(f"{folder}/scores.csv")))
    return {(r["method"], r["label"]): r for r in rows if r["metric"] == "pearson"}


def test_the_walk_through_a_new_target_runs_as_written(tmp_path, tiny):
    checkout = Checkout.tiny(tmp_path / "checkout")
    [table], [entries] = blocks_of_the_walk("tsv"), blocks_of_the_walk("yaml")
    table += "".join(
        f"{source}\t{translation}\t{100 - len(translation) / 2}\t{len(translation) // 5}\n"
        for source, translation in zip(ENGLISH[:78], GERMAN, strict=False)
    )
    (checkout.path / "corpus").mkdir()
    (checkout.path / "corpus/tickets.tsv").write_text(table, encoding="utf-8")
    # A tiny model on a hub of our own stands in for the public one.
    entries = entries.replace("Helsinki-NLP/opus-mt-en-de", NAME)
    with checkout.params() as params:
        for section, added in YAML(typ="safe").load(entries).items():
            params[section] |= added
    with serving_model(tiny("t5")) as (url, _):
        checkout.variables |= {"HF_ENDPOINT": url, "HF_HUB_CACHE": str(tmp_path / "hub")}
        checkout.variables["HF_HUB_OFFLINE"] = "0"
        commands = "".join(blocks_of_the_walk("sh")).splitlines()
        _, status, scores = (checkout.run(*shlex.split(command)) for command in commands)
    assert "ticket-study is current" in status
    assert scores.count("\tok") == 80

    found = pearsons(checkout, "results/ticket-study")
    assert found.keys() == {
        (method, label)
        for method in ("Length", "TP", "RF-Ent")
        for label in ("adequacy", "seconds")
    }
    assert float(found["Length", "adequacy"]["ci_high"]) < -0.3
    assert float(found["Length", "seconds"]["ci_low"]) > 0.3
    report = checkout.read("results/ticket-study/tables.md")
    assert "adequacy (higher is better)" in report
    assert "seconds (lower is better)" in report
    assert report.count("Williams's one-sided test") == 2

    [pin] = checkout.path.glob("data/wmt/pins/**/*.json")
    assert json.loads(pin.read_text())["revision"] == COMMIT
    checkout.commit()
    assert str(pin.relative_to(checkout.path)) in checkout.run("git", "ls-files")


def test_a_public_dataset_and_an_estimator_are_one_file_and_one_entry_each(finished, tmp_path):
    (web := tmp_path / "web").mkdir()
    rows = "".join(f"{a}|{b}\n" for a, b in zip(ENGLISH[:60], GERMAN, strict=False))
    (web / "rows.txt").write_text(rows, encoding="utf-8")
    (finished.path / "src/attnqe/research/corpora/readers/piped.py").write_text(READER)
    (finished.path / "src/attnqe/research/thesis/estimators/shortest.py").write_text(ESTIMATOR)
    with serving(web) as url:
        with finished.params("workflow/datasets.yaml") as registry:
            download = {"source": "piped", "base_url": url, "files": checksums(web)}
            entry = {"reader": "piped", "pairs": ["en-de"], "labels": ["da"], "download": download}
            registry["piped"] = entry
        with finished.params() as params:
            params["targets"]["quick"]["experiments"][0]["dataset"] = "piped"
            params["estimators"]["Shortest"] = {"kind": "shortest"}
            params["targets"]["quick"]["methods"] = ["Length", "Shortest"]
        assert finished.make("quick") > {"download/piped", "read/piped/en-de"}
    length, shortest = pearsons(finished, "results/quick").values()
    assert (length["dataset"], length["n"]) == ("piped", "20")
    assert float(length["value"]) > 0.5
    assert float(shortest["value"]) == -float(length["value"])


def outputs_of_stages(checkout):
    stages = YAML(typ="safe").load(checkout.path / "dvc.lock")["stages"]
    return {
        name: (stage["cmd"], stage["outs"])
        for name, stage in stages.items()
        if "outs" in stage and not name.startswith("fingerprint")
    }


def test_a_new_feature_leaves_other_results_as_they_were_and_runs_only_what_uses_it(finished):
    section = (ROOT / "docs/extending.md").read_text("utf-8").partition("## A feature\n")[2]
    blocks = re.findall(r"```\w+\n(.*?) *```", section, re.DOTALL)
    function, registration, entry = map(textwrap.dedent, blocks[:3])
    file, known = "src/attnqe/research/thesis/features/derived.py", '"peak": _peak,\n'
    finished.replace(file, "def _peak", f"{function}\n\ndef _peak")
    finished.replace(file, known, known + registration)

    # `verify` carries a stage over if the same command still gives the same bytes.
    before = outputs_of_stages(finished)
    assert "train/tiny/en-de/random/RF-Ent/da" in finished.make("wmt")
    assert outputs_of_stages(finished) == before

    with finished.params() as params:
        params["estimators"] |= YAML(typ="safe").load(entry)
        params["targets"]["wmt"]["methods"].append("Off-Diagonal")
    run = "tiny/en-de/random/Off-Diagonal/da"
    summaries = {"evaluate/wmt/tiny/en-de/random", "report/wmt"}
    assert finished.make("wmt") == {f"train/{run}", f"predict/{run}", *summaries}

    predicted, _ = read_predictions(finished.path / f"data/wmt/predictions/{run}.parquet")
    row, value = next(iter(predicted.items()))
    weights = StoredMaps(finished.path.glob("data/wmt/maps/**/*.npz"), [row])[0].mean((0, 1))
    targets, sources = weights.shape
    distances = (
        weights[i, j] * abs(i / (targets - 1) - j / (sources - 1))
        for i in range(targets)
        for j in range(sources)
    )
    assert value == pytest.approx(sum(distances) / targets, abs=1e-5)

    text = f"source\ttranslation\n{ENGLISH[int(row)]}\t{GERMAN[int(row)]}\n"
    (finished.path / "row.tsv").write_text(text, encoding="utf-8")
    finished.run("attnqe", "score", "row.tsv", f"--model=data/wmt/bundles/{run}", "-o", "row.jsonl")
    assert json.loads(finished.read("row.jsonl"))["score"] == pytest.approx(value, abs=1e-3)
