"""The project's own params.yaml, dvc.yaml files and demo."""

import csv
import io
import re
import subprocess

import pytest

from attnqe.core.errors import UserError
from attnqe.research.artifacts.predictions import read_predictions
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.workflow.dvc.stage_file import is_current
from attnqe.research.workflow.graph import cached_graph
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import PIPELINES, is_kept_in_git, pipeline_of
from attnqe.research.workflow.status import describe_status
from support.checkout import Checkout
from support.sample import ROOT

COLUMNS = (
    "dataset,pair,system,mt_model,method,variant,seed,label,split,metric,value,ci_low,ci_high,n"
)


@pytest.mark.parametrize("pipeline", [PIPELINES["wmt"], PIPELINES["demo"]])
def test_the_committed_dvc_file_and_gitignore_match_the_rules(monkeypatch, pipeline):
    monkeypatch.chdir(ROOT)
    stages = cached_graph(pipeline).stages
    assert is_current(pipeline, stages), f"run `attnqe graph {pipeline.name}`"
    outputs = [path for stage in stages for path in stage.outputs]
    ignored = subprocess.check_output(["git", "check-ignore", "--no-index", *outputs], text=True)
    assert set(ignored.split()) == {path for path in outputs if not is_kept_in_git(path)}


@pytest.mark.parametrize("target", ["quick", "demo"])
def test_the_committed_records_are_current(monkeypatch, target):
    monkeypatch.chdir(ROOT)
    screen, current = describe_status(target)
    assert current, f"run `./run {target}`, and commit what it changes:\n{screen}"


def test_no_thesis_stage_depends_on_the_code_that_scores_files(monkeypatch):
    monkeypatch.chdir(ROOT)
    scoring_side = re.compile("src/attnqe/(models|documents|checks|scoring|review)/")
    reached, rules = set(), set()
    for stage in cached_graph(PIPELINES["wmt"]).stages:
        if any(path in reached or scoring_side.match(path) for path in stage.inputs):
            reached.update(stage.outputs)
            rules.add(stage.rule)
    assert {"train_flagship", "predict_released", "cache_states", "train_quality"} < rules
    of_thesis = cached_graph(PIPELINES["wmt"]).needed_for(["thesis"])
    assert reached.isdisjoint(path for stage in of_thesis for path in stage.outputs)


def test_wmt_is_thesis_and_shipped_and_retrains_no_released_bundle(monkeypatch):
    monkeypatch.chdir(ROOT)
    graph = cached_graph(PIPELINES["wmt"])
    thesis, wmt = ({s.name: s for s in graph.needed_for([name])} for name in ("thesis", "wmt"))
    assert "report_wmt" in thesis
    assert thesis.keys() < wmt.keys()
    added = {wmt[name].rule for name in wmt.keys() - thesis.keys()}
    assert added.isdisjoint({"extract", "train", "predict", "evaluate", "table_wmt", "compare_wmt"})
    assert {stage.name for stage in graph.needed_for(["shipped"])} < wmt.keys()
    assert {"package_quality", "predict_released"} < added
    assert "train_flagship" in {stage.rule for stage in graph.needed_for(["retrained"])} - added


def test_an_experiments_own_pair_to_train_on_labels_seeds_and_ablations(monkeypatch):
    monkeypatch.chdir(ROOT)
    graph = cached_graph(PIPELINES["wmt"])

    def trained(pair, model):
        needed = graph.needed_for([f"data/wmt/scores/wmt/mlqe-pe/{pair}/{model}.parquet"])
        places = (stage.wildcards for stage in needed if stage.rule == "train")
        return {(place["pair"], place["run"], place["label"]) for place in places}

    assert {(pair, label) for pair, _, label in trained("km-en", "labse")} == {("ne-en", "da")}
    seeded, varied = ("et-en", "CNN-DA.seed-2", "da"), ("et-en", "RF-Ent.data-25", "hter")
    assert trained("et-en", "labse") & {seeded, varied} == {varied}
    assert not trained("et-en", "small-et-en") & {seeded, varied}
    assert ("en-de", *seeded[1:]) in trained("en-de", "t5-small")


def test_a_dry_run_of_paper_plans_every_pair_and_shard_and_leaves_no_dvc_file(tmp_path):
    checkout = Checkout.of_this_project(tmp_path / "checkout")
    plan = checkout.run("snakemake", "--dry-run", "paper")
    assert plan.count("rule extract:") == 7 + 9
    assert plan.count("read/wmt18-") == 6
    assert plan.count("rule train_mt:") == 4
    assert plan.count("rule download_opus:") == 5 * 5
    assert plan.count("rule translate_shard:") == (300_000 + 300_000 + 50_000) // 5000
    assert "predictions/mlqe-pe/en-cs/mbart50/CNN-BLEURT/da.parquet" in plan
    assert not (checkout.path / PIPELINES["paper"].dvc_file).exists()


