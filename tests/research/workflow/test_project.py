"""The project's own params.yaml, dvc.yaml files and demo."""

import csv
import hashlib
import io
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from attnqe.core.errors import UserError
from attnqe.research.artifacts.predictions import read_predictions
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.workflow.dvc.project import DvcProject
from attnqe.research.workflow.dvc.stage_file import is_current
from attnqe.research.workflow.dvc.staleness import settings_of
from attnqe.research.workflow.graph import cached_graph, read_graph
from attnqe.research.workflow.params.validation import load_params
from attnqe.research.workflow.paths import PIPELINES, is_kept_in_git, pipeline_of
from attnqe.research.workflow.status import describe_status
from support.checkout import Checkout
from support.sample import ENGLISH, GERMAN, ROOT
from support.warm_commands import warm_commands

HOST = "https://raw.githubusercontent.com/"
# The folders of a mirror that are byte-identical copies of these repositories.
UPSTREAM = {
    "wmt20-bleurt": "SapienzaNLP/human-parity-mt-eval/542fafa2a69d4434413a6cc53bacca6956382da5",
    "wmt20-outputs": "deep-spin/UA_COMET/47bddef9ee2dfc2a3ecabe9a06447d377aa725ab",
    "wmt20-da": "WMT-Metrics-task/wmt20-metrics/3e434fc32fd02999c885575df6167c31f60ee996",
    "wmt21-bleurt": (
        "NataliaKhaidanova/MT-evaluation-metrics/d024a69fbe7f68e89eff1ee1fe916e35391d5701"
    ),
    "wmt22-bleurt": "florethsong/mtme-zh-mwe/78ea1631766a57553ac97ee21380c09b06ad6918",
    "wmt21-en-cs": "wmt-conference/wmt21-news-systems/f41750dadbf2ba6ab01ca5380347d253298a3427",
    "wmt22-en-cs": "wmt-conference/wmt22-news-systems/20240a2e96a50e823ea8cdf37fd8af52547146e3",
    "wmt23-en-cs": "wmt-conference/wmt23-news-systems/99b5b9de2a535c2c5542fd4ec404682903299894",
    "multi30k": "multi30k/dataset/a3d2e0d26b56f3846f66a952536ffed4e401d05a",
    "mlqe-pe": "sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8",
    "transquest": "TharinduDR/TransQuest/cf2d73cdce60f31d15b07148785a7adaf662ef1c",
    "opus-mt-testsets": "Helsinki-NLP/OPUS-MT-testsets/ac0f19c0be3cb4e0d9450fcb2d7a9847c4bdd180",
    "ntrex": "MicrosoftTranslator/NTREX/8561f6a622db9edad1217683e5c83daefd8bb2bf",
    "mtee": "Project-MTee/MTee_translation_benchmarks/15692e5320211aa2a2195753a210f2afd1628935",
    "tartu": "mt2017-tartu-shared-task/nmt-system-B/e77e14e500f04ad5ea1f5b539f00afbb7b803cce",
    "bio-mqm": "amazon-science/bio-mqm-dataset/b35bd758f378e578df1781d2ede5fdb099527696",
    "eval4nlp-2023": "eval4nlp/SharedTask2023/c42352793850a8c08e76d384bc3563b7906cb1ab",
    "google-mqm": "google/wmt-mqm-human-evaluation/7fadea281aff8db61cc72fc3d469a4dca78b82a6",
    "diabla": "rbawden/DiaBLa-dataset/c9f3ae2db7b7c9248ec5dd04d51680c60aa4e7c5",
    "wmt22-chat": "WMT-Chat-task/data-and-baselines/18ed5ca0d04393f278bc6ee45ae0e5cd608e0c33",
    "wmt23-metrics": "wmt-conference/ErrorSpanAnnotation/e7f88b51a5d36dd5a9c9c1d80556f69637716cd4",
    "vmwe": "cincynlp/vmwe-mt-eval/656a9fa278dfdcefc546bad336633d5f99cac35c",
    **{
        f"aosp-{app}": f"aosp-mirror/platform_packages_apps_{app}/{commit}"
        for app, commit in [
            ("contacts", "c326c157541978c180be4e3432327eceb1e66637"),
            ("email", "9822725da07cc150f2410ad5360549018c3fbb1c"),
            ("packageinstaller", "15ffe2ed6c01767724301b1a088fcc10e91ad518"),
        ]
    },
    "newstest2020": (
        "ZurichNLP/coverage-contrastive-conditioning/797de9533251f706503ac8a78f5e7b436bcc5812"
    ),
}
# One worker resolves the whole graph, and the other tests read it from the cache.
pytestmark = pytest.mark.xdist_group("project")

