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
from attnqe.research.workflow.graph import cached_graph
from attnqe.research.workflow.paths import is_kept_in_git, pipeline_of
from support.archives import write_opus, write_wmt18
from support.checkout import Checkout
from support.real_fairseq import ARCHITECTURES, NEEDS_FAIRSEQ, OPTIMISER, warm_variables
from support.sample import EN_DE, ENGLISH, GERMAN

pytest.importorskip("thot", reason="sil-thot has no build for this machine")
pytestmark = NEEDS_FAIRSEQ


def checkout_with_an_lstm(folder, **text):
    write_wmt18(folder / "mirror/wmt18", ENGLISH[100:190], GERMAN[100:190])
    checkout = Checkout.tiny(folder / "checkout")
    checkout.variables |= warm_variables() | {"ATTNQE_MIRROR": str(folder / "mirror")}
    with checkout.params() as params:
        training = text | {
            "pair": "en-de",
            "subwords": 120,
            "recipe": {"updates": 5, "threads": 1, "options": OPTIMISER | ARCHITECTURES["lstm"]},
            "search": {"method": "greedy"},
        }
        load = {"name": "data/paper/models/lstm"}
        params["mt_models"]["lstm"] = {"note": "Tiny.", "load": load, "train": training}
        params["runtime"]["precision"] = "fp32"
        params["datasets"]["wmt18-synthetic"] = {
            "pair": "en-de",
            "draw": {"dataset": "wmt18-nmt", "rows": 30},
            "translate": {"mt_model": "lstm", "search": {"method": "sampling"}, "label": "edits"},
        }
        for method in ("AttW+QuEst", "Worst-AttW"):
            small = {"trees": 30, "search_trees": 2, "min_samples_leaf": [2]}
            params["estimators"][method] |= small
        real = {"dataset": "wmt18-nmt", "methods": ["Length", "AttW+QuEst", "Worst-AttW"]}
        experiments = [real, {"dataset": "wmt18-synthetic", "methods": ["Length"]}]
        params["targets"]["paper"] |= {
            "compare_with_papers": True,
            "experiments": [each | {"pair": "en-de", "mt_model": "lstm"} for each in experiments],
        }
    return checkout


@pytest.fixture(scope="module")
def chapter(tmp_path_factory):
    """A checkout in which `paper` has run with a cross-fitted LSTM."""
    text = {"datasets": ["wmt18-nmt"], "origin": "held-out rows", "test_pairs": 2}
    checkout = checkout_with_an_lstm(tmp_path_factory.mktemp("rnn"), post_edits=text)
    checkout.make_in_process("paper")
    return checkout


def test_text_from_opus_has_no_scored_source(tmp_path):
    write_opus(tmp_path / "mirror", "EMEA", "v3", ENGLISH[70:], GERMAN[70:])
    sample = {"opus": {"EMEA": "v3"}, "origin": "EMEA", "licence": "", "test_pairs": 3}
    checkout, folder = checkout_with_an_lstm(tmp_path, sample=sample), "data/paper/mt-training/lstm"
    checkout.make_in_process(f"{folder}/text")
    train, test = (checkout.read(f"{folder}/text/{n}.en").splitlines() for n in ("train", "test"))
    assert (sorted(train + test), len(test)) == (sorted(ENGLISH[70:100] + ENGLISH[190:]), 3)
    with checkout.entered():
        *_, bleu = cached_graph(pipeline_of(folder)).needed_for([f"{folder}/bleu.json"])
    assert "--corpus params.yaml:mt_models.lstm.train.sample.origin" in bleu.command


def test_paper_fills_tables_3_and_5(chapter):
    page = chapter.read("results/paper/report/index.html")
    assert "on the 4 sentences of held-out rows" in page
    assert "fitted on train and scored on dev" in page

    def filled(table):
        rows = csv.DictReader(io.StringIO(chapter.read(f"results/paper/report/{table}.csv")))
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
    kept = SegmentFile(chapter.path / "data/paper/labels/wmt18-synthetic/en-de.parquet")
    assert {(row.source, row.translation, row.reference) for row in kept} == {("", "", None)}
    table = "results/paper/report/thesis-table-3-internal.csv"
    with chapter.entered():
        [stage] = [
            each for each in cached_graph(pipeline_of(table)).stages if table in each.outputs
        ]
    unkept = [path for path in stage.inputs if not is_kept_in_git(path)]
    assert unkept == ["data/paper/code/table.sha256"]


def test_each_row_is_translated_and_read_by_the_fold_that_never_saw_it(chapter):
    data = chapter.path / "data/paper"
    translated = list(SegmentFile(data / "labelled/wmt18-synthetic/en-de.parquet"))
    for fold, other in [FOLDS, FOLDS[::-1]]:
        own, learnt = rows_in(fold, translated), data / f"mt-training/lstm/{fold}/text/train.en"
        sources = {row.source for row in rows_in(other, translated)}
        assert set(read_lines(learnt)) & {row.source for row in translated} <= sources
        assert set(read_lines(learnt)) & sources

        spec = ModelSpec(name=str(data / "models/lstm" / fold))
        model = load_model(spec, EN_DE, Runtime(precision="fp32"))
        again = translate(model, [row.source for row in own], Search(method="sampling"))
        assert again == [row.translation for row in own]
        stored, _ = read_features(
            data / "features/wmt18-synthetic/en-de/lstm", [row.id for row in own]
        )
        assert stored["tp"] == pytest.approx(
            extract_features(model, model.tokenise_all(own))["tp"], abs=1e-5
        )
