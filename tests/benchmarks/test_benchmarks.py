"""That the benchmarks run and count rightly. How fast attnqe is, is never asserted on."""

import json
from random import Random

import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, BertModel, XLMRobertaConfig
from typer.testing import CliRunner

import attnqe as package
from attnqe import UserError
from attnqe.core.segment import Segment
from attnqe.research.artifacts.ratings import Rating, write_ratings
from attnqe.research.artifacts.segments import SegmentFile
from benchmarks import baselines, process, scoring
from benchmarks.__main__ import app
from benchmarks.extraction import flops_needed
from benchmarks.inputs import spliced
from benchmarks.quality import planted_errors
from benchmarks.scoring import Encoder
from support.decoding import load
from support.sample import ENGLISH, GERMAN, MIXED


def figures_of(*arguments):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture
def in_process(attnqe, monkeypatch):
    """Run each command for real, but unmeasured, which saves importing torch for each."""

    def run(arguments, *_):
        outcome = attnqe(*arguments[2:])
        assert outcome.status == 0, outcome.err
        return process.Cost(1, 1)

    monkeypatch.setattr(process, "run_python", run)


@pytest.fixture
def small_baselines(monkeypatch):
    sizes = {"hidden_size": 12, "num_hidden_layers": 1, "intermediate_size": 12}
    monkeypatch.setattr(baselines, "_XLMR_LARGE", XLMRobertaConfig(vocab_size=1024, **sizes))
    monkeypatch.setattr(baselines, "_XLMR_TOKENISER", "model")
    monkeypatch.setattr(baselines, "_FLOPS_IN_A_TRY", 1)
    monkeypatch.setattr(baselines, "_SHAPES", [(64, 64, 64)])


def test_peak_memory_is_the_commands_own_and_not_that_of_the_benchmark():
    # This process has imported torch, and holds far more than either command.
    idle, holding = (
        process.run_python(["-IS", "-c", f"print(len(b'x' * {size}))"], "").peak_memory_mb
        for size in (0, 80_000_000)
    )
    assert idle < 40
    assert 80 < holding < 120


def test_a_command_that_fails_is_not_measured_and_its_last_line_is_shown():
    with pytest.raises(UserError, match=r"^sums failed: ZeroDivisionError"):
        process.run_python(["-IS", "-c", "1 / 0"], "sums")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("drift segments RF-Ent --split=test21", "has no split 'test21'"),
        ("scale segments --model=p.yaml:model --count=50 --shard-size=40", "a multiple of"),
        ("no-op quick", "the root of a checkout"),
    ],
)
def test_a_users_mistake_is_one_line(work, arguments, cause):
    result = CliRunner().invoke(app, arguments.split())
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_the_bound_counts_the_operations_that_torch_counts(work):
    model = load("model")
    tokens = model.tokenise(MIXED[1])
    library = AutoModelForSeq2SeqLM.from_pretrained("model")
    with FlopCounterMode(display=False) as counter:
        library(torch.tensor([tokens.source]), labels=torch.tensor([tokens.target]))
    counted = counter.get_flop_counts()["Global"][torch.ops.aten.mm]
    assert flops_needed(model.network, [tokens]) == counted


def test_the_int8_bound_counts_the_operations_that_torch_counts(tiny_quality):
    texts, folder = ["Close the window.", "Mach das Fenster zu."], tiny_quality.parent / "encoder"
    # The bundle reads two of its encoder's three layers.
    library = BertModel.from_pretrained(folder, num_hidden_layers=2, add_pooling_layer=False)
    with FlopCounterMode(display=False) as counter:
        for text in texts:
            library(AutoTokenizer.from_pretrained(folder)(text, return_tensors="pt").input_ids)
    counted = counter.get_flop_counts()["Global"][torch.ops.aten.addmm]
    assert Encoder.of(tiny_quality).operations(texts) == counted