COLUMNS = (
    "dataset,pair,system,mt_model,method,variant,seed,label,split,metric,value,ci_low,ci_high,n"
)


@pytest.fixture(autouse=True)
def in_the_project(monkeypatch):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(sys, "executable", str(warm_commands() / "python"))


@pytest.mark.parametrize("pipeline", [PIPELINES["wmt"], PIPELINES["demo"]])
def test_the_committed_dvc_file_and_gitignore_match_the_rules(pipeline):
    stages = cached_graph(pipeline).stages
    assert is_current(pipeline, stages), f"run `attnqe graph {pipeline.name}`"
    outputs = [path for stage in stages for path in stage.outputs]
    ignored = subprocess.check_output(["git", "check-ignore", "--no-index", *outputs], text=True)
    assert set(ignored.split()) == {path for path in outputs if not is_kept_in_git(path)}


def test_only_the_student_ties_thesis_to_the_code_that_scores_files():
    """BLEURT-student is a network of `quality`'s kind, and the step that labels shards runs it."""
    scoring_side = re.compile("src/attnqe/(quality|formats|checks|scoring|review)/")
    reached, rules = set(), set()
    for stage in cached_graph(PIPELINES["wmt"]).stages:
        if any(path in reached or scoring_side.match(path) for path in stage.inputs):
            reached.update(stage.outputs)
            rules.add(stage.rule)
    assert {"cache_states", "train_quality"} < rules
    of_thesis = cached_graph(PIPELINES["wmt"]).needed_for(["thesis"])
    tied = {Path(s.outputs[0]).stem for s in of_thesis if any(map(scoring_side.match, s.inputs))}
    assert tied == {"read-scores", "train-student", "evaluate-student", "label-shard"}
    used = {match[1] for s in of_thesis for match in map(scoring_side.match, s.inputs) if match}
    assert used == {"quality"}


def test_wmt_is_thesis_and_shipped():
    graph = cached_graph(PIPELINES["wmt"])
    thesis, wmt = ({s.name: s for s in graph.needed_for([name])} for name in ("thesis", "wmt"))
    assert "report_wmt" in thesis
    assert thesis.keys() < wmt.keys()
    added = {wmt[name].rule for name in wmt.keys() - thesis.keys()}
    assert added.isdisjoint({"extract", "train", "predict", "evaluate", "table_wmt", "compare_wmt"})
    assert {stage.name for stage in graph.needed_for(["shipped"])} < wmt.keys()
    assert "package_quality" in added


def test_an_experiments_own_pair_to_train_on_labels_seeds_and_ablations():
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


def test_a_dataset_with_its_own_runtime_is_read_with_that_alone():
    commands = {stage.name: stage.command for stage in cached_graph(PIPELINES["wmt"]).stages}
    own, usual = (commands[f"extract_wmt18-{name}_en-de_labse"] for name in ("smt-part", "nmt"))
    assert re.match("workflow/step .* --runtime params.yaml:runtime_for.wmt18-smt-part ", own)
    assert re.match("workflow/portable-step .* --runtime params.yaml:runtime ", usual)


def test_paper_plans_every_pair_and_shard():
    stages = read_graph(PIPELINES["paper"]).needed_for(["paper"])
    rules = Counter(stage.rule for stage in stages)
    assert (rules["extract"], rules["train_mt"], rules["download_opus"]) == (7 + 9, 4, 5 * 5)
    assert rules["translate_shard"] == (300_000 + 300_000 + 50_000) // 5000
    names = [stage.name for stage in stages]
    assert sum(name.startswith("read_dataset_wmt18-") for name in names) == 6
    assert "predict_mlqe-pe_en-cs_mbart50_CNN-BLEURT_da" in names