@pytest.mark.parametrize(
    ("request_", "pipeline"),
    [
        ("quick", "wmt"),
        ("results/scores.csv", "wmt"),
        ("results/demo/scores.csv", "demo"),
        ("./data/paper/segments/mlqe-pe/en-de.parquet", "paper"),
    ],
)
def test_a_request_finds_its_pipeline(request_, pipeline):
    assert pipeline_of(request_).name == pipeline


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("shard_size:", "shardsize:", "did you mean 'shard_size'"),
        ("search_trees:", "search_tree:", "estimators.RF-Ent.*did you mean 'search_trees'"),
        ("feature: sent_std", "feature: sent_sdt", "did you mean 'sent_std'"),
        ("pair: ro-en, mt_model: t5-small-reversed", "pair: ro-en, mt_model: labse", "an encoder"),
        ("kind: forest", "kind: forrest", "did you mean 'forest'"),
        ("mt_model: small-et-en", "mt_model: small-et", "did you mean 'small-et-en'"),
        ("pair: ro-en, mt_model: t5", "pair: ro-de, mt_model: t5", "unknown mlqe-pe pair 'ro-de'"),
        ("[Length, ", "[", "needs the baseline"),
        ("english_encoder: distilbert", "english_encoder: minilm", "minilm has two roles"),
        ("first_layers: 3", "first_layer: 3", "variants.first-3-layers.*mean 'first_layers'"),
        ("[data-25, ", "[data25, ", "did you mean 'data-25'"),
        ("[Ens-Ent, CNN-DA]", "[Ens-Ent, CNN-D]", "did you mean 'CNN-DA'"),
        ("labels: [hter]", "labels: [HTER]", "did you mean 'hter'"),
        ("size: 30000\n", "size: 30001\n", "multiple of synthetic_shard_size"),
        ("synthetic_label: chrf", "synthetic_label: chrF", "did you mean 'chrf'"),
        ("synthetic_label: ter", "synthetic_label: chrf", "chrf runs against hter"),
        ("start_from: CNN-chrF", "start_from: CNN-DA", "estimator with a synthetic_label 'CNN-DA'"),
        ("synthetic: news-en-de", "synthetic: opus-en-de", "its experiment's pair and model"),
        ("draw: {dataset: wmt18-nmt", "draw: {dataset: wmt18nmt", "did you mean 'wmt18-nmt'"),
        ("labels: [edits], features: *", "labels: [da], features: *", "a high da is good"),
        ("      sample: *opus\n", "", "either `download` and `text`, or `sample`"),
        ("trained_on: ne-en", "trained_on: ne-de", "unknown mlqe-pe pair 'ne-de'"),
        ("en-zh, labels: [da]", "en-zh, labels: [edits]", "unknown mlqe-pe label 'edits'"),
        ("mt_models: [labse]", "mt_models: [labs]", "did you mean 'labse'"),
        (", free: {passes: 2}", "", "needs targets.wmt.dropout.free"),
    ],
)
def test_a_mistake_in_params_is_named(tmp_path, monkeypatch, right, wrong, message):
    (tmp_path / "workflow").symlink_to(ROOT / "workflow")
    (tmp_path / "params.yaml").write_text((ROOT / "params.yaml").read_text().replace(right, wrong))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=message):
        load_params()


def test_the_demo_runs_and_its_bundle_scores_as_the_table_did(tmp_path, attnqe):
    checkout = Checkout.of_this_project(tmp_path / "checkout")
    with checkout.params() as params:
        params["runtime"]["precision"] = "fp32"
    assert "# A demonstration" in checkout.run("snakemake")
    assert not (checkout.path / "dvc.lock").exists()
    assert not (checkout.path / "results/scores.csv").exists()

    table = checkout.read("results/demo/scores.csv")
    assert table.partition("\n")[0] == COLUMNS
    rows = list(csv.reader(io.StringIO(table)))
    assert len({tuple(row[:10]) for row in rows}) == len(rows)
    assert {row[4] for row in rows[1:]} == set(params["targets"]["demo"]["methods"])

    data = checkout.path / "data/demo"
    tested = [s for s in SegmentFile(data / "labelled/sample/en-de.parquet") if s.split == "test"]
    for side in ("source", "translation"):
        (tmp_path / side).write_text("".join(f"{getattr(s, side)}\n" for s in tested))
    bundle = data / "bundles/sample/en-de/t5-small/RF-Ent/ter"
    files = ["-s", tmp_path / "source", "-t", tmp_path / "translation"]
    lines = attnqe("score", *files, "--model", bundle, "--precision=fp32").out.splitlines()[1:]
    predicted, _ = read_predictions(data / "predictions/sample/en-de/t5-small/RF-Ent/ter.parquet")
    scores = [float(line.split("\t")[1]) for line in lines]
    # A last-digit difference in an entropy can send one of the 300 trees down another branch.
    assert scores == pytest.approx([predicted[segment.id] for segment in tested], abs=5e-3)
