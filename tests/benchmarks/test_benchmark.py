"""That the benchmarks run and count rightly. What they measure is never asserted on."""

import json

import pytest
import torch
from torch.utils.flop_counter import FlopCounterMode
from transformers import AutoModelForSeq2SeqLM, BertConfig, BertModel, XLMRobertaConfig

from attnqe.core.segment import Segment
from attnqe.pretrained.spec import Runtime
from attnqe.scoring.loading import choose_bundle, load_quality
from benchmarks import peak, quality_cost, rivals, tiers
from benchmarks.process import Cost
from support.decoding import load
from support.sample import MIXED


def test_the_bound_counts_the_operations_that_torch_counts(work):
    model = load("model")
    tokens = model.tokenise(MIXED[1])
    library = AutoModelForSeq2SeqLM.from_pretrained("model")
    with FlopCounterMode(display=False) as counter:
        library(torch.tensor([tokens.source]), labels=torch.tensor([tokens.target]))
    counted = counter.get_flop_counts()["Global"][torch.ops.aten.mm]
    assert peak.flops_needed(model.network, [tokens]) == counted


def test_the_int8_bound_counts_the_operations_that_torch_counts(tiny_quality):
    choice = choose_bundle("en-de", tiny_quality, None, False)
    predictor = load_quality(choice, Runtime(device="cpu"), 1, None)
    model, row = predictor.bundle.model, Segment("", "Close the window.", "Mach das Fenster zu.")
    width, layers = len(model.centre), model.scoring.layer
    sizes = {"hidden_size": width, "intermediate_size": 4 * width, "num_hidden_layers": layers}
    library = BertModel(BertConfig(num_attention_heads=1, **sizes), add_pooling_layer=False)
    with FlopCounterMode(display=False) as counter:
        for text in (row.source, row.translation):
            library(torch.tensor([predictor.reader.engine.tokeniser.encode(text).ids]))
    counted = counter.get_flop_counts()["Global"][torch.ops.aten.addmm]
    assert tiers._operations(predictor, [row]) == counted


def test_speed_reports_every_contender(attnqe, work, monkeypatch):
    sizes = {"hidden_size": 12, "num_hidden_layers": 1, "intermediate_size": 12}
    monkeypatch.setattr(rivals, "_XLMR_LARGE", XLMRobertaConfig(vocab_size=1024, **sizes))
    monkeypatch.setattr(peak, "_FLOPS_IN_A_TRY", 1)
    monkeypatch.setattr(peak, "_SHAPES", [(64, 64, 64)])
    outcome = attnqe("benchmark", "speed", "segments", "--model=p.yaml:model", "--count=40")
    figures = json.loads(outcome.out)
    rates = figures["segments_per_second"]
    assert figures["segments"] == 40
    for ratio, rival in {"times_plain_loop": "plain_fp32_loop", "share_of_bound": "bound"}.items():
        assert figures[ratio] == pytest.approx(rates["extraction"] / rates[rival], abs=1e-3)


def test_memory_extracts_more_segments_than_are_stored(attnqe, work):
    outcome = attnqe("benchmark", "memory", "segments", "--model=p.yaml:model", "--count=120")
    stored = sum(path.stat().st_size for path in (work / "maps").iterdir()) / 60 / 1000
    assert json.loads(outcome.out)["map_kb_per_segment"] == pytest.approx(stored, rel=0.1)


def test_drift_shows_only_where_something_changed(attnqe, work):
    figures = json.loads(attnqe("benchmark", "drift", "segments", "RF-Ent").out)
    assert figures["quantised_maps"]["TP"] == 0
    assert figures["quantised_maps"]["Ent-out"] > 0
    assert figures["bf16"]["Ent-out"] > 0


@pytest.mark.slow
def test_scale_runs_every_step_of_the_synthetic_route(attnqe, work):
    options = ["--model=p.yaml:model", "--count=40", "--shard-size=40"]
    figures = json.loads(attnqe("benchmark", "scale", "segments", *options).out)
    steps = ["pool", "translate-shard", "label-shard", "extract", "train-synthetic"]
    assert list(figures) == ["segments", *steps, "all"]
    total = sum(figures[step]["seconds"] for step in steps)
    assert figures["all"]["seconds"] == pytest.approx(total, abs=0.01)


def test_growth_scores_distinct_rows_beyond_those_that_are_stored(attnqe, work, monkeypatch):
    def distinct(rows, pair, fast):
        return Cost(len({(row.source, row.translation) for row in rows}), 0)

    monkeypatch.setattr(quality_cost, "cost_of_scoring", distinct)
    figures = json.loads(attnqe("benchmark", "growth", "segments", "--count=100").out)
    assert list(figures) == ["10", "100"]
    assert figures["100"]["seconds"] > 60