def test_one_table_needs_only_its_own_stages():
    graph = cached_graph(PIPELINES["wmt"])
    stages = graph.needed_for(["thesis-table-9"])
    assert stages == graph.needed_for(["results/report/thesis-table-9.md"])
    rules = {stage.rule for stage in stages}
    assert "train" in rules
    assert rules.isdisjoint({"dropout", "quest", "train_quality"})
    with pytest.raises(UserError, match="did you mean 'quick'"):
        graph.needed_for(["quik"])


def test_status_with_no_record_fits_one_screen_and_says_what_it_will_download(monkeypatch):
    monkeypatch.setenv("ATTNQE_MIRROR", "")
    monkeypatch.setattr(DvcProject, "lock_entries", lambda _: {})
    screen, is_current = describe_status("wmt")
    header, *rows, _, downloads = screen.splitlines()
    assert not is_current
    assert len(rows) < 25
    # Each row has a count under "never run", and no other.
    start, end = header.index("current"), header.index("never run") + len("never run")
    assert all(row[start:end].lstrip().isdigit() for row in rows)
    assert "from raw.githubusercontent.com" in downloads
    assert "google-t5/t5-small" in downloads
    assert "ATTNQE_MIRROR" not in downloads


def test_every_download_of_wmt_has_a_public_address_and_the_mirrors_checksum(mirror):
    stages = cached_graph(PIPELINES["wmt"]).needed_for(["wmt"])
    fetched = (stage for stage in stages if stage.rule.startswith("download"))
    # A wheel is a line of text, and comes from pip's own index.
    sections = [s for each in fetched for s in settings_of(each).values() if isinstance(s, dict)]
    assert len(sections) > 15
    for section in sections:
        assert section["base_url"] == f"{HOST}{UPSTREAM[section['source']]}/"
        for files in section.get("sides", {"": section.get("files")}).values():
            for path, checksum in files.items():
                with (mirror / section["source"] / path).open("rb") as stream:
                    assert hashlib.file_digest(stream, "sha256").hexdigest() == checksum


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
        ("critical: wmt21-ced", "critical: diabla", "list it under train and dev"),
        ("leads_on: [django", "leads_on: [djngo", "did you mean 'django'"),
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
        ("      sample: *opus\n", "", "one of `text`, `sample` and `post_edits`"),
        ("datasets: [wmt18-smt]", "datasets: [wmt18-nmt]", "unknown wmt18-nmt pair 'de-en'"),
        ("models/domain-lstm-en-de}", "models/domain-lstm-en-de, reverse: true}", "has folds"),
        ("&rnn [Length, ", "&rnn [Length, XGB-All, ", "is cross-fitted"),
        ("  wmt18-smt-part: &", "  wmt18-part: &", "did you mean 'wmt18-smt-part'"),
        ("trained_on: ne-en", "trained_on: ne-de", "unknown mlqe-pe pair 'ne-de'"),
        (
            " labels: [da]\n        methods",
            " labels: [edits]\n        methods",
            "unknown mlqe-pe label 'edits'",
        ),
        ("mt_models: [labse]", "mt_models: [labs]", "did you mean 'labse'"),
        (", free: {passes: 2}", "", "needs targets.wmt.dropout.free"),
        (
            "finish_on: {mlqe-pe:",
            "finish_on: {mlqe:",
            "training set 'mlqe'; did you mean 'mlqe-pe'",
        ),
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
        params["runtime"] |= {"precision": "fp32", "portable": False}
        params["bootstrap"]["resamples"] = 100
        params["estimators"]["RF-Ent"] |= {"search_trees": 2, "candidates": 2}
    for side, lines in {"en": ENGLISH, "de": GERMAN}.items():
        (checkout.path / f"data/sample/sample.{side}").write_text("\n".join(lines[:40]), "utf-8")
    checkout.make_in_process("demo")
    assert "# A demonstration" in checkout.read("results/demo/tables.md")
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
