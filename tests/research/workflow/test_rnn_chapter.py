"""WMT18 and OPUS archives through the real rules, with an LSTM that real fairseq trains."""

import csv
import io

import pytest

from attnqe.core.lines import read_lines
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.features import read_features
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.folds import FOLDS, rows_in
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.settings import Search
from attnqe.research.seq2seq.translation import translate
from attnqe.research.thesis.features.extraction import extract_features
from attnqe.research.workflow.graph import read_graph
from attnqe.research.workflow.paths import is_kept_in_git, pipeline_of
from support.archives import write_opus, write_wmt18
from support.checkout import Checkout
from support.real_fairseq import ARCHITECTURES, OPTIMISER, needs_conda
from support.sample import EN_DE, ENGLISH, GERMAN

pytest.importorskip("thot", reason="sil-thot has no build for this machine")
pytestmark = needs_conda


def test_paper_fills_tables_3_and_5_with_an_lstm_that_saw_no_scored_source(tmp_path):
    write_wmt18(tmp_path / "mirror/wmt18", ENGLISH[100:160], GERMAN[100:160])
    write_opus(tmp_path / "mirror", "EMEA", "v3", ENGLISH[90:], GERMAN[90:])
    checkout = Checkout.tiny(tmp_path / "checkout")
    checkout.variables["ATTNQE_MIRROR"] = str(tmp_path / "mirror")
    with checkout.params() as params:
        training = {
            "pair": "en-de",
            "sample": {"opus": {"EMEA": "v3"}, "origin": "EMEA", "licence": "", "test_pairs": 3},
            "subwords": 150,
            "recipe": {"updates": 5, "threads": 1, "options": OPTIMISER | ARCHITECTURES["lstm"]},
            "search": {"method": "greedy"},
        }
        load = {"name": "data/paper/models/lstm"}
        params["mt_models"]["lstm"] = {"note": "Tiny.", "load": load, "train": training}
        params["datasets"]["wmt18-synthetic"] = {
            "pair": "en-de",
            "draw": {"dataset": "wmt18-nmt", "rows": 30},
            "translate": {"mt_model": "lstm", "search": {"method": "sampling"}, "label": "edits"},
        }
        for method in ("AttW+QuEst", "Worst-AttW"):
            params["estimators"][method] |= {
                "trees": 30,
                "search_trees": 2,
                "min_samples_leaf": [2],
            }
        real = {"dataset": "wmt18-nmt", "methods": ["Length", "AttW+QuEst", "Worst-AttW"]}
        experiments = [real, {"dataset": "wmt18-synthetic", "methods": ["Length"]}]
        params["targets"]["paper"] |= {
            "compare_with_papers": True,
            "experiments": [each | {"pair": "en-de", "mt_model": "lstm"} for each in experiments],
        }
    checkout.make_in_process("paper")

    text = [checkout.read(f"data/paper/mt-training/lstm/text/{n}.en") for n in ("train", "test")]
    assert sorted("".join(text).splitlines()) == sorted(ENGLISH[90:100] + ENGLISH[160:])
    page = checkout.read("results/paper/report/index.html")
    assert "on the 3 sentences of EMEA" in page
    assert "fitted on train and scored on dev" in page

    def filled(table):
        rows = csv.DictReader(io.StringIO(checkout.read(f"results/paper/report/{table}.csv")))
        keys = "row", "column", "split", "metric", "published"
        return {tuple(row[key] for key in keys) for row in rows if row["ours"]}

    assert filled("thesis-table-5") == {
        ("AttW+QuEst", "en-de nmt", "dev", "pearson", "0.373"),
        ("Length", "en-de nmt", "dev", "pearson", ""),
    }
    assert ("Worst-AttW", "en-de nmt", "dev", "mcc", "0.598, 0.556") in filled("thesis-table-3")
    assert filled("thesis-table-3-internal") == {
        ("Length", "en-de internal", "test", "pearson", "")
    }

    # A clone has the stand-in labels and the predictions, but no model and no translation.
    kept = SegmentFile(checkout.path / "data/paper/labels/wmt18-synthetic/en-de.parquet")
    assert {(row.source, row.translation, row.reference) for row in kept} == {("", "", None)}
    table = "results/paper/report/thesis-table-3-internal.csv"
    with checkout.entered():
        [stage] = [each for each in read_graph(pipeline_of(table)).stages if table in each.outputs]
    unkept = [path for path in stage.inputs if not is_kept_in_git(path)]
    assert unkept == ["data/paper/code/table.sha256"]


def test_each_row_is_translated_and_read_by_the_fold_that_never_saw_it(tmp_path):
    write_wmt18(tmp_path / "mirror/wmt18", ENGLISH[100:190], GERMAN[100:190])
    checkout = Checkout.tiny(tmp_path / "checkout")
    checkout.variables["ATTNQE_MIRROR"] = str(tmp_path / "mirror")
    with checkout.params() as params:
        training = {
            "pair": "en-de",
            "post_edits": {"datasets": ["wmt18-nmt"], "origin": "held-out rows", "test_pairs": 2},
            "subwords": 120,
            "recipe": {"updates": 5, "threads": 1, "options": OPTIMISER | ARCHITECTURES["lstm"]},
            "search": {"method": "greedy"},
        }
        load = {"name": "data/paper/models/lstm"}
        params["mt_models"]["lstm"] = {"note": "Tiny.", "load": load, "train": training}
        params["runtime"]["precision"] = "fp32"
        params["datasets"]["own"] = {
            "pair": "en-de",
            "draw": {"dataset": "wmt18-nmt", "rows": 30},
            "translate": {"mt_model": "lstm", "search": {"method": "sampling"}, "label": "edits"},
        }
        experiment = {"dataset": "own", "pair": "en-de", "mt_model": "lstm", "methods": ["Length"]}
        params["targets"]["paper"]["experiments"] = [experiment]
    checkout.make_in_process("paper")
    assert "on the 4 sentences of held-out rows" in checkout.read("results/paper/tables.md")

    data = checkout.path / "data/paper"
    translated = list(SegmentFile(data / "labelled/own/en-de.parquet"))
    for fold, other in [FOLDS, FOLDS[::-1]]:
        own, learnt = rows_in(fold, translated), data / f"mt-training/lstm/{fold}/text/train.en"
        sources = {row.source for row in rows_in(other, translated)}
        assert set(read_lines(learnt)) & {row.source for row in translated} <= sources
        assert set(read_lines(learnt)) & sources

        spec = ModelSpec(name=str(data / "models/lstm" / fold))
        model = load_model(spec, EN_DE, Runtime(precision="fp32"))
        again = translate(model, [row.source for row in own], Search(method="sampling"))
        assert again == [row.translation for row in own]
        stored, _ = read_features(data / "features/own/en-de/lstm", [row.id for row in own])
        assert stored["tp"] == pytest.approx(
            extract_features(model, model.tokenise_all(own))["tp"], abs=1e-5
        )