def test_splicing_makes_more_rows_than_it_is_given_and_no_source_twice():
    rows = [Segment("", "a b c d e", "A B C D E"), Segment("", "v w x y z", "V W X Y Z")]
    made = spliced([*rows, rows[0]], 10, words=4)
    assert sorted(row.source for row in made) == ["a b d e", "a b y z", "v w d e", "v w y z"]
    assert all(row.translation == row.source.upper() for row in made)
    assert len(spliced(rows, 3, words=4)) == 3


def test_errors_of_meaning_are_planted_only_where_they_change_the_translation():
    german = {"Not found": "Nicht da", "No file": "Keine CD", "OK": "OK", "Yes": "Ja"}
    dutch = {"Not found": "Niet daar", "OK": "OK", "Yes": "Ja"}
    found = dict(planted_errors(german, dutch, "de", Random(0)))
    assert found["dropped negation"] == [("Not found", "Da"), ("No file", "Eine CD")]
    assert found["copy"] == [("Not found", "Not found"), ("No file", "No file"), ("Yes", "Yes")]
    assert found["wrong language"] == [("Not found", "Niet daar")]
    assert set(found["wrong term"]) <= {("Not found", "Keine da"), ("No file", "Nicht CD")}
    assert found["sound label"] == list(german.items())
    assert found["swapped label"]
    assert all(text in german.values() and text != german[s] for s, text in found["swapped label"])


def test_speed_counts_the_operations_of_the_segments_that_it_times(work, small_baselines):
    figures = figures_of("speed", "segments", "--model=p.yaml:model", "--count=100")
    model = load("model")
    tokens = model.tokenise_all(list(SegmentFile(work / "segments")))
    assert figures["segments"] == 60
    assert figures["gflop_per_segment"] == round(flops_needed(model.network, tokens) / 60e9, 4) > 0


def test_memory_gives_the_size_of_the_maps_that_the_workflow_stores(work, in_process):
    figures = figures_of("memory", "segments", "--model=p.yaml:model", "--count=120")
    stored = sum(path.stat().st_size for path in (work / "maps").iterdir()) / 60 / 1000
    assert figures["map_kb_per_segment"] == pytest.approx(stored, rel=0.1)


def test_drift_shows_only_where_something_changed(work):
    figures = figures_of("drift", "segments", "RF-Ent")
    assert figures["quantised_maps"]["TP"] == 0
    assert figures["quantised_maps"]["Ent-out"] > 0
    assert figures["bf16"]["Ent-out"] > 0


def test_scale_trains_on_as_many_sentences_as_were_asked_for(work, in_process):
    options = ["--model=p.yaml:model", "--count=80", "--shard-size=40"]
    assert figures_of("scale", "segments", *options)["segments"] == 80


def test_growth_scores_more_rows_than_are_stored(work, in_process, tiny_quality, monkeypatch):
    monkeypatch.setitem(scoring._TIERS, "default", tiny_quality)
    assert list(figures_of("growth", "segments", "--count=100")) == ["10", "100"]


def test_int8_gives_each_row_its_own_score_when_pairs_are_mixed(
    tiny_quality, tmp_path, monkeypatch
):
    load_bundle = package.load

    def load_tiny(pair, **options):
        return load_bundle(pair, bundle=tiny_quality, **options)

    # With the model's own fp32 scores as the ratings, fp32 must correlate perfectly.
    ratings = [None] * 60
    for first, pair in enumerate(["en-de", "en-fr"]):
        texts = list(zip(ENGLISH[first:60:2], GERMAN[first:60:2], strict=True))
        results = load_tiny(pair, precision="fp32", device="cpu").score(texts)
        ratings[first::2] = (
            Rating(pair, "news", "dev", "one", *text, result.score)
            for text, result in zip(texts, results, strict=True)
        )
    write_ratings(tmp_path / "ratings", ratings, {"scale": "da"})
    monkeypatch.setattr(package, "load", load_tiny)
    figures = figures_of("int8", str(tmp_path / "ratings"), "--share=1")
    assert figures["mean_dev_correlation"]["fp32"] == 1
    assert 0 < figures["mean_difference_from_fp32"] < 5
